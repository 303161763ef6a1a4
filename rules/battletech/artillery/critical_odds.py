"""The chance that hits do a critical hit or worse, by playing out the rules of damage.

Short of that, a hit wears only the location that it finds. So each location is played by itself,
once for each state that it can be in, and the ways to combine them are only counted.
"""

import operator
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from typing import NamedTuple

from rules.battletech.damage.blow import Blow, Spot
from rules.battletech.damage.hits import locate
from rules.battletech.damage.layers import set_chipped
from rules.battletech.damage.steps import CriticalCheck, Fell, Flooded, LocationLost, SystemRolled
from rules.battletech.damage.strike import apply_hit
from rules.battletech.design.locations import Side
from rules.battletech.state.battle import Battle
from rules.battletech.state.board import HEX_CHANGES
from rules.battletech.state.steps import CheckKind, CheckRolled, Destroyed
from rules.battletech.units import Mech, PaperTarget, Target, Unit, Vehicle
from rules.dice.distribution import Budget
from rules.dice.paths import every_path
from rules.dice.source import Dice
from rules.records import Row
from rules.report import Report, S
from rules.snapshot import Snapshot

_DECISIVE = ("location", "piloting", "critical", "breach")
SHEETS_A_PLAY = 4  # counting this many costs about as much as one play


class Hit(NamedTuple):
    blow: Blow
    side: Side


class _Part(NamedTuple):
    """What a hit on one location can wear away."""

    armor: int = 0
    structure: int = 0
    wounds: int = 0  # of the warrior, for a 'Mech's head
    armor_chipped: int = 0
    structure_chipped: int = 0

    def facing(self, points: int) -> "_Part":
        """So that more sheets are alike: what will outlast the damage is as good as any more."""
        return _Part(min(self.armor, points), min(self.structure, points + 1), *self[2:])

    def less(self, other: "_Part") -> "_Part":
        return _Part(*map(operator.sub, self, other))


_Rest = tuple[Row, ...]  # the target's record, if more than its parts differ from the snapshot's
_Sheet = tuple[tuple[_Part, ...], _Rest]


class _Critical(Exception):
    """Ends a play, since what follows a critical hit cannot undo it."""


class _Watch(Report):
    def add(self, step: S) -> S:
        match step:
            case CriticalCheck() if step.hits or step.blown_off:
                raise _Critical
            case CheckRolled(trial=CheckKind.SYSTEM) if step.check.passed:
                raise _Critical
            case SystemRolled() if step.result:
                raise _Critical
            case LocationLost() | Destroyed() | Fell() | Flooded():
                raise _Critical
        return step


class CriticalOdds:
    """For one target. A lost or flooded location and a crash are worse than a critical hit."""

    def __init__(self, snapshot: Snapshot, target: Target, budget: Budget) -> None:
        rows = [r for r in snapshot.rows if r.kind != HEX_CHANGES.name or r.key == str(target.hex)]
        self._snapshot = replace(snapshot, rows=rows)
        self._target, self._budget = target, budget
        self._battle = Battle(self._snapshot.game(Dice()))
        # Motive damage is no critical hit, but it can sink what it stops over water.
        self._afloat = self._battle.board.depth_under(target) > 0
        self._special = not isinstance(target, PaperTarget) and any(
            map(self._battle.rules.damage.alters_hits, target.design.built_with)
        )
        self.chance = cache(self._chance)
        self._spots = cache(self._find_spots)
        self._wear = cache(self._find_wear)

    def _chance(self, hits: Sequence[Hit]) -> Fraction:
        """The hits are those of one attack, from one side. Each finds what those before it left."""
        spots = self._spots(hits[0].side) if hits else {}
        places = {self._place(spot): spot for spot in spots}
        numbers = {spot: list(places).index(self._place(spot)) for spot in spots}
        whole = tuple(self._read(self._target, spot) for spot in places.values())
        spared: dict[_Sheet, Fraction] = {(whole, ()): Fraction(1)}
        to_come = sum(hit.blow.points + hit.blow.internal for hit in hits)
        for blow, _ in hits:
            to_come -= blow.points + blow.internal
            force, ahead = self._reach(blow.points + blow.internal), self._reach(to_come)
            self._budget.spend(len(spared) // SHEETS_A_PLAY, 0)
            before, spared = spared, defaultdict(Fraction)
            for (parts, rest), chance in before.items():
                others = [part.facing(ahead) for part in parts]
                for spot, n in numbers.items():
                    for (lost, after), share in self._wear(
                        spot, blow, parts[n].facing(force), rest
                    ):
                        left = parts[n].less(lost).facing(ahead)
                        sheet = (*others[:n], left, *others[n + 1 :]), after
                        spared[sheet] += chance * spots[spot] * share
        return 1 - sum(spared.values(), Fraction())

    def _reach(self, points: int) -> int:
        """Damage may cost a special build double, and it or water may ask if any armor is left."""
        return 2 * points + 1 if points and (self._special or self._afloat) else points

    def _find_spots(self, side: Side) -> dict[Spot, Fraction]:
        def play(dice: Dice) -> Spot:
            battle = Battle(replace(self._battle.game, dice=dice), self._battle.rules)
            return locate(battle, self._target, side)

        spots: dict[Spot, Fraction] = defaultdict(Fraction)
        for spot, chance in every_path(play, self._alike, self._budget):
            spots[spot] += chance
        return spots

    def _find_wear(
        self, spot: Spot, blow: Blow, part: _Part, rest: _Rest
    ) -> list[tuple[tuple[_Part, _Rest], Fraction]]:
        """Each way for a hit to pass without a critical: what the part loses, and the rest."""
        ways: dict[tuple[_Part, _Rest], Fraction] = defaultdict(Fraction)
        play = partial(self._play, spot, blow, part, rest)
        for outcome, chance in every_path(play, self._alike, self._budget):
            if outcome:
                ways[outcome] += chance
        return list(ways.items())

    def _play(
        self, spot: Spot, blow: Blow, part: _Part, rest: _Rest, dice: Dice
    ) -> tuple[_Part, _Rest] | None:
        battle = Battle(self._snapshot.game(dice, _Watch(), rest), self._battle.rules)
        unit = (
            self._target if isinstance(self._target, PaperTarget) else battle.units[self._target.id]
        )
        self._write(unit, spot, part)
        try:
            apply_hit(battle, unit, spot, blow)
        except _Critical:
            return None
        lost = part.less(self._read(unit, spot))
        self._write(unit, spot, self._read(self._target, spot))
        if not (isinstance(unit, PaperTarget) or isinstance(self._target, PaperTarget)):
            self._forget_what_cannot_matter(unit, self._target)
        return lost, tuple(each.after for each in battle.units.changes() if each.after) or rest

    def _alike(self, label: str, total: int) -> Hashable:
        if label == "critical" and not self._special:
            figures, tables = self._battle.rules.criticals, self._battle.rules.vehicles.criticals
            hits = figures.hits.at(total, 0) > 0 or total >= figures.blows_off
            finds_system = tables.kind == "by-location" and total >= tables.lowest
            return hits, total >= figures.fighter, finds_system
        decisive = label in _DECISIVE or (label == "motive" and self._afloat)
        return total if decisive else None

    def _place(self, spot: Spot) -> str:
        """The location that takes a hit on this spot."""
        inward = isinstance(self._target, Mech) and self._target.first_intact(spot.location)
        return inward or spot.location

    def _read(self, unit: Target, spot: Spot) -> _Part:
        if isinstance(unit, PaperTarget):
            return _Part()
        place = self._place(spot)
        wounds = unit.wounds if isinstance(unit, Mech) and place == "HD" else 0
        face, chipped = (
            spot.armor_of(place),
            isinstance(unit, Mech) and place in unit.chipped_structure,
        )
        points = unit.armor[face], unit.structure.get(place, 0)
        return _Part(*points, wounds, face in unit.chipped_armor, chipped)

    def _write(self, unit: Target, spot: Spot, part: _Part) -> None:
        if isinstance(unit, PaperTarget):
            return
        place = self._place(spot)
        unit.armor[spot.armor_of(place)] = part.armor
        if place in unit.structure:
            unit.structure[place] = part.structure
        if isinstance(unit, Mech) and place == "HD":
            unit.wounds = part.wounds
        set_chipped(unit.chipped_armor, spot.armor_of(place), chipped=bool(part.armor_chipped))
        if isinstance(unit, Mech):
            set_chipped(unit.chipped_structure, place, chipped=bool(part.structure_chipped))

    def _forget_what_cannot_matter(self, unit: Unit, was: Unit) -> None:
        unit.phase = was.phase
        if isinstance(unit, Vehicle) and isinstance(was, Vehicle) and not unit.airborne:
            unit.motive_penalties, unit.turret_locked = was.motive_penalties, was.turret_locked
            if not self._afloat:
                unit.mp_lost, unit.immobilized = was.mp_lost, was.immobilized
