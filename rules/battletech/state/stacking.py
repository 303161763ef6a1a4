"""How many units one hex holds, and who may pass whom."""

from collections.abc import Iterable, Sequence

from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import friendly
from rules.battletech.state.board import Board
from rules.battletech.units import Unit
from rules.seats import same_team

MOST_OF_A_SIDE = 2


def company(board: Board, unit: Unit, hex_: Hex, footing: int, among: Iterable[Unit]) -> list[Unit]:
    """Those that a unit would meet in a hex at that level. Wrecks are in nobody's way."""
    return [
        other
        for other in among
        if other.hex == hex_
        and other.id != unit.id
        and not other.destroyed
        and -unit.stature < footing - board.footing(other) < other.stature
    ]


def crowded_by(unit: Unit, others: Sequence[Unit]) -> Unit | None:
    """The one among its `company` that leaves a unit no room to stay."""
    mechs = (other for other in others if other.kind is unit.kind is Kind.MECH)
    if mech := next(mechs, None):
        return mech
    side = [o for o in others if not unit.team or same_team(o.team, unit.team)]
    most = MOST_OF_A_SIDE if unit.team else 2 * MOST_OF_A_SIDE  # without teams, sides are unknown
    return side[-1] if len(side) >= most else None


def halted_by(unit: Unit, others: Sequence[Unit]) -> Unit | None:
    """The enemy among its `company` that a unit cannot go on past."""
    trodden = INFANTRY_KINDS if unit.kind is Kind.MECH else ()
    enemies = (other for other in others if not friendly(unit.team, other.team))
    return next((enemy for enemy in enemies if enemy.kind not in trodden), None)
