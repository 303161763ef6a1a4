"""A piloting roll that a player asks for."""

from enum import Enum, auto

from rules.battletech.damage.piloting_rolls import (
    control_check,
    control_roll,
    piloting_roll,
    rolls_owed,
)
from rules.battletech.movement.mishaps.swamp import pull_free
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.moving import move
from rules.battletech.movement.orders import Move
from rules.battletech.movement.planning import draft_slowest, permitted
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind
from rules.battletech.targeting.orders import CORRECT_IT
from rules.battletech.units import Fighter, Mech, Troops, Unit
from rules.refusal import Refusal

HAZARD = "a hazard"


class RollFor(Enum):
    """What the roll is for."""

    ROLLING = auto()
    STANDING = auto()
    PULLING_FREE = auto()


def next_roll_for(battle: Battle, unit: Unit) -> RollFor:
    may_pull = unit.stuck_on not in (None, battle.turn) and not unit.out_of_action(battle.turn)
    if may_pull and not rolls_owed(battle, unit):
        return RollFor.PULLING_FREE
    return RollFor.STANDING if unit.prone else RollFor.ROLLING


def pilot(battle: Battle, unit: Unit, modifier: int = 0, levels: int = 0) -> bool:
    """The rolls that a unit owes, a try to pull free or to stand, or else one roll."""
    if unit.destroyed:
        raise Refusal(f"{unit.name} is destroyed", CORRECT_IT)
    roll_for = next_roll_for(battle, unit)
    if isinstance(unit, Troops) and roll_for is RollFor.ROLLING:
        raise Refusal(f"{unit.name} makes no piloting rolls", "name a 'Mech, vehicle or fighter")
    if levels and not isinstance(unit, Mech):
        raise Refusal("Only a 'Mech falls when it fails", f"leave out levels for {unit.name}")
    battle.reveal(unit)
    if roll_for is RollFor.PULLING_FREE:
        return pull_free(battle, unit, modifier)
    if isinstance(unit, Mech) and roll_for is RollFor.STANDING:
        return _stand(battle, unit, modifier)
    owed = rolls_owed(battle, unit)
    causes = [*map(str, owed)] or [HAZARD]
    passed = all(_roll(battle, unit, cause, modifier, levels) for cause in causes)
    if owed:
        heavy = battle.rules.piloting.heavy_damage
        unit.phase.owed = []
        unit.phase.damage = 0 if unit.phase.damage >= heavy else unit.phase.damage
    return passed


def _roll(battle: Battle, unit: Unit, cause: str, modifier: int, levels: int) -> bool:
    if isinstance(unit, Mech):
        return piloting_roll(battle, unit, cause, given=modifier, levels=levels)
    if isinstance(unit, Fighter):
        return control_roll(battle, unit, cause, given=modifier)
    return control_check(battle, unit, CheckKind.CONTROL, cause, ("modifier", modifier)).passed


def _stand(battle: Battle, mech: Mech, modifier: int) -> bool:
    if lost := mech.lacks_to_stand(battle.rules):
        raise Refusal(f"{mech.name} cannot stand without its {lost}", CORRECT_IT)
    order = Move(mech.id, standing_modifier=modifier)
    move(battle, permitted(battle, draft_slowest(Mover(battle, mech), order)))
    return not mech.prone
