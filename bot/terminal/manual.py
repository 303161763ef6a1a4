"""The pages of the manual that are made from the declarations and the data."""

import re
from collections.abc import Iterable, Iterator

from bot.core.command import Command, Commands
from bot.core.options import Parameter
from rules.topics import Topic

_PREFACE = """\
# Commands

`firemission commands` prints this page from the commands' declarations. An option in **bold** is
required. A *look-up* changes nothing and, `/luck` aside, answers the caller alone.
"""
_RULINGS_PREFACE = """\
# Rulings

Where the [rules that we follow](sources.md) are silent, we decide. `firemission rulings` prints
this page with the default settings, and `/rule` explains each ruling with a channel's own settings.
The letter of a code gives its subject. G is artillery in general; H, C, I, A and M are the homing,
CBU, inferno, APFS and mine rounds; W is WarStrike.

| Code | Subject | Ruling |
|---|---|---|"""
_CODE = re.compile(r"[A-Z][0-9]+")


def rulings(topics: Iterable[Topic]) -> str:
    rows = [
        f"| {topic.name} | {topic.title} | {_cell(topic.lines).removeprefix('Our ruling: ')} |"
        for topic in topics
        if _CODE.fullmatch(topic.name)
    ]
    return "\n".join([_RULINGS_PREFACE, *rows, ""])


def _cell(lines: Iterable[str]) -> str:
    """Lines as one cell of a Markdown table, where a newline would end the row."""
    return "<br>".join(lines)


def reference(commands: Commands) -> str:
    sections = (line for command in commands.values() for line in _section(command))
    return "\n".join([_PREFACE, *sections])


def _section(command: Command) -> Iterator[str]:
    yield f"## /{command.name}\n"
    yield f"{command.description}.{' *Look-up.*' if command.lookup else ''}\n"
    if parameters := command.options.parameters().values():
        yield "| Option | Takes | Meaning |\n|---|---|---|"
        yield from map(_row, parameters)
        yield ""


def _row(parameter: Parameter) -> str:
    name = f"**`{parameter.name}`**" if parameter.required else f"`{parameter.name}`"
    takes = ", ".join(parameter.choices) or parameter.expected
    return f"| {name} | {takes} | {parameter.option.description} |"
