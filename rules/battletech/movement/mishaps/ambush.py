"""Hidden enemies on a planned path. A plan knows nothing of them, so they only cut it short."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.battletech.movement.costs.places import footing, neighbors
from rules.battletech.movement.mishaps.meeting import lies_in_wait
from rules.battletech.movement.mobility import Mobility
from rules.battletech.movement.step_costs import Jump, MoveStep, Position, step
from rules.battletech.state.battle import Battle
from rules.battletech.state.stacking import company, crowded_by, halted_by
from rules.battletech.units import Unit


class Ambush(NamedTuple):
    steps: Sequence[MoveStep]  # that the unit takes, in place of those planned
    enemies: list[Unit]  # that it finds, if it gets that far


def find_ambush(
    battle: Battle, unit: Unit, mobility: Mobility, steps: Sequence[MoveStep]
) -> Ambush | None:
    """The first that would end the move. This reveals nobody and changes nothing."""
    return _Traffic(battle, unit, mobility).ambush(steps)


class _Traffic:
    """Those that one unit would really meet on its way."""

    def __init__(self, battle: Battle, unit: Unit, mobility: Mobility) -> None:
        self._battle, self._unit, self._mobility = battle, unit, mobility

    def ambush(self, steps: Sequence[MoveStep]) -> Ambush | None:
        travel = [n for n, each in enumerate(steps) if each.end.place != each.start.place]
        for n in travel:
            at = steps[n].end
            enemies = self._hidden(at)
            halts = halted_by(self._unit, enemies)
            if enemies and (halts or n == travel[-1]) and not self._has_room(at):
                is_jump = isinstance(steps[n].action, Jump)
                return self._land_short(steps[n]) if is_jump else self._stop_short(steps[:n], at)
            if halts:
                return Ambush(steps[: n + 1], enemies)
        return None

    def _hidden(self, at: Position) -> list[Unit]:
        return [each for each in self._company(at) if lies_in_wait(self._battle, each, self._unit)]

    def _stop_short(self, before: Sequence[MoveStep], barred: Position) -> Ambush:
        """In the last hex that has room for it."""
        while before and not self._has_room(before[-1].end):
            before = before[:-1]
        return Ambush(before, self._hidden(barred))

    def _land_short(self, jump: MoveStep) -> Ambush:
        """Next to the landing, as near to the start as it can. Failing that, it stays."""
        origin, landing, enemies = jump.start.hex, jump.end.hex, self._hidden(jump.end)
        assert landing
        for hex_ in sorted(neighbors(landing), key=origin.distance) if origin else ():
            if hex_ == origin:
                break
            short = step(
                self._battle.board, self._mobility, jump.start, Jump(hex_, jump.end.facing)
            )
            if isinstance(short, MoveStep) and short.mp <= jump.mp:
                enemies += self._hidden(short.end)
                if self._has_room(short.end):
                    return Ambush([short], enemies)
        return Ambush([], enemies)

    def _has_room(self, at: Position) -> bool:
        return crowded_by(self._unit, self._company(at)) is None

    def _company(self, at: Position) -> list[Unit]:
        if at.place is None:
            return []
        board, hex_ = self._battle.board, at.place.hex
        level = footing(self._mobility, at.place, board.ground(hex_))
        return company(board, self._unit, hex_, level, self._battle.units.values())
