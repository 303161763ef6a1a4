"""When a unit's equipment may be set."""

from rules.battletech.design.traits import Trait
from rules.battletech.electronics import switches
from rules.battletech.state.battle import Battle
from rules.battletech.turn.progress import Phase, progress_of
from rules.battletech.units import Unit
from rules.battletech.units.controls import Switch
from rules.refusal import Refusal


def switch(battle: Battle, unit: Unit, trait: Trait, setting: Switch) -> None:
    if is_too_late(battle, trait):
        raise Refusal(
            "Coolant is set before the weapon attacks are rolled", "wait for the next turn"
        )
    switches.set_switch(battle, unit, trait, setting)


def is_too_late(battle: Battle, trait: Trait) -> bool:
    """Or a player could wait to see what heat the enemy's fire brings."""
    is_coolant = switches.is_coolant(battle.rules, trait)
    return is_coolant and battle.game.started and progress_of(battle).is_past(Phase.WEAPONS)


def open_switches(battle: Battle, unit: Unit) -> dict[Trait, str]:
    """Those that can be set now, with their names."""
    return {
        trait: name
        for trait, name in switches.switches_of(battle.rules, unit).items()
        if switches.can_be_set(battle.rules, unit, trait) and not is_too_late(battle, trait)
    }
