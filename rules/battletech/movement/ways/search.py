"""The search for ways over the ground or through the air, cheapest first.

What is found is handed on as legs, so the plan of the move checks it all again.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from heapq import heappop, heappush
from itertools import count

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.costs import flight, ground
from rules.battletech.movement.costs.places import Place
from rules.battletech.movement.mobility import Mobility
from rules.battletech.movement.orders import Leg
from rules.battletech.movement.paths import MAX_PATH_HEXES
from rules.battletech.movement.step_costs import Position, Walk
from rules.battletech.movement.ways.exits import DIRECTIONS, Exit, Exits
from rules.battletech.state import stacking
from rules.battletech.units.this_turn import Mode

MOST_TRAILS = 3000  # that one search follows, which bounds its time

# The MP to turn to each facing, and the facing.
_TURNS = [[(one.turns_to(other), n) for n, other in enumerate(Direction)] for one in Direction]
_FREE_TURNS = [(0, n) for n in range(len(Direction))]
_MP = 1000  # in a price, where it outweighs any count of hexes
_NEVER = _MP * _MP

Danger = Callable[[Position, Walk], int]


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
                facing = DIRECTIONS[trail.facing]
                legs.append(Leg(facing, trail.place.hex, trail.backing, trail.exit.on_top))
            if trail.exit.rise:
                legs.append(Leg(DIRECTIONS[trail.before.facing], rise=trail.exit.rise))
            trail = trail.before
        return tuple(reversed(legs))


class Search:
    """The trails of one gait. With `danger` the safest come first, and then the cheapest."""

    def __init__(
        self,
        exits: Exits,
        mobility: Mobility,
        *,
        goal: Hex | None = None,
        danger: Danger | None = None,
        mp: int | None = None,
    ) -> None:
        """`mp` is what a way may cost, in place of what the unit has left."""
        self._exits, self._mover, self._mobility = exits, exits.mover, mobility
        self._danger = danger
        self._left = cache(goal.distance) if goal else None
        spent, allowance = self._mover.unit.turn.mp, mobility.allowance
        self._budget = (allowance or 0) - spent if mp is None else mp
        fresh = bool(allowance) and not spent
        self._bonus = mobility.road_bonus if fresh else 0
        self._runs = mobility.mode is Mode.RUN
        self._keeps_dry = self._runs and not mobility.runs_into_water
        self._minimum_move = self._runs and fresh and not self._mover.start.prone
        self._backs = mp is None and not (self._runs or mobility.turns_free)
        # A turn in a run may call for a roll, so there each heading is a case of its own.
        self._by_heading = bool(danger) and self._runs
        self._ready: dict[tuple[Place, bool, int], list[int]] = {}
        self._elevations: defaultdict[Hex, set[int]] = defaultdict(set)  # flown at, in each hex
        self._queue: list[tuple[int, int, int, int, Trail]] = []
        self._serial = count()
        self.cut_short = False

    def __iter__(self) -> Iterator[Trail]:
        if first := self._first():
            self._add(first)
        queue, followed = self._queue, 0
        while queue and followed < MOST_TRAILS:
            trail = heappop(queue)[-1]
            if trail.last:
                yield trail
            elif turns := self._turns_worth_making(trail):
                followed += 1
                yield trail
                if trail.length < MAX_PATH_HEXES and not self._is_halted(trail):
                    self._extend(trail, turns)
        self.cut_short = bool(queue)

    def estimate(self, trail: Trail) -> int:
        """The least that a way to the goal by this trail can cost."""
        return trail.mp + self._left(trail.place.hex) if self._left else trail.mp

    def _first(self) -> Trail | None:
        start, mech = self._mover.start, self._mobility.mech
        if not start.place or (start.prone and mech and mech.lacks_to_stand):
            return None
        mp = mech.standing_mp if start.prone and mech else 0
        facing = DIRECTIONS.index(start.facing)
        return Trail(start.place, facing, mp, start.hexes, on_road=self._bonus > 0)

    def _is_halted(self, trail: Trail) -> bool:
        mover = self._mover
        if trail.place.hex not in mover.others or trail.place.hex == mover.start.hex:
            return False
        return stacking.halted_by(mover.unit, mover.meets(trail.place)) is not None

    def _turns_worth_making(self, trail: Trail) -> list[tuple[int, int]]:
        """Each facing that no earlier trail was ready to leave by as cheaply, after its MP."""
        key = trail.place, trail.on_road, trail.facing * self._by_heading
        free = self._mobility.turns_free or (not trail.before and self._mover.start.prone)
        turns, price = _FREE_TURNS if free else _TURNS[trail.facing], _price(trail.mp, trail.hexes)
        ready = self._ready.get(key)
        if trail.place.elevation and trail.place.hex not in self._mover.others:
            ready = self._ready[key] = self._ready_aloft(trail.place, key[2])
        elif ready is None:
            self._ready[key] = [price + mp * _MP for mp, _ in turns]
            return turns
        worth = [turn for turn in turns if price + turn[0] * _MP < ready[turn[1]]]
        for mp, facing in worth:
            ready[facing] = price + mp * _MP
        return worth

    def _ready_aloft(self, place: Place, heading: int) -> list[int]:
        """An earlier trail at another elevation could have climbed or descended to this one."""
        ready, flown = [_NEVER] * len(DIRECTIONS), self._elevations[place.hex]
        for elevation in flown:
            other = self._ready.get((Place(place.hex, elevation), False, heading), ())
            levels = abs(elevation - place.elevation) * _MP
            for facing, price in enumerate(other):
                ready[facing] = min(ready[facing], price + levels)
        flown.add(place.elevation)
        return ready

    def _extend(self, trail: Trail, worth: list[tuple[int, int]]) -> None:
        place, toward = trail.place, self._exits.toward
        paving = trail.on_road and ground.has_paving(self._exits.ground(place.hex))
        spare = self._budget + trail.on_road * self._bonus - trail.mp
        for turns, facing in worth:
            if turns >= spare:
                continue
            on_road = trail.on_road and (paving or not turns)
            for exit_ in toward(place, facing):
                self._follow(trail, turns, facing, exit_, on_road=on_road)
            for exit_ in toward(place, (facing + 3) % 6) if self._backs else ():
                if not exit_.crossing.levels or self._mobility.backs_on_slopes:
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
        last = least > self._budget + on_road * self._bonus or (wades and self._keeps_dry)
        if last and not (self._minimum_move and mp == cost and not exit_.rise):
            return
        ready = self._ready.get((place, on_road, facing * self._by_heading))
        if ready and ready[facing] <= _price(mp, trail.hexes + 1):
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
        price, serial = _price(trail.mp, trail.hexes), next(self._serial)
        heappush(self._queue, (trail.danger, self.estimate(trail), price, serial, trail))

    def _position(self, trail: Trail, facing: int, exit_: Exit) -> Position:
        """Where a unit is when it has turned and climbed, and is about to take an exit."""
        place = trail.place
        if exit_.rise:
            here = self._exits.ground(place.hex)
            place = Place(place.hex, flight.height(self._mobility, place, here) + exit_.rise)
        start, heading = self._mover.start, None
        if trail.before:
            heading = DIRECTIONS[(trail.facing + 3 * trail.backing) % 6]
        elif not start.prone:
            heading = start.heading
        at = Position(place.hex, DIRECTIONS[facing], hexes=trail.hexes, heading=heading)
        return at.at(place)._replace(backing=trail.backing)


def _price(mp: int, hexes: int) -> int:
    """Of two ways that cost the same, the one with more hexes earns the better modifier."""
    return mp * _MP - hexes
