"""Whether a move keeps to its gait and its MP."""

from rules.battletech.movement.planning import MovePlan
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit, Vehicle
from rules.battletech.units.base import Mode
from rules.report import Caution


def warn_of_bent_rules(battle: Battle, unit: Unit, plan: MovePlan, mp: int) -> None:
    mode, allowance = plan.order.mode, plan.mobility.allowance
    if mp and allowance is not None and unit.turn.mp > allowance:
        spent = f"{unit.name} has spent {unit.turn.mp} MP this turn"
        battle.report.add(Caution(f"{spent}, and has {allowance} to {mode} with."))
    if isinstance(unit, Vehicle) and mode is Mode.RUN and unit.cruises_only(battle.turn):
        battle.report.add(Caution(f"{unit.name} is held to cruising speed by a critical hit."))
