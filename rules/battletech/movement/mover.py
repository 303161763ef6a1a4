"""A unit about to move, with what its team knows of the others."""

from collections import defaultdict
from functools import cached_property

from rules.audience import Viewer
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.ground import Terrain
from rules.battletech.movement.boosts import Boost, bars_boost
from rules.battletech.movement.costs.ground import entry_mp, has_paving
from rules.battletech.movement.costs.places import Place, footing
from rules.battletech.movement.mobility import Mobility, mobility_of
from rules.battletech.movement.step_costs import Position
from rules.battletech.state import passengers
from rules.battletech.state.battle import Battle
from rules.battletech.state.stacking import company
from rules.battletech.units import Unit
from rules.battletech.units.base import Modifiers
from rules.battletech.units.this_turn import Mode, ThisTurn


class Mover:
    """A passenger counts as set down beside its carrier. Nothing here changes the battle."""

    def __init__(
        self, battle: Battle, unit: Unit, boarding: Unit | None = None, boost: Boost | None = None
    ) -> None:
        if boost and (refusal := bars_boost(battle, unit, boost)):
            raise refusal
        self.battle, self.boarding, self.boost = battle, boarding, boost
        self.gets_off = unit.aboard
        self.unit = passengers.as_it_sets_out(battle, unit, boarding)
        self.start = Position.of(self.unit)
        self._mobilities: dict[Mode, Mobility] = {}

    def mobility(self, mode: Mode) -> Mobility:
        if mode not in self._mobilities:
            depth = self.battle.board.depth_under(self.unit)
            engaging = self.boost.devices if self.boost else ()
            self._mobilities[mode] = mobility_of(
                self.battle.rules, self.unit, mode, depth, engaging
            )
        return self._mobilities[mode]

    @property
    def must_run(self) -> bool:
        """A boosted move is a run, and so is the rest of a run."""
        return self.boost is not None or self.unit.turn.mode is Mode.RUN

    @property
    def viewer(self) -> Viewer:
        """A referee who moves a team's unit does so with that team's knowledge."""
        actor, team = self.battle.game.actor, self.unit.team
        return Viewer(actor.player, team) if actor.sees_all and team else actor

    @cached_property
    def others(self) -> dict[Hex, list[Unit]]:
        """Those that it knows of, by hex."""
        found = defaultdict(list)
        for other in self.battle.units.seen_by(self.viewer):
            if other.hex and other.id != self.unit.id:
                found[other.hex].append(other)
        return dict(found)

    def meets(self, place: Place | None) -> list[Unit]:
        if place is None or place.hex not in self.others:
            return []
        board = self.battle.board
        level = footing(self.mobility(Mode.WALK), place, board.ground(place.hex))
        return company(board, self.unit, place.hex, level, self.others[place.hex])

    def modifier_earned(self, mode: Mode, hexes: int, elevation: int) -> int:
        """What such a move adds to attacks on the unit, beyond what it has standing still."""
        moved, rules = self._after(mode, hexes, elevation), self.battle.rules
        return _total(moved.target_modifiers(rules)) - self._modifier_at_rest

    def modifier_incurred(self, mode: Mode) -> int:
        """What it adds to the unit's own attacks."""
        return _total(self._after(mode).movement_modifiers(self.battle.rules))

    @cached_property
    def _modifier_at_rest(self) -> int:
        return _total(self._after(None).target_modifiers(self.battle.rules))

    def _after(self, mode: Mode | None, hexes: int = 0, elevation: int = 0) -> Unit:
        turn = ThisTurn(mode=mode, hexes=hexes)
        return self.unit.model_copy(update={"turn": turn, "elevation": elevation})


def _total(modifiers: Modifiers) -> int:
    return sum(modifier for _, modifier in modifiers)


def stranded_by(battle: Battle, unit: Unit) -> Terrain | None:
    """The terrain that a unit was put in by hand, and could not have entered."""
    place, ground = Position.of(unit).place, battle.board.ground(unit.hex)
    if place is None or unit.airborne:
        return None
    mobility = mobility_of(battle.rules, unit, Mode.WALK)
    cost = entry_mp(battle.rules, mobility, place, ground, paved=has_paving(ground))
    return cost if isinstance(cost, Terrain) else None
