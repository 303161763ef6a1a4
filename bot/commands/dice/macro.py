"""`/macro`: rolls saved under a name."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.base.markdown import code, escape
from bot.base.reply import Reply
from bot.commands.shared.replies import private_reply, public_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options
from bot.render.dice.rolls import footnote
from rules.dice.notation.limits import MAX_LENGTH
from rules.dice.notation.reading import read
from rules.game import Game
from rules.names import MAX_NAME_LENGTH, fold, matching, unknown
from rules.rolls import macros

group = Group(
    "macro", "Save a roll under a name, for yourself or this channel", anywhere=True, in_game=False
)


class SaveOptions(Options):
    name: Annotated[str, Option("What to call it", max_length=MAX_NAME_LENGTH)]
    dice: Annotated[str, Option("The roll, like 2d6+2>=8", max_length=MAX_LENGTH)]
    channel: Annotated[bool, Option("For everyone here, instead of for you everywhere")] = False


@group.command("save", personal=True)
async def save(context: Context, options: SaveOptions) -> Reply:
    """Save a roll, to use by name in /roll."""
    macro, replaced = macros.save(context.game, options.name, options.dice, channel=options.channel)
    where = "Anyone here can roll it" if options.channel else "Roll it in any channel"
    lines = [f"{where} with {code(f'/roll dice:{macro.name}')}"]
    if replaced:
        lines.append(f"It was {escape(replaced.dice)}")
    lines += footnote(read(macro.dice).throws)
    tell = public_reply if options.channel else private_reply
    return tell(f"Saved {_entry(macro)}", *lines, data={"name": macro.name, "dice": macro.dice})


@group.command("list", lookup=True, personal=True)
async def list_macros(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Your macros, and this channel's."""
    own, shared = (macros.shelf(context.game, channel=channel) for channel in (False, True))
    lines = [f"- {_entry(macro)}" for macro in own.values()]
    lines += [
        f"- {_entry(macro)} *(this channel's{', hidden by yours' if key in own else ''})*"
        for key, macro in shared.items()
    ]
    data = {"macros": {m.name: m.dice for m in macros.usable(context.game).values()}}
    if not lines:
        return private_reply(
            "No macros yet", "Save one: `/macro save name:volley dice:2d6+2`", data=data
        )
    return private_reply("Macros", *lines, data=data)


def _suggest(game: Game, start: str, _: Mapping[str, Any]) -> list[str]:
    return matching(start, [macro.name for macro in macros.usable(game).values()])


class DeleteOptions(Options):
    name: Annotated[str, Option("The macro", suggest=_suggest)]
    channel: Annotated[bool | None, Option("The channel's, where you have one of that name")] = None


@group.command("delete", personal=True)
async def delete(context: Context, options: DeleteOptions) -> Reply:
    """Delete one of your macros, or of this channel's."""
    game, key, channel = context.game, fold(options.name), options.channel
    if channel is None and key in macros.usable(game):
        channel = key not in macros.shelf(game, channel=False)
    shelf = macros.usable(game) if channel is None else macros.shelf(game, channel=channel)
    if key not in shelf:
        names = [macro.name for macro in shelf.values()]
        raise unknown(options.name, names, "macro", "/macro list shows them")
    return (public_reply if channel else private_reply)(f"Deleted {_entry(shelf.pop(key))}")


def _entry(macro: macros.Macro) -> str:
    return f"{escape(macro.name)}: {escape(macro.dice)}"
