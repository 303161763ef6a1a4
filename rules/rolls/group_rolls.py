"""Group rolls: everyone rolls the same dice, and the results are ranked."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import Field, TypeAdapter

from rules.audience import EVERYONE, REFEREE
from rules.dice.notation.expression import Throw
from rules.dice.notation.limits import dice_needed
from rules.dice.notation.reading import read, read_single
from rules.dice.rolling import LABEL, ThrowResult, roll_once
from rules.frozen import immutable
from rules.game import Game
from rules.records import Record, RecordKind
from rules.refusal import Refusal
from rules.rolls.calls import Call

# Every command of a channel loads its open rolls, so they are kept few and small.
MAX_OPEN = 20
MAX_DICE_EACH = 100


class GroupRoll(Call):
    number: int  # the higher, the newer
    dice: str
    label: str
    secret: bool

    @property
    def throw(self) -> Throw:
        return read(self.dice).throws[0]


class Results(Record):
    """Apart from the roll itself, since they may be sealed while who has rolled is known."""

    by_seat: dict[str, ThrowResult] = Field(default_factory=dict)


GROUP_ROLLS = RecordKind("group-roll", TypeAdapter(GroupRoll))
RESULTS = RecordKind("group-results", TypeAdapter(Results))


class Place(NamedTuple):
    rank: int  # shared by those who tie
    seat: str
    outcome: ThrowResult


@immutable
class Standings:
    """A group roll as everyone may see it."""

    roll: GroupRoll
    places: Sequence[Place]  # none while the results are sealed


def call_for(
    game: Game, roll_id: str, dice: str, label: str | None, players: list[str], *, secret: bool
) -> Standings:
    throw, words = read_single(dice, "A group roll")
    if throw.times > 1:
        raise Refusal("Each player rolls once in a group roll", "leave out the repeats")
    if dice_needed(throw) > MAX_DICE_EACH:
        raise Refusal(f"That could take over {MAX_DICE_EACH} dice a player", "use /roll for more")
    earlier = _open_rolls(game)
    for lapsed in earlier[: 1 - MAX_OPEN]:
        _forget(game, lapsed)
    roll = GroupRoll(
        id=roll_id,
        caller=game.actor.player,
        seats=players,
        number=earlier[-1].number + 1 if earlier else 1,
        dice=throw.text,
        label=label or words,
        secret=secret,
    )
    game.records.table(GROUP_ROLLS)[roll_id] = roll
    game.records.table(RESULTS)[roll_id] = Results(audience=REFEREE if secret else EVERYONE)
    return Standings(roll, [])


def open_roll(game: Game, roll_id: str) -> GroupRoll:
    if roll := game.records.table(GROUP_ROLLS).get(roll_id):
        return roll
    raise Refusal("That group roll is closed", "call for another with /group roll")


def newest_awaiting(game: Game) -> GroupRoll:
    for roll in reversed(_open_rolls(game)):
        if roll.awaits(game.actor.player):
            return roll
    raise Refusal("No group roll is waiting for you here", "call for one with /group roll")


def answer(game: Game, roll: GroupRoll) -> Standings:
    seat = roll.take_seat(game.actor.player)
    results = game.records.table(RESULTS)[roll.id]
    if roll.secret and game.dice.has_entered(LABEL):
        raise Refusal("The bot rolls the dice of a secret group roll", "leave out rolled")
    with game.dice.known_to(results.audience):
        results.by_seat[seat] = roll_once(roll.throw, game.dice)
    if roll.all_in:
        return _finish(game, roll)
    return Standings(roll, [] if roll.secret else _ranked(roll.throw, results))


def close(game: Game, roll: GroupRoll) -> Standings:
    roll.check_closer(game.actor)
    return _finish(game, roll)


def _finish(game: Game, roll: GroupRoll) -> Standings:
    places = _ranked(roll.throw, game.records.table(RESULTS)[roll.id])
    roll.closed = True
    _forget(game, roll)
    return Standings(roll, places)


def _open_rolls(game: Game) -> list[GroupRoll]:
    return sorted(game.records.table(GROUP_ROLLS).values(), key=lambda roll: roll.number)


def _forget(game: Game, roll: GroupRoll) -> None:
    del game.records.table(GROUP_ROLLS)[roll.id]
    del game.records.table(RESULTS)[roll.id]


def _ranked(throw: Throw, results: Results) -> list[Place]:
    """Successes first, and then the highest totals, or the lowest where low rolls succeed."""
    sign = 1 if throw.comparison and "<" in throw.comparison.relation else -1
    keys = {seat: (not o.success, sign * o.total) for seat, o in results.by_seat.items()}
    ladder = sorted(keys.values())
    places = [Place(ladder.index(keys[seat]) + 1, seat, o) for seat, o in results.by_seat.items()]
    return sorted(places, key=lambda place: place.rank)
