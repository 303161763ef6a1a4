"""`/help`: a few pages, and every command as it is declared."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Annotated, Any

import data
from bot.base.controls import Button, Call
from bot.base.markdown import escape
from bot.base.reply import Message, Reply
from bot.commands.help.rule import explain_rule, topics_by_name
from bot.core.command import Command, Commands, Context, Group
from bot.core.options import Option, Options, Parameter
from rules.dice.entered import all_labels
from rules.frozen import Frozen
from rules.game import Game
from rules.names import exact, find, fold, matching
from rules.topics import Topic


class Link(Call):
    label: str
    primary: bool = False


class Page(Frozen):
    name: str
    title: str
    text: str
    buttons: tuple[Link, ...] = ()


@cache
def _pages() -> dict[str, Page]:
    return {page["name"]: Page(**page) for page in data.read("help.toml")["pages"]}


def help_group(others: Sequence[Group]) -> Group:
    """It is made last, since it suggests the names of all the others."""
    group = Group("help", "How to start a battle, and what each command takes", anywhere=True)

    def suggest(game: Game, start: str, _: Mapping[str, Any]) -> list[str]:
        names = [*_pages(), *_subjects(Commands([*others, group])), *topics_by_name(game)]
        return matching(start.lstrip("/"), dict.fromkeys(names))

    class HelpOptions(Options):
        topic: Annotated[
            str | None, Option("A command, a rule, or a page such as dice", suggest=suggest)
        ] = None

    @group.command(lookup=True)
    async def show_help(context: Context, options: HelpOptions) -> Reply:
        if options.topic:
            return _explain(context.game, context.commands, options.topic.lstrip("/"))
        return _page(context.commands, next(iter(_pages().values())))

    return group


def _subjects(commands: Commands) -> dict[str, Page | Group | Command]:
    return {**{group.name: group for group in commands.groups}, **commands, **_pages()}


def _explain(game: Game, commands: Commands, typed: str) -> Reply:
    """A name that both a command and a rule have gives the command, with a button for the rule."""
    subjects, rules = _subjects(commands), topics_by_name(game)
    is_rule, wanted = exact(typed, rules) is not None, fold(typed)
    starts_subject = not is_rule and any(fold(name).startswith(wanted) for name in subjects)
    among = subjects if starts_subject or exact(typed, subjects) else rules | subjects
    match find(typed, among, "topic", "/help lists the pages, and /rule searches the rules"):
        case Topic() as rule:
            return explain_rule(game, rule.name)
        case Page() as page:
            return _page(commands, page)
        case Group() as family:
            headline = family.description
            lines = [f"`/{c.name}` {escape(c.description)}" for c in family.commands]
        case Command() as command:
            headline = f"/{command.name}: {escape(command.description)}"
            lines = [_parameter_line(p) for p in command.options.parameters().values()]
    to_rule = Button(label="The rule", command="rule", options={"topic": typed})
    buttons = [to_rule] if is_rule else []
    return Reply(private=Message(headline=headline, lines=lines, buttons=buttons))


def _page(commands: Commands, page: Page) -> Reply:
    lists = {
        "{labels}": all_labels(),
        "{commands}": [f"/{group.name}" for group in commands.groups],
        "{pages}": list(_pages())[1:],
    }
    text = page.text
    for blank, names in lists.items():
        text = text.replace(blank, ", ".join(f"`{name}`" for name in names))
    buttons = [Button(**dict(link)) for link in page.buttons]
    return Reply(private=Message(headline=page.title, lines=text.splitlines(), buttons=buttons))


def _parameter_line(parameter: Parameter) -> str:
    required = " (required)" if parameter.required else ""
    choices = f" ({', '.join(parameter.choices)})" if parameter.choices else ""
    return f"`{parameter.name}`{required} {escape(parameter.option.description)}{choices}"
