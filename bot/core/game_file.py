"""The file that `/game export` writes: versioned JSON, which every later release must open."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

from pydantic import Field, ValidationError

from bot.base.reply import HistoryEntry
from bot.core.options import MAX_UPLOAD_BYTES
from bot.store.old_mentions import former_names, named_in
from rules.frozen import Frozen
from rules.mentions import mention_of
from rules.records import Row
from rules.refusal import Refusal, quote
from rules.system import roster_kinds
from rules.teams.archive import Archived
from rules.text import decode
from rules.upgrades import FORMAT

NAME = "firemission-game"
CAMPAIGN = "firemission-campaign"  # the same shape, with no history
MAX_HISTORY = 5_000


class GameFile(Frozen):
    format: str = NAME
    version: int = Field(default=FORMAT, ge=1)
    partial: bool
    records: list[Archived]
    documents: dict[str, Any]
    history: list[HistoryEntry] = Field(max_length=MAX_HISTORY)  # the oldest first


def write(saved: GameFile) -> tuple[bytes, int]:
    """The file, and how much history it holds: the oldest gives way, so that it can be uploaded."""
    while len(content := saved.model_dump_json().encode()) > MAX_UPLOAD_BYTES and saved.history:
        saved = saved.model_copy(update={"history": saved.history[len(saved.history) // 4 + 1 :]})
    return content, len(saved.history)


def read(content: bytes, name: str = NAME) -> GameFile:
    what = "campaign" if name == CAMPAIGN else "game"
    remedy = f"send the file from /{what} export"
    try:
        parsed = json.loads(decode(content, remedy))
    except (ValueError, RecursionError):
        raise Refusal("That file is not JSON, or is cut short", remedy) from None
    if not isinstance(parsed, dict) or parsed.get("format") != name:
        raise Refusal(f"That file is not a Fire Mission {what}", remedy)
    if isinstance(parsed.get("version"), int) and parsed["version"] > FORMAT:
        raise Refusal("That game is from a newer Fire Mission", "ask the bot's host to upgrade")
    if parsed.get("version") == 1:
        _make_room_for_mentions(parsed.get("history"))
    try:
        return GameFile.model_validate_json(json.dumps(parsed))
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"])) or "its structure"
        raise Refusal(f"That file is damaged at {quote(where)}", "export the game again") from None


def _make_room_for_mentions(history: object) -> None:
    for entry in history if isinstance(history, list) else ():
        if isinstance(entry, dict):
            entry["mentions"] = []


def with_upgraded_history(saved: GameFile, rows: Sequence[Row]) -> GameFile:
    """Format 1 did not say what each command was about. `rows` are the file's, upgraded."""
    if saved.version > 1:
        return saved
    pieces = [mention_of(row) for row in rows if row.kind in roster_kinds()]
    pieces += former_names(saved.history)
    history = [
        entry.model_copy(update={"mentions": list(named_in(entry, pieces))})
        for entry in saved.history
    ]
    return saved.model_copy(update={"history": history})


def unknown_history(saved: GameFile, known: Sequence[HistoryEntry]) -> list[HistoryEntry]:
    """The file's history, less what the channel has already, as when a game comes home."""

    def essence(entry: HistoryEntry) -> str:
        return entry.model_dump_json(exclude={"undone", "mentions"})

    present = Counter(map(essence, known))
    new = []
    for entry in saved.history:
        present[essence(entry)] -= 1
        if present[essence(entry)] < 0:
            new.append(entry)
    return new
