"""`/help`: a few pages, and every command as it is declared."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Annotated, Any

import data
from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.shared.replies import private_reply
from bot.core.command import Command, Commands, Context, Group
from bot.core.options import Option, Options, Parameter
from rules.dice.entered import all_labels
from rules.frozen import Frozen
from rules.game import Game
from rules.names import find, matching


class Page(Frozen):
    name: str
    title: str
    text: str


@cache
def _pages() -> dict[str, Page]:
    return {page["name"]: Page(**page) for page in data.read("help.toml")["pages"]}


def help_group(others: Sequence[Group]) -> Group:
    """It is made last, since it suggests the names of all the others."""
    group = Group("help", "How to fire a first shot, and what each command takes", anywhere=True)

    def suggest(_: Game, start: str, __: Mapping[str, Any]) -> list[str]:
        subjects = _subjects(Commands([*others, group]))
        return matching(start.lstrip("/"), dict.fromkeys([*_pages(), *subjects]))

    class HelpOptions(Options):
        topic: Annotated[
            str | None, Option("A command, or a page such as dice", suggest=suggest)
        ] = None

    @group.command(lookup=True)
    async def show_help(context: Context, options: HelpOptions) -> Reply:
        commands = context.commands
        return _explain(commands, options.topic) if options.topic else _first_page(commands)

    return group


def _subjects(commands: Commands) -> dict[str, Page | Group | Command]:
    return {**{group.name: group for group in commands.groups}, **commands, **_pages()}


def _first_page(commands: Commands) -> Reply:
    first, *others = _pages().values()
    names = " ".join(f"`/{group.name}`" for group in commands.groups)
    pages = " ".join(f"`{page.name}`" for page in others)
    more = f"For more, give `/help topic:` a command ({names}) or a page ({pages})."
    return private_reply(first.title, *_page_lines(first), more)


def _explain(commands: Commands, topic: str) -> Reply:
    remedy = "/help lists the commands and pages"
    match find(topic.lstrip("/"), _subjects(commands), "topic", remedy):
        case Page() as page:
            return private_reply(page.title, *_page_lines(page))
        case Group() as family:
            lines = [f"`/{c.name}` {escape(c.description)}" for c in family.commands]
            return private_reply(family.description, *lines)
        case command:
            lines = [_parameter_line(p) for p in command.options.parameters().values()]
            return private_reply(f"/{command.name}: {escape(command.description)}", *lines)


def _page_lines(page: Page) -> list[str]:
    labels = ", ".join(f"`{label}`" for label in all_labels())
    return page.text.replace("{labels}", labels).splitlines()


def _parameter_line(parameter: Parameter) -> str:
    required = " (required)" if parameter.required else ""
    choices = f" ({', '.join(parameter.choices)})" if parameter.choices else ""
    return f"`{parameter.name}`{required} {escape(parameter.option.description)}{choices}"
