"""How far each hex is from a goal by the way that a unit would have to take, over many turns."""

from collections.abc import Collection
from functools import cache
from heapq import heappop, heappush

from rules.battletech.computer.estimates import heading, perils
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.costs.places import Place, neighbors
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.ways.exits import DIRECTIONS, Exits
from rules.battletech.units.this_turn import Mode

_BARRED = 40  # a step that cannot be taken, so that a unit still gets as near as it can
_PERIL = 4  # the detour that is worth making round mines, a fire or a wall
_HOP = 2  # a step that jets can make
_LEAST_JETS = 2
_A_TURN = 0.7  # less than a step, or a unit would rather turn than go on
_LOOKS_BACK = 3  # MP beyond the unit's own hex


class Route:
    """It spreads from the goal toward the unit, and stops a little beyond it."""

    def __init__(self, mover: Mover, goal: Collection[Hex]) -> None:
        battle = mover.battle
        self._goal, self._board, self._exits = goal, battle.board, Exits(mover)
        self._mobility = mover.mobility(Mode.WALK)
        self._perils = perils(battle)
        self._found: dict[Hex, tuple[int, Direction | None]] = {}
        self._furthest = 0
        if mover.start.hex and not self._mobility.moves_only_aloft:
            self._spread(mover.start.hex, mover.unit.running_mp(battle.rules))

    def mp_from(self, hex_: Hex, facing: Direction | None = None) -> float:
        mp, onward = self._found.get(hex_) or self._as_the_crow_flies(hex_)
        turns = facing.turns_to(onward) if facing and onward else 0
        return mp if self._mobility.turns_free else mp + turns * _A_TURN

    def onward(self, hex_: Hex) -> Direction | None:
        return (self._found.get(hex_) or self._as_the_crow_flies(hex_))[1]

    def _as_the_crow_flies(self, hex_: Hex) -> tuple[int, Direction]:
        nearest = min(self._goal, key=hex_.distance)
        return max(hex_.distance(nearest), self._furthest + 1), heading(hex_, nearest)

    def _spread(self, start: Hex, reach: int) -> None:
        found, last = self._found, self._board.last

        @cache
        def beyond_reach(hex_: Hex) -> int:
            return max(0, start.distance(hex_) - reach)

        queue = sorted((beyond_reach(hex_), 0, hex_, -1) for hex_ in self._goal)
        while queue:
            least, mp, hex_, way = heappop(queue)
            if hex_ in found:
                continue
            if start in found and least > found[start][0] + _LOOKS_BACK:
                return
            found[hex_], self._furthest = (mp, DIRECTIONS[way] if way >= 0 else None), least
            for side, before in enumerate(neighbors(hex_)):
                if before not in found and 0 < before[0] <= last[0] and 0 < before[1] <= last[1]:
                    back = (side + 3) % 6
                    cost = mp + self._step(before, back, hex_)
                    heappush(queue, (cost + beyond_reach(before), cost, before, back))

    def _step(self, start: Hex, direction: int, end: Hex) -> int:
        exits, mobility = self._exits.toward(Place(start), direction), self._mobility
        mp, there = exits[0].crossing.mp if exits else _BARRED, self._exits.ground(end)
        if mp > _HOP and mobility.jump_mp >= _LEAST_JETS and not there.depth:
            mp = _HOP if there.level - self._exits.ground(start).level <= mobility.jump_mp else mp
        return mp + _PERIL * bool(end in self._perils or (there.building and not mobility.troops))
