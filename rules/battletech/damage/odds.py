"""The chance that an attack does a critical hit or worse, by playing out the rules of damage."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from rules.battletech.battle import Battle
from rules.battletech.damage.attack import land
from rules.battletech.damage.hits import Blow, locate
from rules.battletech.damage.steps import CriticalCheck, Fell, LocationLost, SystemRolled
from rules.battletech.locations import Side
from rules.battletech.steps import Destroyed, Trial, Tried
from rules.battletech.units import Paper
from rules.dice.distribution import Budget
from rules.dice.paths import every_path
from rules.dice.source import Dice
from rules.records import Row
from rules.report import Report, S
from rules.snapshot import Snapshot

_Sheet = tuple[Row, ...]  # the target's record, once it differs from the snapshot's


class Hit(NamedTuple):
    blow: Blow
    side: Side


class _Critical(Exception):
    """Ends a play, since what follows a critical hit cannot undo it."""


class _Watch(Report):
    def add(self, step: S) -> S:
        match step:
            case CriticalCheck() if step.hits or step.blown_off:
                raise _Critical
            case Tried(trial=Trial.SYSTEM) if step.check.passed:
                raise _Critical
            case SystemRolled() if step.result:
                raise _Critical
            case LocationLost() | Destroyed() | Fell():
                raise _Critical
        return step


def critical_chance(
    snapshot: Snapshot, target: Paper | str, hits: Sequence[Hit], budget: Budget
) -> Fraction:
    """For a paper target or a roster unit's id. A lost location and a crash count as worse.

    Each hit finds the armor that those before it left. Paths that leave the same sheet go on as
    one, or four hits would take tens of thousands of plays.
    """

    start = Battle(snapshot.game(Dice()))
    figures, systems = start.rules.criticals, start.rules.vehicles.systems
    # Motive damage is no critical hit, but it can sink what it stops over water.
    afloat = isinstance(target, str) and start.board.terrain(start.units[target].hex).depth > 0

    def alike(label: str, total: int) -> Hashable:
        if label == "critical":
            hits = figures.hits.at(total, 0) > 0 or total >= figures.blows_off
            return hits, total >= figures.fighter, systems and total >= systems.lowest
        return total if label == "location" or (label == "motive" and afloat) else None

    def play(sheet: _Sheet, hit: Hit, dice: Dice) -> _Sheet | None:
        battle = Battle(snapshot.game(dice, _Watch(), sheet))
        unit = target if isinstance(target, Paper) else battle.units[target]
        try:
            land(battle, unit, locate(battle, unit, hit.side), hit.blow)
        except _Critical:
            return None
        return tuple(change.after for change in battle.units.changes() if change.after) or sheet

    spared: dict[_Sheet, Fraction] = {(): Fraction(1)}
    for hit in hits:
        before, spared = spared, defaultdict(Fraction)
        for sheet, chance in before.items():
            for after, share in every_path(partial(play, sheet, hit), alike, budget):
                if after is not None:
                    spared[after] += chance * share
    return 1 - sum(spared.values(), Fraction())
