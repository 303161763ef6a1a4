"""Forced withdrawal: from the turn after it is crippled, a unit must head for its edge."""

from collections.abc import Iterator

from rules.battletech.damage.crippling import Crippling, crippled_by, owes_roll_for_torso
from rules.battletech.damage.piloting_rolls import piloting_number
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind, CheckRolled, UnitStep
from rules.battletech.turn.deployment import edge_of
from rules.battletech.turn.postings import posting_of
from rules.battletech.units import Mech, Unit


class MustWithdraw(UnitStep):
    cause: Crippling
    edge: Edge


class NoNearerHome(UnitStep):
    edge: Edge


def retreat_of(battle: Battle, team: str | None) -> Edge | None:
    return posting_of(battle, team).retreats_by or edge_of(battle, team)


def must_leave_by(battle: Battle, unit: Unit) -> Edge | None:
    is_due = unit.withdrawing and _is_bound(battle, unit)
    return retreat_of(battle, unit.team) if is_due else None


def take_stock(battle: Battle, unit: Unit) -> None:
    """In the End Phase."""
    is_bound, knew = _is_bound(battle, unit), unit.withdrawing
    if is_bound and isinstance(unit, Mech) and owes_roll_for_torso(battle.rules, unit):
        check = battle.check("crippling", piloting_number(battle, unit), unit)
        battle.report.add(CheckRolled(unit.ref, CheckKind.FIGHTING_ON, check))
        unit.bore_torso_loss = check.passed
    unit.withdrawing = is_bound and crippled_by(battle.rules, unit) is not None
    if not knew and (order := _order_to(battle, unit)):
        battle.report.add(order)
        battle.cite("withdrawal.forced")


def withdrawals(battle: Battle) -> Iterator[MustWithdraw]:
    """Those that the actor knows of."""
    units = battle.roster().values() if battle.rules.withdrawal.forced else ()
    return filter(None, (_order_to(battle, unit) for unit in units))


def warn_if_no_nearer(battle: Battle, unit: Unit, start: Hex | None) -> None:
    """It may have had no better way, so the table is told and nothing is refused."""
    edge, last = must_leave_by(battle, unit), battle.board.last
    if edge and start and unit.hex and edge.depth_of(unit.hex, last) >= edge.depth_of(start, last):
        battle.report.add(NoNearerHome(unit.ref, edge))


def _order_to(battle: Battle, unit: Unit) -> MustWithdraw | None:
    edge = must_leave_by(battle, unit)
    cause = edge and crippled_by(battle.rules, unit)
    return MustWithdraw(unit.ref, cause, edge) if edge and cause else None


def _is_bound(battle: Battle, unit: Unit) -> bool:
    if not battle.rules.withdrawal.forced or unit.destroyed or unit.offboard:
        return False
    return not posting_of(battle, unit.team).stands_fast
