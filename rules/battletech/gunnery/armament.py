"""The weapons that an order can mean, and whether each bears on the target."""

from rules.battletech.damage.blow import Harm
from rules.battletech.design.designs import Item
from rules.battletech.design.weapons import Weapon
from rules.battletech.gunnery.orders import REAR, Pick
from rules.battletech.ruleset.attacks import Family
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.frozen import immutable
from rules.names import listed, unknown
from rules.refusal import Refusal, quote

_ANY_RANGE = (9999, 9999, 9999)


@immutable
class Armament:
    weapon: Weapon
    item: int | None = None  # None for one that is on no sheet
    bare: bool = False  # only a damage figure


def is_fired(weapon: Weapon) -> bool:
    """Artillery and TAG have commands of their own, and an anti-missile system needs none."""
    return any(weapon.ranges) and not weapon.designates


def harm_of(weapon: Weapon, family: Family) -> Harm:
    if family.harm:
        return Harm(family.harm)
    if family.missile:
        return Harm.MISSILE
    return Harm.ENERGY if weapon.draws_power else Harm.BALLISTIC


def carried(battle: Battle, unit: Unit) -> list[Armament]:
    return [Armament(w, item) for item, w in unit.weapons(battle.rules).items() if is_fired(w)]


def named_weapon(rules: Ruleset, pick: Pick) -> Weapon:
    if isinstance(pick.weapon, int):
        return Weapon(name=f"{pick.weapon}-point hit", damage=pick.weapon, ranges=_ANY_RANGE)
    if pick.weapon not in rules.weapons:  # its house rule has gone since the order was given
        raise unknown(pick.weapon, rules.weapons, "weapon")
    return rules.weapons[pick.weapon]


def candidates(battle: Battle, unit: Unit | None, pick: Pick) -> list[Armament]:
    """Every weapon that would answer to one entry of a list. Clan and Inner Sphere are alike."""
    wanted = named_weapon(battle.rules, pick)
    if isinstance(pick.weapon, int):
        return [Armament(wanted, bare=True)]
    if unit is None:
        _check_fired(wanted)
        return [Armament(wanted)]
    weapons = unit.weapons(battle.rules)
    found = [Armament(each, item) for item, each in weapons.items() if each.name == wanted.name]
    if not found:
        names = dict.fromkeys(weapon.name for weapon in weapons.values())
        raise unknown(pick.weapon, names, *unknown_weapon_words(battle.rules, unit))
    _check_fired(wanted)
    if pick.place is None:
        return found
    there = [n for n, item in enumerate(unit.design.items) if _lies_in(item, pick.place)]
    if not (placed := [each for each in found if each.item in there]):
        raise nothing_there(unit, wanted, pick.place)
    return placed


def unknown_weapon_words(rules: Ruleset, unit: Unit) -> tuple[str, str]:
    """For the refusal of a weapon that a unit lacks: what was looked for, and the remedy."""
    names = dict.fromkeys(w.name for w in unit.weapons(rules).values() if is_fired(w))
    choices = listed([*names, "a damage figure like 2x 5"], "or")
    return f"weapon on {unit.name} called", f"use {choices}"


def nothing_there(unit: Unit, weapon: Weapon, place: str) -> Refusal:
    return Refusal(
        f"{unit.name} has no {weapon.name} that {quote(place)} fits",
        "put a location, rear, a round or a number of shots in the brackets",
    )


def _check_fired(weapon: Weapon) -> None:
    if not is_fired(weapon):
        use = "/tag" if weapon.designates else "/artillery fire" if weapon.gun else None
        remedy = f"use {use}" if use else "it works by itself, so leave it out"
        raise Refusal(f"{weapon.name} is not fired with /attack", remedy)


def _lies_in(item: Item, place: str) -> bool:
    return place == item.location or (place == REAR and item.rear)
