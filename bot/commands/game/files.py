"""A whole game: out to a file, in from one, or off the table."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from bot.base.markdown import counted
from bot.base.reply import File, ImportedEntry, JournalOptions, Message, Reply
from bot.commands.game.group import check_authority, group, has_authority
from bot.core import game_file
from bot.core.command import Context
from bot.core.options import Option, Options, Upload
from bot.render.teams.requests import seat_lines
from bot.store.past.history import History, HistoryAccess, Search, as_imported
from rules.audience import BYSTANDER
from rules.dice.source import Dice
from rules.game import Game
from rules.house.adoption import check_house_rules
from rules.records import Row
from rules.scenarios import choosing
from rules.settings import check_settings
from rules.snapshot import Snapshot
from rules.system import systems
from rules.teams import archive, ending
from rules.teams.joining import ask_earlier_players, has_begun

_WHOLE_HISTORY = Search(most=game_file.MAX_HISTORY)


class _Written(NamedTuple):
    content: bytes
    history_cut_to: int | None


class _Opened(NamedTuple):
    partial: bool
    rows: Sequence[Row]
    documents: Mapping[str, str]
    history: Sequence[ImportedEntry]


class ImportOptions(Options):
    file: Annotated[Upload, Option("A file from /game export")]


@group.command("export", lookup=True)
async def export(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Save the game as a file: all of it, or as much as you may know."""
    partial, snapshot = archive.may_be_partial(context.game), Snapshot.of(context.game)
    content, kept = await context.journal.study(_write, context.access, snapshot, partial)
    lines = ["`/game import` opens it in any channel."]
    if partial:
        lines.append(
            "It lacks whatever others keep secret. The referee can export every team's secrets."
        )
    if kept is not None:
        lines.append(f"Its history holds the newest {counted(kept, 'command')}.")
    headline = "A partial copy of the game" if partial else "The whole game"
    message = Message(
        headline=headline, lines=lines, files=[File(name="game.json", content=content)]
    )
    return Reply(private=message, data={"partial": partial})


@group.command("import")
async def import_file(context: Context, options: ImportOptions) -> Reply:
    """Open an exported game here, in place of this one."""
    game = context.game
    replaces = has_begun(game) or game.teams or game.has_referee
    if replaces:
        check_authority(context, "import over a game")
    saved = await context.journal.study(_open, context.access, options.file.content)
    if replaces:
        ending.clear(game, "replace this channel's game with the one in the file")
    archive.adopt(game, saved.rows, saved.documents)
    if game.has_referee and not has_authority(context):
        ask_earlier_players(game, "import a game with its referee", await context.past())
    stage = "has started, and stands" if game.started else "stands"
    lines = [f"It {stage} at turn {game.turn}.", *seat_lines(game)]
    if saved.partial:
        lines.append("⚠ The file is one player's view, and lacks what the other sides kept secret.")
    return Reply(
        Message(headline="A game is imported", lines=lines),
        data={"turn": game.turn, "partial": saved.partial},
        journaling=JournalOptions(earlier_history=saved.history, replaces=True),
    )


@group.command("reset")
async def reset(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Clear the table for a new game. The teams and the history stay."""
    check_authority(context, "reset the game")
    ending.clear(context.game, "take every unit, minefield, shell and setting off this table")
    return Reply(Message(headline="The table is cleared", lines=["`/undo` brings it all back."]))


@group.command("erase")
async def erase(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Delete all that the bot keeps for this channel, for good."""
    check_authority(context, "erase the game")
    ending.confirm(context.game, "erase this channel's game, teams and history for good")
    return Reply(
        Message(headline="All that the bot kept for this channel is erased"),
        journaling=JournalOptions(erases=True),
    )


def _write(history: History, access: HistoryAccess, snapshot: Snapshot, partial: bool) -> _Written:
    entries = history.search(access, _WHOLE_HISTORY)
    records, documents = archive.pack(snapshot.game(Dice()), partial=partial)
    content, kept = game_file.write(
        game_file.GameFile(
            partial=partial, records=records, documents=documents, history=entries[::-1]
        )
    )
    is_cut = kept < len(entries) or kept == game_file.MAX_HISTORY
    return _Written(content, kept if is_cut else None)


def _open(history: History, access: HistoryAccess, content: bytes) -> _Opened:
    saved = game_file.read(content)
    game = Game(archive.unpack(saved.version, saved.records, saved.documents), Dice(), BYSTANDER)
    check_settings(game)
    choosing.check_imported(game)
    check_house_rules(game)
    for system in systems():
        system.check_imported(game)
    rows = game.records.rows()
    saved = game_file.with_upgraded_history(saved, rows)
    unknown = game_file.unknown_history(saved, history.search(access, _WHOLE_HISTORY))
    return _Opened(saved.partial, rows, game.records.documents, list(map(as_imported, unknown)))
