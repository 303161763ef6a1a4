"""The table's settings."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.base.markdown import counted
from bot.base.reply import Reply
from bot.commands.game.group import group
from bot.commands.shared.replies import private_reply, public_reply
from bot.core.command import Context
from bot.core.options import Option, Options
from rules.game import Game
from rules.house.adoption import refit_records
from rules.names import matching
from rules.settings import all_settings, change_setting, changed_settings, find_setting
from rules.teams.ending import check_seated


def _names(_: Game, start: str, __: Mapping[str, Any]) -> list[str]:
    return matching(start, all_settings())


def _values(_: Game, start: str, typed: Mapping[str, Any]) -> list[str]:
    return matching(start, all_settings()[find_setting(typed.get("option") or "")].choices)


class SetOptions(Options):
    option: Annotated[str, Option("The setting", suggest=_names)]
    value: Annotated[str, Option("Its new value", suggest=_values)]


class ListOptions(Options):
    all: Annotated[bool, Option("Show those at their default too")] = False


@group.command("set")
async def set_option(context: Context, options: SetOptions) -> Reply:
    """Change one of the table's settings."""
    check_seated(context.game)
    name = find_setting(options.option)
    value = change_setting(context.game, name, options.value)
    refit_records(context.game)
    return public_reply(f"`{name}` is now {value}", all_settings()[name].text, data={name: value})


@group.command("settings", lookup=True)
async def settings(context: Context, options: ListOptions) -> Reply:
    """Show the settings that differ from the default."""
    changed = changed_settings(context.game)
    lines = [
        f"`{name}` **{changed.get(name, setting.choices[0])}**: {setting.text}"
        for name, setting in all_settings().items()
        if options.all or name in changed
    ]
    hint = [] if options.all else ["`/game settings all:true` lists every one."]
    headline = f"{counted(len(changed), 'setting')} changed from the default"
    return private_reply(headline, *lines, *hint, data={"settings": changed})
