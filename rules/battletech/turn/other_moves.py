"""What else a unit can spend its move on in a started game."""

from rules.battletech.damage.piloting_rolls import rolls_owed
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines import clearing
from rules.battletech.movement.boosts import running_mp
from rules.battletech.movement.ejecting import eject_by_choice
from rules.battletech.movement.piloting import RollFor, next_roll_for, pilot
from rules.battletech.state.battle import Battle
from rules.battletech.turn.moves import check_may_move, its_move
from rules.battletech.units import Unit
from rules.refusal import Refusal


def make_piloting_roll(battle: Battle, unit: Unit, modifier: int, levels: int) -> bool:
    """Standing up and pulling free begin a move, which goes on while the unit has MP."""
    if next_roll_for(battle, unit) is RollFor.ROLLING or unit.destroyed:
        if levels or not rolls_owed(battle, unit):
            battle.game.ask_in_play("make a piloting roll that the rules do not call for")
        return pilot(battle, unit, modifier, levels)
    check_may_move(battle, unit)
    with its_move(battle, unit):
        passed = pilot(battle, unit, modifier, levels)
        is_over = unit.stuck or unit.turn.mp >= running_mp(battle.rules, unit)
        unit.turn.moved = battle.game.started and is_over
    return passed


def eject(battle: Battle, unit: Unit) -> None:
    check_may_move(battle, unit)
    with its_move(battle, unit):
        warrior = eject_by_choice(battle, unit)
        unit.turn.moved = warrior.turn.moved = battle.game.started


def clear_mines(battle: Battle, hex_: Hex, by: clearing.Clearer, named: Unit | None) -> bool:
    """It takes the troops' whole turn."""
    unit = clearing.troops_at_work(battle, hex_, by, named)
    if unit is None or not battle.game.started:
        return clearing.clear_on_purpose(battle, hex_, by, unit)
    if reason := unit.out_of_action(battle.turn) or (unit.turn.mp and "has moved in this turn"):
        raise Refusal(f"{unit.name} {reason}, and clearing mines takes a whole turn")
    check_may_move(battle, unit)
    with its_move(battle, unit):
        unit.turn.moved = unit.turn.clearing = True
        return clearing.clear_on_purpose(battle, hex_, by, unit)
