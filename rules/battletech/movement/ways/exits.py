"""The ways out of a place. Their costs come from `costs`, as those of a plan do."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count
from typing import NamedTuple

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import Ground
from rules.battletech.movement.costs import flight, ground
from rules.battletech.movement.costs.places import Crossing, Illegal, Place, neighbors
from rules.battletech.movement.mover import Mover
from rules.battletech.units.this_turn import Mode

DIRECTIONS = tuple(Direction)  # a search knows each by its index here


class Exit(NamedTuple):
    """One way out of a place."""

    crossing: Crossing
    on_top: bool | None = None
    rise: int = 0  # levels to go up or down first


class Exits:
    """The ways out of each place for one unit. They are the same at a walk and at a run."""

    def __init__(self, mover: Mover, *, takes_off: bool = False) -> None:
        """One that could go by ground or by air flies only if it is aloft, or `takes_off`."""
        self.mover, self._board = mover, mover.battle.board
        self._mobility, self._rules = mover.mobility(Mode.WALK), mover.battle.rules
        self._last = self._board.last
        self._aloft = self._mobility.moves_only_aloft or (takes_off and self._mobility.flies)
        self.ground: Callable[[Hex], Ground] = cache(self._board.ground)
        self._known: dict[tuple[Place, int], tuple[Exit, ...]] = {}
        self._between: dict[tuple[int, int], Crossing | Illegal] = {}  # by the ids of two grounds

    def toward(self, place: Place, direction: int) -> tuple[Exit, ...]:
        exits = self._known.get((place, direction))
        if exits is None:
            exits = self._known[place, direction] = self._work_out(place, direction)
        return exits

    def stairs(self, place: Place) -> Iterator[Exit]:
        here = self.ground(place.hex)
        for rise in (1, -1):
            crossing = ground.take_stairs(self._mobility, place, here, place.story + rise)
            if isinstance(crossing, Crossing):
                yield Exit(crossing, rise=rise)

    def _work_out(self, place: Place, direction: int) -> tuple[Exit, ...]:
        hex_, heading = neighbors(place.hex)[direction], DIRECTIONS[direction]
        if not (0 < hex_.column <= self._last.column and 0 < hex_.row <= self._last.row):
            return ()
        here, there = self.ground(place.hex), self.ground(hex_)
        if place.elevation or self._aloft:
            return self._by_air(place, here, heading, hex_, there)
        if ground.has_structures(here) or ground.has_structures(there):
            return self._by_structures(place, here, heading, hex_, there)
        # A map has few different grounds, and between most the direction makes no difference.
        pair = id(here), id(there)
        like = self._between.get(pair)
        if like is None:
            like = ground.cross(self._rules, self._mobility, place, here, heading, hex_, there)
            self._between[pair] = like
        return (Exit(Crossing(Place(hex_), *like[1:])),) if isinstance(like, Crossing) else ()

    def _by_structures(
        self, place: Place, here: Ground, heading: Direction, hex_: Hex, there: Ground
    ) -> tuple[Exit, ...]:
        rules, mobility = self._rules, self._mobility
        usual = ground.cross(rules, mobility, place, here, heading, hex_, there)
        exits: tuple[Exit, ...] = () if isinstance(usual, Illegal) else (Exit(usual),)
        for on_top in (True, False) if there.built else ():
            other = ground.cross(rules, mobility, place, here, heading, hex_, there, on_top)
            if isinstance(other, Crossing) and other != usual:
                exits += (Exit(other, on_top),)
        return exits

    def _by_air(
        self, place: Place, here: Ground, heading: Direction, hex_: Hex, there: Ground
    ) -> tuple[Exit, ...]:
        """A flyer climbs only as far as it must, to clear the ground or any unit in its way."""
        rules, mobility, exits = self._rules, self._mobility, []
        lowest = flight.elevation_to_enter(rules, mobility, place, here, heading, there)
        for elevation in count(lowest):
            climb = flight.climb(rules, mobility, place, here, elevation)
            if isinstance(climb, Illegal):
                break
            crossing = flight.cross(rules, mobility, climb.place, here, heading, hex_, there)
            if isinstance(crossing, Illegal):
                break
            exits.append(Exit(Crossing(crossing.place, climb.mp + crossing.mp), rise=climb.mp))
            if not self.mover.meets(crossing.place):
                break
        return tuple(exits)
