"""A unit's electronics, switches and network, in words and as values."""

from collections.abc import Iterator
from typing import Any

from bot.base.markdown import escape, sentence_case
from rules.battletech.design.traits import Trait
from rules.battletech.electronics import coolant, switches
from rules.battletech.electronics.networks import Network, network_kind, network_of
from rules.battletech.electronics.power import has_power, is_lying_low
from rules.battletech.ruleset.electronics import NetworkKind
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.battletech.units.controls import Switch


def electronics_lines(battle: Battle, unit: Unit) -> list[str]:
    names = switches.switches_of(battle.rules, unit)
    sensors = escape(", ".join(_sensors(battle, unit)))
    lines = [
        *([f"**Electronics:** {sensors}"] if sensors else []),
        *(f"**{sentence_case(names[t])}:** {switch_state(battle, unit, t)}" for t in names),
        *network_lines(battle, unit),
    ]
    if lines and is_lying_low(unit):
        lines.append("Its electronics are off until the turn in which it is revealed ends.")
    return lines


def electronics_data(battle: Battle, unit: Unit) -> dict[str, Any]:
    traits, network = switches.switches_of(battle.rules, unit), network_of(battle, unit)
    return {
        "switches": {trait: switches.setting_of(unit, trait) for trait in traits},
        "network": [member.name for member in network.members] if network else [],
    }


def switch_state(battle: Battle, unit: Unit, trait: Trait) -> str:
    rules, setting = battle.rules, switches.setting_of(unit, trait)
    if not switches.can_be_set(rules, unit, trait):
        return "none left" if trait is Trait.COOLANT_POD else "out of action"
    if switches.is_coolant(rules, trait):
        left = f"{len(coolant.full_pods(unit))} left"
        stock = left if trait is Trait.COOLANT_POD else f"{coolant.radical_roll(battle, unit)}+"
        return f"{'on in this turn' if setting is Switch.ON else setting}, {stock}"
    is_on = trait not in unit.controls.off
    now = "on" if is_on and has_power(unit) else "off"
    if setting is Switch.AUTO:
        return f"{now} (auto)"
    return now if is_on == (setting is Switch.ON) else f"{now}, and {setting} from next turn"


def setting_meaning(battle: Battle, trait: Trait, setting: Switch) -> str:
    rules = battle.rules
    if switches.is_coolant(rules, trait):
        return {
            Switch.AUTO: "Used when it would spare a shutdown roll",
            Switch.ON: "Used in this turn",
            Switch.OFF: "Not used",
        }[setting]
    system = rules.electronics.switched[trait]
    rest = f", but off in a turn begun at heat {system.rests_from}+" if system.rests_from else ""
    return {
        Switch.AUTO: f"On{rest}",
        Switch.ON: f"Always on, for {system.heat} heat a turn",
        Switch.OFF: "Always off",
    }[setting]


def network_lines(battle: Battle, unit: Unit) -> list[str]:
    """Nothing for a unit with no computer."""
    kind, network = network_kind(battle.rules, unit), network_of(battle, unit)
    if kind is None:
        return []
    return [f"**{kind.words} network:** {'; '.join(_groups(network)) if network else 'none'}"]


def _groups(network: Network) -> Iterator[str]:
    if network.kind is not NetworkKind.C3:
        yield ", ".join(map(_member, network.members))
        return
    for master in network.members:
        others = (each for each in network.members if each is not master)
        if below := [_member(each) for each in others if network.links[each.id] == master.id]:
            yield f"{_member(master)} links {', '.join(below)}"


def _member(unit: Unit) -> str:
    return f"~~{escape(unit.name)}~~" if unit.destroyed else escape(unit.name)


def _sensors(battle: Battle, unit: Unit) -> Iterator[str]:
    figures = battle.rules.electronics
    for item, trait in unit.design.item_traits.items():
        reaches = [f"ECM {figures.ecm[trait]}"] if trait in figures.ecm else []
        if probe := figures.probes.kinds.get(trait):
            reaches.append(f"probe {probe.range}")
        if reaches:
            facts = ", ".join(reaches) if unit.works(item) else "destroyed"
            yield f"{unit.design.items[item].name} ({facts})"
