"""When a gun fires in a started game: indirectly before anyone moves, or else with the weapons."""

from dataclasses import replace

from rules.battletech.artillery import firing
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.artillery.shells import Shell
from rules.battletech.state.battle import Battle, friendly
from rules.battletech.turn import declarations
from rules.battletech.turn.moves import anyone_has_moved
from rules.battletech.turn.progress import Phase, current_phase
from rules.refusal import Refusal
from rules.settings import is_in_sequence


def fire_guns(battle: Battle, order: ArtilleryOrder) -> list[Shell]:
    """Fire each gun or declare it. Returns the shells that the declared ones would send."""
    if not battle.game.started:
        firing.fire(battle, order)
        return []
    declared = []
    for gun in order.guns:
        single = replace(order, guns=(gun,))
        shell = firing.plan(declarations.rehearsal(battle.unreported(), single.attacker), single)
        if shell.is_weapon_fire(battle):
            declarations.declare(battle, single)
            declared.append(shell)
        else:
            check_in_time(battle, single, shell)
            firing.launch(battle, single)
    return declared


def may_aim(battle: Battle) -> bool:
    """It stays open until the first move, for a hidden gun that the game has not waited for."""
    return current_phase(battle) is not Phase.DEPLOYMENT and not anyone_has_moved(battle)


def check_in_time(battle: Battle, order: ArtilleryOrder, shell: Shell) -> None:
    """In a free order any team could move at once, and so must not be able to silence the guns."""
    if not is_in_sequence(battle.game):
        enemies = (u for u in battle.roster().values() if not friendly(u.team, shell.team))
        if any(enemy.turn.moved or enemy.turn.mp for enemy in enemies):
            battle.game.ask_in_play("aim indirect fire after the enemy has moved")
    elif order.attacker and not may_aim(battle):
        raise Refusal(
            "Indirect fire is aimed in the targeting phase, before any unit moves",
            "add queue:true to fire it in the next one",
        )
