"""The command reference, made from the declarations."""

from collections.abc import Iterator

from bot.core.command import Command, Commands
from bot.core.options import Parameter

_PREFACE = """\
# Commands

`firemission commands` prints this page from the commands' declarations. An option in **bold** is
required. A *look-up* changes nothing and, `/luck` aside, answers the caller alone.
"""


def reference(commands: Commands) -> str:
    sections = (line for command in commands.values() for line in _section(command))
    return "\n".join([_PREFACE, *sections])


def _section(command: Command) -> Iterator[str]:
    yield f"## /{command.name}\n"
    yield f"{command.description}.{' *Look-up.*' * command.lookup}\n"
    if parameters := command.options.parameters().values():
        yield "| Option | Takes | Meaning |\n|---|---|---|"
        yield from map(_row, parameters)
        yield ""


def _row(parameter: Parameter) -> str:
    name = f"**`{parameter.name}`**" if parameter.required else f"`{parameter.name}`"
    takes = ", ".join(parameter.choices) or parameter.expected
    return f"| {name} | {takes} | {parameter.option.description} |"
