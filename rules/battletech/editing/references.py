"""Every place where one record refers to a unit by its id."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from rules.battletech.artillery.shells import SHELLS
from rules.battletech.scenarios.contest import TALLY
from rules.battletech.scenarios.prize import PRIZE
from rules.battletech.state.battle import Battle
from rules.battletech.state.kills import LAST_HITS, forget_attacker
from rules.battletech.targeting.adjustments import RANGING
from rules.battletech.targeting.tag import MARKS
from rules.battletech.turn import queue
from rules.battletech.turn.declarations import DECLARATIONS, drop_those_of_removed_units
from rules.battletech.units import Troops
from rules.refusal import quote


class Reference(NamedTuple):
    holder: str  # in words, for a refusal
    unit: str | None
    drop: Callable[[], object]
    # The rules look the unit up. A game file may lack the others, which can be hidden units.
    essential: bool = True


def dangling_references(battle: Battle) -> list[Reference]:
    """Those to units that are not on the roster."""
    found = _references(battle)
    return [each for each in found if each.unit is not None and each.unit not in battle.units]


def _references(battle: Battle) -> Iterator[Reference]:
    records = battle.game.records
    rangings, marks = records.table(RANGING), records.table(MARKS)
    for key in rangings:
        yield Reference(
            "a gun's ranging", key.partition(" ")[0], partial(rangings.pop, key), essential=False
        )
    for key, mark in marks.items():
        yield Reference("a TAG mark", mark.target, partial(marks.pop, key))
    for shell in records.table(SHELLS).values():
        spotter = shell.spotter.unit if shell.spotter else None
        for field, unit in (("unit", shell.unit), ("target", shell.target), ("spotter", spotter)):
            drop = partial(setattr, shell, field, None)
            yield Reference("a shell in the air", unit, drop, essential=field != "unit")
        for backup in shell.backups:
            yield Reference(
                "a shell in the air", backup.unit, partial(shell.backups.remove, backup)
            )
    for troops in battle.units.values():
        if isinstance(troops, Troops):
            holder = f"the carrier of {quote(troops.name)}"
            drop = partial(setattr, troops, "carrier", None)
            yield Reference(holder, troops.carrier, drop, essential=False)
    hits = records.table(LAST_HITS)
    for key, hit in hits.items():
        yield Reference("a kill", hit.attacker.unit, partial(forget_attacker, hit), essential=False)
        yield Reference("a kill", key, partial(hits.pop, key))
    yield from _in_orders(battle)
    yield from _in_the_scenario(battle)


def _in_the_scenario(battle: Battle) -> Iterator[Reference]:
    records = battle.game.records
    for prize in records.table(PRIZE).values():
        yield Reference("the prize", prize.bearer, partial(setattr, prize, "bearer", None))
    for tally in records.table(TALLY).values():
        for unit in tally.scanned:
            yield Reference("a scan", unit, partial(tally.scanned.remove, unit))


def _in_orders(battle: Battle) -> Iterator[Reference]:
    records = battle.game.records
    for queued in records.table(queue.QUEUE).values():
        for unit in queued.units:
            yield Reference(
                "a queued order", unit, partial(queue.drop_those_of_removed_units, battle)
            )
    for declaration in records.table(DECLARATIONS).values():
        for unit in declaration.order.units:
            yield Reference("a declared attack", unit, partial(drop_those_of_removed_units, battle))
