"""What firing a weapon does to the unit that carries it, apart from heat and jams."""

from rules.battletech.gunnery.shocks import feed_back
from rules.battletech.gunnery.shots import Shot
from rules.battletech.gunnery.steps import BurnedOut
from rules.battletech.state.battle import Battle
from rules.battletech.units import Mech, Unit
from rules.battletech.units.causes import OwedRoll, RollCause
from rules.battletech.units.conditions import Condition, ConditionKind
from rules.dice.checks import Check


def strain(battle: Battle, unit: Unit | None, shot: Shot, check: Check) -> None:
    figures, family = battle.rules.gunnery, shot.family
    if shot.charged and check.roll.total <= figures.capacitor.burns_out:
        battle.report.add(BurnedOut())
        if unit and shot.item is not None:
            unit.wreck(shot.item)
    if unit is None:
        return
    if family.recoils and isinstance(unit, Mech) and unit.turn.mode:
        modifier = figures.recoil.at(int(unit.design.tons), 0)
        unit.phase.owed.append(OwedRoll(RollCause.RECOIL, modifier=modifier))
    if family.shock and figures.shocks[family.shock].feedback:
        feed_back(battle, unit)
    if family.rests and shot.item is not None:
        following = battle.turn + 1
        unit.conditions.append(Condition(ConditionKind.RESTING, shot.item, following, following))
