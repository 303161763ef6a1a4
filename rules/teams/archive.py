"""A game's records as plain data, and back."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field

from rules.audience import Audience
from rules.frozen import Frozen
from rules.game import Game
from rules.records import KEY_JOINT, KINDS, Records, Row
from rules.refusal import Refusal, quote
from rules.rolls.group_rolls import GROUP_ROLLS, RESULTS
from rules.rolls.initiative import INITIATIVE
from rules.seats import FORMER_SEATS, OPENED, SEATS, STATUS, GameStatus
from rules.teams.requests import NUMBERING, REQUESTS
from rules.teams.starting import PREVIEWED
from rules.teams.waits import ATTENDED, SILENCES, WAITS
from rules.upgrades import DAMAGE, OldGame

MAX_RECORDS = 20_000
MAX_NUMBER = 99_999

# They refer to this channel's own commands, or to its time.
_STAY_BEHIND = (REQUESTS, NUMBERING, OPENED, PREVIEWED, WAITS, SILENCES, ATTENDED)
_SEATING = (SEATS, FORMER_SEATS)
_ONCE_SECRET = re.compile(rf"([0-9]+{KEY_JOINT}.*{KEY_JOINT})[0-9]+")


class Archived(Frozen):
    kind: str
    key: str
    audience: Audience = Field(pattern=r"^(everyone|referee|(team|player):.+)$")
    body: dict[str, Any]


def may_be_partial(game: Game) -> bool:
    """Among teams it says so whether or not there are secrets, or it would tell that there are."""
    if game.teams and not (game.status.over or game.actor.sees_all):
        return True
    unseen = (row for row in game.records.rows() if not game.actor.sees(row.audience))
    return any(KINDS[row.kind] not in _STAY_BEHIND for row in unseen)


def pack(game: Game, *, partial: bool) -> tuple[list[Archived], dict[str, Any]]:
    """The records that the actor may know, and the documents that they refer to, by digest."""
    actor = game.actor
    documents: dict[str, str] = {}
    packed = []
    for name, kind in sorted(KINDS.items()):
        table = game.records.table(kind)
        for key, record in table.items() if kind not in _STAY_BEHIND else ():
            if actor.sees(record.audience):
                shown = record.as_seen_by(actor) if partial else record
                body = kind.adapter.dump_python(shown, mode="json", context=documents)
                packed.append(Archived(kind=name, key=key, audience=record.audience, body=body))
    return _without_gaps(packed), {digest: json.loads(body) for digest, body in documents.items()}


def _without_gaps(packed: list[Archived]) -> list[Archived]:
    """The key of a unit that was hidden would tell how many others were hidden before it."""
    counts: Counter[tuple[str, str]] = Counter()
    renamed: dict[str, str] = {}
    for record in packed:
        if (found := _ONCE_SECRET.fullmatch(record.key)) and "id" in record.body:
            counts[record.kind, found[1]] += 1
            renamed[record.key] = f"{found[1]}{counts[record.kind, found[1]]:03}"
    if all(old == new for old, new in renamed.items()):
        return packed
    keys = {json.dumps(old)[1:-1]: json.dumps(new)[1:-1] for old, new in renamed.items()}
    pattern = re.compile("|".join(map(re.escape, keys)))
    texts = (pattern.sub(lambda m: keys[m[0]], json.dumps(r.model_dump())) for r in packed)
    return [Archived.model_validate_json(text) for text in texts]


def unpack(file_format: int, packed: list[Archived], documents: dict[str, Any]) -> Records:
    if len(packed) > MAX_RECORDS:
        raise Refusal(f"That file has over {MAX_RECORDS:,} records, which no real game has")
    bodies = {digest: json.dumps(body) for digest, body in documents.items()}
    rows = [_as_row(archived, bodies) for archived in packed]
    old, records = OldGame(file_format, rows, bodies), Records()
    for archived, row in zip(packed, rows, strict=True):
        try:
            kind = KINDS[old.upgraded_kind(row.kind)]
            if kind in _STAY_BEHIND:
                continue
            if kind not in (RESULTS, STATUS, FORMER_SEATS) and not kind.large_numbers:
                _check_numbers(archived.body)
            upgraded, used = old.upgraded(row)
        except DAMAGE:
            raise Refusal(
                f"The record {quote(f'{row.kind} {row.key}')} in that file is damaged",
                "export the game again",
            ) from None
        records.documents.update(used)
        records.table(kind).restore(upgraded.key, upgraded)
    for row in old.added_rows():
        records.table(KINDS[row.kind]).restore(row.key, row)
    _drop_sealed_rolls(records)
    _check_calls(records)
    return records


def _as_row(archived: Archived, documents: Mapping[str, str]) -> Row:
    texts = (value for value in archived.body.values() if isinstance(value, str))
    digest = next((text for text in texts if text in documents), None)
    return Row(archived.kind, archived.key, archived.audience, digest, json.dumps(archived.body))


def adopt(game: Game, rows: Sequence[Row], documents: Mapping[str, str]) -> None:
    """Put an unpacked game on a clear table. Where anyone has sat, the file seats nobody."""
    records, before = game.records, game.status
    keeps_seats = any(records.table(kind) for kind in _SEATING)
    records.documents.update(documents)
    for row in rows:
        if not (keeps_seats and KINDS[row.kind] in _SEATING):
            records.table(KINDS[row.kind]).restore(row.key, row)
    status = records.only(STATUS) or GameStatus()
    # It counts this channel's commands, not those of the channel that the file came from.
    status.revealed_through = before.revealed_through
    if keeps_seats:
        status.vacant = before.vacant


def require(holds: bool, what: str) -> None:
    """For what an imported game must satisfy, beyond the shape of each record."""
    if not holds:
        raise Refusal(f"In that file, {what} is damaged", "export the game again")


def _check_calls(records: Records) -> None:
    for key, roll in records.table(GROUP_ROLLS).items():
        outcomes = records.table(RESULTS)[key].by_seat.values()
        fit = all(len(outcome.pools) == len(roll.throw.pools) for outcome in outcomes)
        require(roll.id == key and fit, "a group roll")
    for initiative in records.table(INITIATIVE).values():
        require(initiative.rolls.keys() == initiative.rollers.keys(), "the initiative")


def _drop_sealed_rolls(records: Records) -> None:
    """A player's export has a secret group roll without its results, so it cannot go on."""
    for key in set(records.table(GROUP_ROLLS)) - set(records.table(RESULTS)):
        del records.table(GROUP_ROLLS)[key]


def _check_numbers(value: object) -> None:
    """No game has such numbers, and a rule that counted up to one would stall every channel."""
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            _check_numbers(part)
    elif isinstance(value, int | float) and not abs(value) <= MAX_NUMBER:
        raise ValueError(value)
