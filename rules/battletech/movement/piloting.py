"""A piloting roll that a player asks for."""

from rules.battletech.damage.piloting_rolls import control_check, control_roll, piloting_roll, rolls_owed
from rules.battletech.movement.mishaps.swamp import pull_free
from rules.battletech.movement.moving import move
from rules.battletech.movement.orders import Move
from rules.battletech.movement.planning import plan_move
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind
from rules.battletech.targeting.orders import CORRECT_IT
from rules.battletech.units import Fighter, Mech, Troops, Unit
from rules.refusal import Refusal

HAZARD = "a hazard"


def pilot(battle: Battle, unit: Unit, modifier: int = 0, levels: int = 0) -> bool:
    """Make the rolls that a unit owes. Failing those it tries to pull free, to stand, or one roll."""
    if unit.destroyed:
        raise Refusal(f"{unit.name} is destroyed", CORRECT_IT)
    pulls = unit.stuck and unit.stuck_on != battle.turn and not unit.out_of_action(battle.turn)
    if isinstance(unit, Troops) and not pulls:
        raise Refusal(f"{unit.name} makes no piloting rolls", "name a 'Mech, vehicle or fighter")
    if levels and not isinstance(unit, Mech):
        raise Refusal("Only a 'Mech falls when it fails", f"leave out levels for {unit.name}")
    battle.reveal(unit)
    if pulls and not rolls_owed(battle, unit):
        return pull_free(battle, unit, modifier)
    if isinstance(unit, Mech) and unit.prone:
        return _stand(battle, unit, modifier)
    owed = rolls_owed(battle, unit)
    causes = [*map(str, owed)] or [HAZARD]
    passed = all(_roll(battle, unit, cause, modifier, levels) for cause in causes)
    if owed:
        heavy = battle.rules.piloting.heavy_damage
        unit.phase.owed = []
        unit.phase.damage = 0 if unit.phase.damage >= heavy else unit.phase.damage
    return passed


def _roll(
    battle: Battle, unit: Unit, cause: str, modifier: int, levels: int
) -> bool:
    if isinstance(unit, Mech):
        return piloting_roll(battle, unit, cause, given=modifier, levels=levels)
    if isinstance(unit, Fighter):
        return control_roll(battle, unit, cause, given=modifier)
    return control_check(battle, unit, CheckKind.CONTROL, cause, ("modifier", modifier)).passed


def _stand(battle: Battle, mech: Mech, modifier: int) -> bool:
    if lost := mech.lacks_to_stand(battle.rules):
        raise Refusal(f"{mech.name} cannot stand without its {lost}", CORRECT_IT)
    move(battle, plan_move(battle, Move(mech.id, standing_modifier=modifier)))
    return not mech.prone
