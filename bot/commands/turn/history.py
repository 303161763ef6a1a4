"""`/history`: what has happened, as far as the caller may know."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.base.controls import Button
from bot.base.markdown import plain
from bot.base.reply import File, HistoryEntry, Message, Reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options
from bot.render.teams.history import gist, history_lines, transcript
from bot.store.past.history import History, Search
from rules.game import Game
from rules.names import matching
from rules.system import known_pieces

PAGE_SIZE = 10

group = Group("history", "What has happened in this game, with every die", in_game=False)


def _suggest(game: Game, start: str, _: Mapping[str, Any]) -> list[str]:
    return matching(start, known_pieces(game))


class HistoryOptions(Options):
    unit: Annotated[str | None, Option("Only what names this unit or squad", suggest=_suggest)] = (
        None
    )
    turn: Annotated[int | None, Option("Only this turn", 1, 9999)] = None
    recap: Annotated[bool, Option("Only your last order, and what came after it")] = False
    page: Annotated[int, Option("Further back", 1, 9999)] = 1


@group.command(lookup=True)
async def history(context: Context, options: HistoryOptions) -> Reply:
    roster = known_pieces(context.game) if options.unit else {}
    skip = (options.page - 1) * PAGE_SIZE
    orders = [name for name, each in context.commands.pressable.items() if each.in_game]
    since = orders if options.recap else []
    wanted = Search(skip, PAGE_SIZE + 1, options.turn, options.unit or "", since, roster)
    found = await context.journal.study(History.search, context.access, wanted)
    entries = found[:PAGE_SIZE][::-1]
    pages = {"Older": 1} if len(found) > PAGE_SIZE else {}
    pages |= {"Newer": -1} if options.page > 1 else {}
    whole = "\n\n".join(map(transcript, entries)).encode()
    title = "Since your last order" if options.recap else "History"
    message = Message(
        headline=title + (f", page {options.page}" if pages else ""),
        lines=[line for entry in entries for line in history_lines(entry)] or ["Nothing."],
        buttons=[
            Button(
                label=label,
                command="history",
                options={**context.typed, "page": options.page + step},
            )
            for label, step in pages.items()
        ],
        files=[File(name="history.txt", content=whole)] if entries else [],
    )
    return Reply(private=message, data={"entries": list(map(_data, entries))})


def _data(entry: HistoryEntry) -> dict[str, Any]:
    return {
        "turn": entry.turn,
        "player": entry.player,
        "command": entry.command,
        "text": plain(gist(entry)),
        "rolls": [{"label": roll.label, "total": roll.total} for roll in entry.rolls],
        "undone": entry.undone,
        "imported": entry.imported,
    }
