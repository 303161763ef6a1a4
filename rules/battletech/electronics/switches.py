"""Switch the equipment that is switched or triggered, and the heat that it makes."""

from rules.battletech.design.traits import Trait
from rules.battletech.electronics import coolant
from rules.battletech.electronics.power import is_usable, switched_on
from rules.battletech.electronics.steps import SwitchedOver
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.battletech.units.base import Piloted
from rules.battletech.units.controls import Switch
from rules.refusal import Refusal


def switches_of(rules: Ruleset, unit: Unit) -> dict[Trait, str]:
    """The name of each, working or not."""
    figures = rules.electronics
    names = {trait: system.name for trait, system in figures.switched.items()}
    return unit.installed(names | figures.coolant.names if unit.has_heat_scale else names)


def is_coolant(rules: Ruleset, trait: Trait) -> bool:
    return trait in rules.electronics.coolant.names


def can_be_set(rules: Ruleset, unit: Unit, trait: Trait) -> bool:
    if unit.destroyed:
        return False
    if is_coolant(rules, trait):
        return coolant.has_left(unit, trait)
    return is_usable(rules, unit, trait)


def setting_of(unit: Unit, trait: Trait) -> Switch:
    return Switch.ON if trait in unit.turn.triggered else unit.controls.setting(trait)


def set_switch(battle: Battle, unit: Unit, trait: Trait, setting: Switch) -> None:
    """Coolant is on for one turn only. In a started game all else changes when the turn ends."""
    rules = battle.rules
    if not can_be_set(rules, unit, trait):
        raise Refusal(
            f"{unit.name} cannot use its {switches_of(rules, unit)[trait]}",
            "/unit show says what still works",
        )
    unit.turn.triggered = [each for each in unit.turn.triggered if each is not trait]
    if is_coolant(rules, trait) and setting is Switch.ON:
        if reason := unit.out_of_action(battle.turn):
            raise Refusal(f"{unit.name} {reason}")
        unit.turn.triggered.append(trait)
        return
    settings = {**unit.controls.settings, trait: setting}
    unit.controls = unit.controls.model_copy(update={"settings": settings})
    if not battle.game.started and trait in rules.electronics.switched:
        _turn(unit, trait, on=_should_run(rules, unit, trait))


def switch_over(battle: Battle, unit: Unit) -> None:
    """The End Phase: put each system as it is to be in the next turn."""
    rules = battle.rules
    for trait, system in unit.installed(rules.electronics.switched).items():
        on = _should_run(rules, unit, trait)
        if on == (trait in unit.controls.off) and is_usable(rules, unit, trait):
            _turn(unit, trait, on=on)
            battle.report.add(SwitchedOver(unit.ref, system.name, on))


def equipment_heat(rules: Ruleset, unit: Unit, *, fires: bool) -> int:
    if not unit.design.traits:
        return 0
    heat = sum(system.heat for system in switched_on(rules, unit))
    return heat + coolant.leak(rules, unit) if fires or unit.turn.fired else heat


def _should_run(rules: Ruleset, unit: Unit, trait: Trait) -> bool:
    setting, limit = unit.controls.setting(trait), rules.electronics.switched[trait].rests_from
    if setting is not Switch.AUTO:
        return setting is Switch.ON
    return limit is None or not isinstance(unit, Piloted) or unit.heat < limit


def _turn(unit: Unit, trait: Trait, *, on: bool) -> None:
    others = tuple(each for each in unit.controls.off if each is not trait)
    unit.controls = unit.controls.model_copy(update={"off": others if on else (*others, trait)})
