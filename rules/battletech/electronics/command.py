"""The command console."""

from rules.battletech.design.traits import Trait
from rules.battletech.electronics.power import carriers, has_power, is_whole
from rules.battletech.state.battle import Battle
from rules.seats import same_team


def initiative_bonus(battle: Battle, team: str) -> int:
    """A second console adds nothing."""
    bonuses = {Trait.COMMAND_CONSOLE: battle.rules.electronics.console_initiative}
    commands = any(
        same_team(unit.team, team)
        and has_power(unit)
        and is_whole(unit, Trait.COMMAND_CONSOLE)
        and not (unit.offboard or unit.out_of_action(battle.turn))
        for unit in carriers(battle, bonuses)
    )
    return bonuses[Trait.COMMAND_CONSOLE] if commands else 0
