"""The search for ways over the ground or through the air, cheapest first.

Every cost comes from `costs`, as those of a plan do. What is found is handed on as legs, so the
plan of the move checks it all again.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import Ground
from rules.battletech.movement.costs import flight, ground
from rules.battletech.movement.costs.places import Crossing, Illegal, Place, neighbors
from rules.battletech.movement.mobility import Mobility
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Leg
from rules.battletech.movement.paths import MAX_PATH_HEXES
from rules.battletech.movement.step_costs import Position, Walk
from rules.battletech.state import stacking
from rules.battletech.units.base import Mode

MOST_TRAILS = 5000  # that one search follows, which bounds its time

# The search knows a direction by its index here.
_DIRECTIONS = tuple(Direction)
_TURNS = [[(one.turns_to(other), n) for n, other in enumerate(Direction)] for one in Direction]
_FREE_TURNS = [(0, n) for n in range(len(Direction))]

Danger = Callable[[Position, Walk], int]


class Exit(NamedTuple):
    """One way out of a place."""

    crossing: Crossing
    on_top: bool | None = None
    rise: int = 0  # levels to go up or down first


@dataclass(slots=True)
class Trail:
    """A way as far as one place."""

    place: Place
    facing: int
    mp: int
    hexes: int  # that count toward its modifier
    on_road: bool  # all the way, so that it has the bonus
    danger: int = 0
    before: "Trail | None" = None
    exit: Exit | None = None
    backing: bool = False
    length: int = 0
    last: bool = False  # it can go no further

    def legs(self) -> tuple[Leg, ...]:
        legs: list[Leg] = []
        trail = self
        while trail.before and trail.exit:
            if trail.place.hex != trail.before.place.hex:
                facing = _DIRECTIONS[trail.facing]
                legs.append(Leg(facing, trail.place.hex, trail.backing, trail.exit.on_top))
            if trail.exit.rise:
                legs.append(Leg(_DIRECTIONS[trail.before.facing], rise=trail.exit.rise))
            trail = trail.before
        return tuple(reversed(legs))


class Exits:
    """The ways out of each place for one unit. They are the same at a walk and at a run."""

    def __init__(self, mover: Mover) -> None:
        self.mover, self._board = mover, mover.battle.board
        self._mobility, self._rules = mover.mobility(Mode.WALK), mover.battle.rules
        self._last = self._board.last
        self.ground: Callable[[Hex], Ground] = cache(self._board.ground)
        self._known: dict[tuple[Place, int], tuple[Exit, ...]] = {}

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
        hex_, heading = neighbors(place.hex)[direction], _DIRECTIONS[direction]
        if not (0 < hex_.column <= self._last.column and 0 < hex_.row <= self._last.row):
            return ()
        here, there = self.ground(place.hex), self.ground(hex_)
        if place.elevation or self._mobility.moves_only_aloft:
            return self._by_air(place, here, heading, hex_, there)
        rules, mobility = self._rules, self._mobility
        usual = ground.cross(rules, mobility, place, here, heading, hex_, there)
        exits: tuple[Exit, ...] = () if isinstance(usual, Illegal) else (Exit(usual),)
        for on_top in (True, False) if there.building or there.bridge else ():
            other = ground.cross(rules, mobility, place, here, heading, hex_, there, on_top)
            if isinstance(other, Crossing) and other != usual:
                exits += (Exit(other, on_top),)
        return exits

    def _by_air(
        self, place: Place, here: Ground, heading: Direction, hex_: Hex, there: Ground
    ) -> tuple[Exit, ...]:
        """A flyer climbs only as far as it must, and comes down only where its move ends."""
        rules, mobility = self._rules, self._mobility
        elevation = flight.elevation_to_enter(rules, mobility, place, here, heading, there)
        climb = flight.climb(rules, mobility, place, here, elevation)
        if isinstance(climb, Illegal):
            return ()
        crossing = flight.cross(rules, mobility, climb.place, here, heading, hex_, there)
        if isinstance(crossing, Illegal):
            return ()
        return (Exit(Crossing(crossing.place, climb.mp + crossing.mp), rise=climb.mp),)


class Search:
    """The trails of one gait. With `danger` the safest come first, and then the cheapest."""

    def __init__(
        self,
        exits: Exits,
        mobility: Mobility,
        *,
        goal: Hex | None = None,
        danger: Danger | None = None,
        within_mp: bool = True,
    ) -> None:
        self._exits, self._mover, self._mobility = exits, exits.mover, mobility
        self._danger = danger
        self._left = cache(goal.distance) if goal else None
        spent, allowance = self._mover.unit.turn.mp, mobility.allowance
        self._budget = allowance - spent if within_mp and allowance is not None else 10**6
        fresh = bool(allowance) and not spent
        self._bonus = mobility.road_bonus if fresh else 0
        self._runs = mobility.mode is Mode.RUN
        self._minimum_move = self._runs and fresh and not self._mover.start.prone
        self._backs = within_mp and not (self._runs or mobility.turns_free)
        self._cheapest: dict[tuple[Place, int, bool], int] = {}
        self._queue: list[tuple[int, int, int, int, int, Trail]] = []
        self._serial = count()
        self.cut_short = False

    def __iter__(self) -> Iterator[Trail]:
        if first := self._first():
            self._add(first)
        queue, cheapest, followed = self._queue, self._cheapest, 0
        faces = not self._mobility.turns_free
        while queue:
            trail = heappop(queue)[-1]
            key = trail.place, trail.facing * faces, trail.on_road
            if key in cheapest and cheapest[key] <= trail.mp:
                continue
            cheapest[key] = trail.mp
            if (followed := followed + 1) > MOST_TRAILS:
                self.cut_short = True
                return
            yield trail
            if not trail.last and trail.length < MAX_PATH_HEXES and not self._is_halted(trail):
                self._extend(trail)

    def estimate(self, trail: Trail) -> int:
        """The least that a way to the goal by this trail can cost."""
        return trail.mp + self._left(trail.place.hex) if self._left else trail.mp

    def _first(self) -> Trail | None:
        start, mech = self._mover.start, self._mobility.mech
        if not start.place or (start.prone and mech and mech.lacks_to_stand):
            return None
        mp = mech.standing_mp if start.prone and mech else 0
        facing = _DIRECTIONS.index(start.facing)
        return Trail(start.place, facing, mp, start.hexes, on_road=self._bonus > 0)

    def _is_halted(self, trail: Trail) -> bool:
        mover = self._mover
        if trail.place.hex not in mover.others or trail.place.hex == mover.start.hex:
            return False
        return stacking.halted_by(mover.unit, mover.meets(trail.place)) is not None

    def _extend(self, trail: Trail) -> None:
        place, first, toward = trail.place, trail.before is None, self._exits.toward
        free = self._mobility.turns_free or (first and self._mover.start.prone)
        paving = trail.on_road and ground.has_paving(self._exits.ground(place.hex))
        spare = self._budget + trail.on_road * self._bonus - trail.mp
        for turns, facing in _FREE_TURNS if free else _TURNS[trail.facing]:
            if turns >= spare:
                continue
            on_road = trail.on_road and (paving or not turns)
            for exit_ in toward(place, facing):
                self._follow(trail, turns, facing, exit_, on_road=on_road)
            for exit_ in toward(place, (facing + 3) % 6) if self._backs else ():
                if not exit_.crossing.levels:
                    self._follow(trail, turns, facing, exit_, on_road=on_road, backing=True)
        if self._mobility.troops:
            for exit_ in self._exits.stairs(place):
                self._follow(trail, 0, trail.facing, exit_, on_road=False)

    def _follow(
        self,
        trail: Trail,
        turns: int,
        facing: int,
        exit_: Exit,
        *,
        on_road: bool,
        backing: bool = False,
    ) -> None:
        place, cost, _, paved, wades = exit_.crossing
        mp, on_road = trail.mp + turns + cost, on_road and paved
        least = mp + self._left(place.hex) if self._left else mp
        last = least > self._budget + on_road * self._bonus or (wades and self._runs)
        if last and not (self._minimum_move and mp == cost and not exit_.rise):
            return
        known = self._cheapest.get((place, facing, on_road))
        if known is not None and known <= mp:
            return
        hexes, danger = trail.hexes, trail.danger
        if place.hex != trail.place.hex:
            hexes = hexes + 1 if backing == trail.backing else 1
            if self._danger:
                walk = Walk(place.hex, backing, exit_.on_top)
                danger += self._danger(self._position(trail, facing, exit_), walk)
        length = trail.length + 1
        self._add(
            Trail(place, facing, mp, hexes, on_road, danger, trail, exit_, backing, length, last)
        )

    def _add(self, trail: Trail) -> None:
        """Of two that cost the same, the one with more hexes earns the better modifier."""
        rank = trail.danger, self.estimate(trail), trail.mp, -trail.hexes
        heappush(self._queue, (*rank, next(self._serial), trail))

    def _position(self, trail: Trail, facing: int, exit_: Exit) -> Position:
        """Where a unit is when it has turned and climbed, and is about to take an exit."""
        place = trail.place
        if exit_.rise:
            here = self._exits.ground(place.hex)
            place = Place(place.hex, flight.height(self._mobility, place, here) + exit_.rise)
        start, heading = self._mover.start, None
        if trail.before:
            heading = _DIRECTIONS[(trail.facing + 3 * trail.backing) % 6]
        elif not start.prone:
            heading = start.heading
        at = Position(place.hex, _DIRECTIONS[facing], hexes=trail.hexes, heading=heading)
        return at.at(place)._replace(backing=trail.backing)
