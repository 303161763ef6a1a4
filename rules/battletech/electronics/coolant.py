"""Coolant pods and radical heat sinks, which help the heat sinks for one turn."""

from rules.battletech.design.traits import Trait
from rules.battletech.electronics.power import is_whole, items_with
from rules.battletech.electronics.steps import Cooled
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.units import Fighter, Mech, Unit
from rules.battletech.units.base import BaseUnit
from rules.battletech.units.controls import Switch

_POD, _RADICAL = Trait.COOLANT_POD, Trait.RADICAL_HEAT_SINKS


def relief(battle: Battle, unit: Mech | Fighter, level: int) -> int:
    """What the Heat Phase would take off a unit that its heat sinks leave at this level."""
    used = _to_use(battle, unit, level)
    return len(used) * _strength(battle.rules, unit) if used else 0


def use_coolant(battle: Battle, unit: Mech | Fighter, level: int) -> int:
    """The same, in the Heat Phase. Radical heat sinks work even in the turn that wrecks them."""
    used, heat = _to_use(battle, unit, level), _strength(battle.rules, unit)
    for trait in used:
        check = None
        if trait is _POD:
            unit.empty_pods.append(full_pods(unit)[0])
        else:
            check = battle.check("radical", radical_roll(battle, unit))
            unit.note_use(trait, battle.turn, battle.rules.electronics.coolant.radical_rolls)
        name = battle.rules.electronics.coolant.names[trait]
        battle.report.add(Cooled(unit.ref, name, heat, check))
        if check and not check.passed:
            unit.wreck(items_with(unit, _RADICAL)[0])
    return len(used) * heat


def has_left(unit: Unit, trait: Trait) -> bool:
    return bool(full_pods(unit)) if trait is _POD else is_whole(unit, trait)


def full_pods(unit: Unit) -> list[int]:
    return [pod for pod in unit.working(_POD) if pod not in unit.empty_pods]


def pod_charge(rules: Ruleset, unit: BaseUnit, item: int) -> int:
    """The damage in an item, if it is a coolant pod that has not been used."""
    is_full = unit.design.items[item].trait is _POD and item not in unit.empty_pods
    return rules.electronics.coolant.pod_explosion if is_full else 0


def leak(rules: Ruleset, unit: Unit) -> int:
    """The heat that wrecked radical heat sinks add to a turn in which the unit fires."""
    is_wrecked = items_with(unit, _RADICAL) and not is_whole(unit, _RADICAL)
    return rules.electronics.coolant.leak if is_wrecked else 0


def radical_roll(battle: Battle, unit: Unit) -> int:
    """The number that they would need in this turn."""
    rolls = battle.rules.electronics.coolant.radical_rolls
    return rolls[unit.strain_on(_RADICAL, battle.turn, rolls)]


def _to_use(battle: Battle, unit: Mech | Fighter, level: int) -> list[Trait]:
    """What was triggered and, where the bot may choose, what it takes to avoid a shutdown roll."""
    rules, figures = battle.rules, battle.rules.electronics.coolant
    if not unit.installed(figures.names) or unit.out_of_action(battle.turn):
        return []
    at_hand = [trait for trait in figures.names if has_left(unit, trait)]
    used = [trait for trait in at_hand if trait in unit.turn.triggered]
    for trait in (trait for trait in at_hand if trait not in used):
        is_needed = rules.heat.shutdown.at(level - len(used) * _strength(rules, unit), 0)
        is_safe = trait is _POD or radical_roll(battle, unit) <= figures.radical_risked
        if is_needed and is_safe and unit.controls.setting(trait) is Switch.AUTO:
            used.append(trait)
    return used


def _strength(rules: Ruleset, unit: Mech | Fighter) -> int:
    sinks = unit.heat_sinks if isinstance(unit, Fighter) else unit.cooling // unit.cooling_per_sink
    return sinks * rules.electronics.coolant.per_sink
