"""The table's settings."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.base.markdown import counted
from bot.base.reply import Reply
from bot.commands.game.group import group
from bot.commands.shared.replies import announce, whisper
from bot.core.command import Context
from bot.core.options import Option, Options
from rules.game import Game
from rules.names import matching
from rules.settings import change_setting, changed_settings, find_switch, switches
from rules.teams.ending import check_seated


def _names(_: Game, start: str, __: Mapping[str, Any]) -> list[str]:
    return matching(start, switches())


def _values(_: Game, start: str, typed: Mapping[str, Any]) -> list[str]:
    return matching(start, switches()[find_switch(typed.get("option") or "")].choices)


class SetOptions(Options):
    option: Annotated[str, Option("The setting", suggest=_names)]
    value: Annotated[str, Option("Its new value", suggest=_values)]


class ListOptions(Options):
    all: Annotated[bool, Option("Show those at their default too")] = False


@group.command("set")
async def set_option(context: Context, options: SetOptions) -> Reply:
    """Change one of the table's settings."""
    check_seated(context.game)
    name = find_switch(options.option)
    value = change_setting(context.game, name, options.value)
    return announce(f"`{name}` is now {value}", switches()[name].text, data={name: value})


@group.command("settings", lookup=True)
async def settings(context: Context, options: ListOptions) -> Reply:
    """Show the settings that differ from the default."""
    changed = changed_settings(context.game)
    lines = [
        f"`{name}` **{changed.get(name, switch.choices[0])}**: {switch.text}"
        for name, switch in switches().items()
        if options.all or name in changed
    ]
    hint = [] if options.all else ["`/game settings all:true` lists every one."]
    headline = f"{counted(len(changed), 'setting')} changed from the default"
    return whisper(headline, *lines, *hint, data={"settings": changed})
