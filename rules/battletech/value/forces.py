"""What a crew's skills, TAG and C3 networks make of the base values of a force.

A unit counts as it was built, whatever it has since lost or spent.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from rules.battletech.design.designs import Design, Part
from rules.battletech.design.traits import Trait
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.ruleset.payloads import Homing
from rules.battletech.ruleset.value import ShareOfNetwork, TagByLauncher
from rules.battletech.state.roster import REGULAR_SKILLS
from rules.battletech.units import Troops, Unit, fresh_unit
from rules.battletech.value.appraisal import Appraisal
from rules.battletech.value.designs import base_value
from rules.battletech.value.points import Value, nearest, total
from rules.battletech.value.troops import fights_mechs

_BOOSTED = {Trait.BOOSTED_C3_MASTER, Trait.BOOSTED_C3_SLAVE}


def unit_value(unit: Unit, rules: Ruleset, bonus: int = 0) -> Value:
    """With its crew's skills, which also multiply any `bonus` that its force gives it."""
    base, piloting = base_value(unit.design, rules), unit.piloting
    if isinstance(unit, Troops) and not fights_mechs(unit.design, rules.value):
        piloting = rules.value.troops.untrained_piloting
    skill = rules.value.skills[unit.gunnery][piloting]
    return Value(nearest((base.points + bonus) * skill), base.approximate)


def regular(design: Design, name: str) -> Unit:
    """A unit that is on no roster, with the skills that it would join one with."""
    gunnery, piloting = REGULAR_SKILLS[design.clan]
    return fresh_unit(design, id=name, name=name, gunnery=gunnery, piloting=piloting)


def recruit_value(design: Design, rules: Ruleset) -> Value:
    return unit_value(regular(design, design.name), rules)


def force_value(
    units: Sequence[Unit], rules: Ruleset, networks: Iterable[Collection[Unit]] = ()
) -> Value:
    """Of one side. `networks` has the members of each of its C3 and C3i networks."""
    tag = _price_of_a_tag(units, rules) if any(_tags(unit, rules) for unit in units) else 0
    bonuses = {unit.id: nearest(tag * _tags(unit, rules)) for unit in units}
    tagged = {unit.id: base_value(unit.design, rules).points + bonuses[unit.id] for unit in units}
    linked: dict[str, float] = {}
    for members in networks:
        linked |= _network_bonuses([unit for unit in members if unit.id in tagged], tagged, rules)
    linked |= _nova_bonuses(units, tagged, rules)
    return total(
        [unit_value(u, rules, bonuses[u.id] + nearest(linked.get(u.id, 0))) for u in units]
    )


def _tags(unit: Unit, rules: Ruleset) -> int:
    return sum(weapon.designates for weapon in unit.weapons(rules).values())


def _price_of_a_tag(units: Sequence[Unit], rules: Ruleset) -> float:
    cost = rules.value.tag
    if isinstance(cost, TagByLauncher):
        return cost.each * sum(_homing_guns(unit, rules) for unit in units)
    return sum(
        Appraisal(unit.design, rules).bin_price(unit.design.items[bin_])
        for unit in units
        for bin_ in (*_homing_bins(unit, rules), *_guided_bins(unit, rules))
    )


def _homing_bins(unit: Unit, rules: Ruleset) -> Iterator[int]:
    """A bin whose round is not fixed, or not known to be, can fire homing shells."""
    fixed = unit.shell_loads
    for bin_, gun in unit.artillery_bins(rules).items():
        homing = [name for name, shell in rules.payloads(gun).items() if isinstance(shell, Homing)]
        if any(fixed.get(bin_, round_) == round_ for round_ in homing):
            yield bin_


def _homing_guns(unit: Unit, rules: Ruleset) -> int:
    bins = set(_homing_bins(unit, rules))
    return sum(not bins.isdisjoint(unit.bins_of(gun)) for gun in unit.guns(rules))


def _guided_bins(unit: Unit, rules: Ruleset) -> list[int]:
    launchers = {item.weapon for item in unit.items(Part.WEAPON).values()}
    return [
        bin_
        for bin_, item in unit.items(Part.AMMO).items()
        if item.weapon in launchers and unit.holds(bin_) in rules.value.guided_rounds
    ]


def _network_bonuses(
    members: Sequence[Unit], values: Mapping[str, int], rules: Ruleset
) -> dict[str, float]:
    cost, whole = rules.value.c3, sum(values[unit.id] for unit in members)

    def bonus(unit: Unit) -> float:
        boosted = not _BOOSTED.isdisjoint(unit.design.item_traits.values())
        if isinstance(cost, ShareOfNetwork):
            return whole * (cost.boosted if boosted else cost.share)
        share = min(cost.most, cost.share * len(members)) + (cost.boosted if boosted else 0)
        return values[unit.id] * share

    return {unit.id: bonus(unit) for unit in members} if len(members) > 1 else {}


def _nova_bonuses(
    units: Sequence[Unit], values: Mapping[str, int], rules: Ruleset
) -> dict[str, float]:
    """Any of them can link with any other, so how they are linked does not count."""
    cost = rules.value.nova
    novas = [unit.id for unit in units if Trait.NOVA in unit.design.item_traits.values()]
    bonus = sum(values.values()) * min(cost.most, cost.share * len(novas))
    return dict.fromkeys(novas, bonus / len(novas)) if len(novas) > 1 else {}
