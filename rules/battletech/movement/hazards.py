"""The rolls that a step of a move calls for. Nothing here rolls a die or reads a secret."""

from typing import NamedTuple

from rules.battletech.movement.mobility import Mobility
from rules.battletech.movement.step_costs import MoveStep, Stand, Walk
from rules.battletech.state.board import Board


class Hazard(NamedTuple):
    """A piloting or driving roll."""

    cause: str = ""
    modifier: int = 0


def hazards_of(board: Board, mobility: Mobility, step: MoveStep) -> tuple[Hazard, ...]:
    """In the order in which they are rolled."""
    if not mobility.mech:
        return ()
    if isinstance(step.action, Stand):
        return (Hazard(),) if mobility.mech.rolls_to_stand else ()
    if not isinstance(step.action, Walk):
        return ()
    figures = {each: board.rules.terrain[each] for each in board.ground(step.enters).terrain}
    return tuple(
        Hazard(terrain, each.piloting)
        for terrain, each in figures.items()
        if each.piloting is not None
    )
