"""A whole game: out to a file, in from one, or off the table."""

from typing import Annotated

from bot.commands.game.group import check_authority, group
from bot.core import game_file
from bot.core.command import Context
from bot.core.options import Option, Options, Upload
from bot.core.reply import File, Filing, Message, Reply
from bot.render.text import counted
from bot.store.history import Search
from rules.battletech.battle import Battle
from rules.battletech.integrity import check_battle
from rules.campaign import archive, stages
from rules.campaign.joining import has_begun
from rules.house.adoption import check_house_rules
from rules.switches import check_settings
from rules.warstrike.integrity import check_squads

_WHOLE_HISTORY = Search(most=game_file.MAX_HISTORY)


class ImportOptions(Options):
    file: Annotated[Upload, Option("A file from /game export")]


@group.command("export", lookup=True)
async def export(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Save the game as a file: all of it, or as much as you may know."""
    game = context.game
    history = await context.journal.search(context.sight, _WHOLE_HISTORY)
    partial = archive.may_be_partial(game)
    records, documents = archive.pack(game, partial=partial)
    saved = game_file.GameFile(
        partial=partial, records=records, documents=documents, history=history[::-1]
    )
    content, kept = game_file.write(saved)
    lines = ["`/game import` opens it in any channel."]
    if partial:
        lines.append(
            "It lacks whatever the other sides keep secret. The referee can export it all."
        )
    if kept < len(history) or kept == game_file.MAX_HISTORY:
        lines.append(f"Its history holds the newest {counted(kept, 'command')}.")
    headline = "A partial copy of the game" if partial else "The whole game"
    message = Message(
        headline=headline, lines=lines, files=[File(name="game.json", content=content)]
    )
    return Reply(private=message, data={"partial": partial})


@group.command("import")
async def import_file(context: Context, options: ImportOptions) -> Reply:
    """Open an exported game here, in place of this one."""
    game, saved = context.game, game_file.read(options.file.content)
    if has_begun(game) or game.teams:
        check_authority(context, "import over a game")
        stages.clear(game, "replace this channel's game with the one in the file")
    known = await context.journal.search(context.sight, _WHOLE_HISTORY)
    archive.unpack(game.records, saved.records, saved.documents)
    check_settings(game)
    check_house_rules(game)
    check_battle(Battle(game))
    check_squads(game)
    lines = [f"It stands at turn {game.turn}."]
    if saved.partial:
        lines.append("⚠ The file is one player's view, and lacks what the other sides kept secret.")
    return Reply(
        Message(headline="A game is imported", lines=lines),
        data={"turn": game.turn, "partial": saved.partial},
        filing=Filing(earlier_history=game_file.unknown_history(saved, known)),
    )


@group.command("reset")
async def reset(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Clear the table for a new game. The teams and the history stay."""
    check_authority(context, "reset the game")
    stages.clear(context.game, "take every unit, minefield, shell and setting off this table")
    return Reply(Message(headline="The table is cleared", lines=["`/undo` brings it all back."]))


@group.command("erase")
async def erase(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Delete all that the bot keeps for this channel, for good."""
    check_authority(context, "erase the game")
    stages.confirm(context.game, "erase this channel's game, teams and history for good")
    return Reply(
        Message(headline="All that the bot kept for this channel is erased"),
        filing=Filing(erases=True),
    )
