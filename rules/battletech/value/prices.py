"""What a weapon is worth: its listed price, or else an estimate from its figures."""

from rules.battletech.design.weapons import Weapon, standard_weapons
from rules.battletech.ruleset.cluster import columns, landing
from rules.battletech.ruleset.house import changes_weapon
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.ruleset.value import Price
from rules.dice.checks import TargetNumber

_ROLLS = [one + other for one in range(1, 7) for other in range(1, 7)]


def is_listed(rules: Ruleset, key: str) -> bool:
    return key in rules.value.weapons and not changes_weapon(rules, key)


def as_priced(rules: Ruleset, key: str) -> Weapon:
    """No edition changes a weapon's price, but a house rule does."""
    return (rules.weapons if changes_weapon(rules, key) else standard_weapons())[key]


def price_of(rules: Ruleset, key: str) -> Price:
    """A listed price rises and falls with what a house rule does to the weapon."""
    if is_listed(rules, key):
        return rules.value.weapons[key]
    weapon = as_priced(rules, key)
    worth = estimate(rules, weapon)
    if (listed := rules.value.weapons.get(key)) is None:
        return Price(weapon=worth, ammo=worth * rules.value.estimate.ammo)
    before = estimate(rules, (rules.usual or rules).weapons[key])
    ratio = worth / before if before else 1
    return listed.model_copy(update={"weapon": listed.weapon * ratio, "ammo": listed.ammo * ratio})


def estimate(rules: Ruleset, weapon: Weapon) -> float:
    """From the damage to expect at each hex of its range, as the listed prices were worked out."""
    figures, family = rules.value.estimate, rules.gunnery.families[weapon.family]
    if weapon.harmless:
        return 0
    damage = weapon.damage_by_range or (weapon.damage,) * len(weapon.ranges)
    expected = 0.0
    for distance in range(1, weapon.ranges[-1] + 1):
        band = weapon.band(distance) or 0
        needed = figures.needed[band] + weapon.to_hit + weapon.inside_minimum(distance)
        expected += damage[band] * float(TargetNumber.of(needed).chance)
    salvo = weapon.rack * family.rate
    hits = salvo if family.streak else _average_hits(rules, salvo)
    fed = figures.energy if weapon.draws_power else figures.with_ammo
    beheading = figures.beheading if max(damage) >= figures.beheading_damage else 1
    return expected * hits * fed * beheading


def _average_hits(rules: Ruleset, salvo: int) -> float:
    return sum(
        1 if column == 1 else sum(landing(rules, column, roll) for roll in _ROLLS) / len(_ROLLS)
        for column in columns(rules, salvo)
    )
