"""What a move risks, as far as the unit's team knows."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from rules.audience import Viewer
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.minefields import known_minefields
from rules.battletech.movement.costs.places import Illegal, on_deck
from rules.battletech.movement.hazards import (
    Hazard,
    HazardKind,
    hazards_at_the_end,
    hazards_at_the_start,
    hazards_of,
    hazards_of_landing,
)
from rules.battletech.movement.mobility import Mobility
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.planning import MovePlan
from rules.battletech.movement.step_costs import MoveStep, Position, Walk, step


class Peril(StrEnum):
    """A risk that no piloting roll averts."""

    MINES = "mines"
    FIRE = "fire"
    COLLAPSE = "collapse"


# How many piloting rolls a way would rather make than meet each.
_DREAD = {Peril.FIRE: 2, Peril.MINES: 3, Peril.COLLAPSE: 5}
_ON_LEAVING = (HazardKind.SKID, HazardKind.SIDESLIP, HazardKind.LEAVING_BUILDING)


class Risk(NamedTuple):
    hex: Hex | None
    what: Hazard | Peril


class Foresight:
    """Spots the risks for one unit."""

    def __init__(self, mover: Mover, viewer: Viewer | None = None) -> None:
        self._viewer = viewer or mover.viewer
        self._mover, self._battle, self._board = mover, mover.battle, mover.battle.board

    def risks_of(self, plan: MovePlan) -> tuple[Risk, ...]:
        unit = self._mover.unit
        first = hazards_at_the_start(self._battle.rules, unit, plan.steps)
        rules, mode, entered = self._battle.rules, plan.order.mode, bool(plan.hexes)
        last = hazards_at_the_end(rules, unit, mode, entered=entered) if plan.mp else ()
        landing = hazards_of_landing(rules, unit, plan.mobility)
        return (
            *(Risk(plan.start.hex, hazard) for hazard in first),
            *(risk for each in plan.steps for risk in self._of_step(plan.mobility, each)),
            *(Risk(plan.end.hex, hazard) for hazard in landing),
            *(Risk(plan.end.hex, hazard) for hazard in last if not plan.mobility.swims),
        )

    def danger(self, mobility: Mobility, start: Position, walk: Walk) -> int:
        taken = step(self._board, mobility, start, walk)
        assert not isinstance(taken, Illegal)
        return weight(self._of_step(mobility, taken))

    def _of_step(self, mobility: Mobility, taken: MoveStep) -> list[Risk]:
        risks = [
            Risk((taken.start if hazard.kind in _ON_LEAVING else taken.end).hex, hazard)
            for hazard in hazards_of(self._board, mobility, taken)
        ]
        end = taken.end
        if taken.exposed and end.hex:
            scorched = end.elevation <= self._battle.rules.fire.reach
            met = {
                Peril.MINES: end.hex in self._mines and not end.elevation,
                Peril.FIRE: end.hex in self._fires and scorched,
                Peril.COLLAPSE: self._gives_way(end),
            }
            risks += [Risk(end.hex, peril) for peril, is_there in met.items() if is_there]
        return risks

    @cached_property
    def _mines(self) -> set[Hex]:
        return set(known_minefields(self._battle, self._viewer))

    @cached_property
    def _fires(self) -> set[Hex]:
        return set() if self._mover.unit.fireproof else set(self._board.fires())

    def _gives_way(self, end: Position) -> bool:
        ground, place = self._board.ground(end.hex), end.place
        if end.elevation or place is None:
            return False
        if ground.bridge and on_deck(place, ground):
            cf = ground.bridge.cf
        elif ground.building and end.story:
            cf = ground.building.cf
        else:
            return False
        others = (unit for unit in self._mover.meets(place) if self._viewer.sees(unit.audience))
        return sum(unit.design.tons for unit in (self._mover.unit, *others)) > cf


def weight(risks: Iterable[Risk]) -> int:
    return sum(_DREAD[what] if isinstance(what, Peril) else 1 + what.certain for _, what in risks)
