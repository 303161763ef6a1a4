"""The weapons that a name can mean, and what keeps one from firing."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from rules.battletech.design.equipment_names import identify
from rules.battletech.design.locations import location_name
from rules.battletech.design.weapons import Weapon
from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery.orders import Pick
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import arcs
from rules.battletech.targeting.orders import CORRECT_IT
from rules.battletech.units import Mech, Unit
from rules.names import exact, find, fold, listed
from rules.refusal import Refusal, quote

_ANY_RANGE = (9999, 9999, 9999)


class CannotFire(Refusal):
    """The refusal of one weapon, which need not stop the others."""

    def __init__(self, weapon: str, why: str, remedy: str) -> None:
        super().__init__(f"The {weapon} {why}", remedy)
        self.args = (weapon, why, remedy)  # by which it travels from a worker
        self.weapon, self.why = weapon, why

    def kept(self) -> Self:
        """For later. Its traceback would keep the whole game for the garbage collector to find."""
        return self.with_traceback(None)


@dataclass(frozen=True)
class Armament:
    weapon: Weapon
    item: int | None = None  # None for one that is on no sheet
    bare: bool = False  # only a damage figure


def is_fired(weapon: Weapon) -> bool:
    """Artillery and TAG have commands of their own, and an anti-missile system needs none."""
    return any(weapon.ranges) and not weapon.designates


def carried(battle: Battle, unit: Unit) -> list[Armament]:
    return [Armament(w, item) for item, w in unit.weapons(battle.rules).items() if is_fired(w)]


def candidates(battle: Battle, unit: Unit | None, pick: Pick) -> list[Armament]:
    """Every weapon that would answer to one entry of a list."""
    if pick.bare_damage:
        name = f"{pick.bare_damage}-point hit"
        return [Armament(Weapon(name=name, damage=pick.bare_damage, ranges=_ANY_RANGE), bare=True)]
    if unit is None:
        remedy = "pick from the suggestions, or give its damage, like 2x 5"
        return [Armament(_named(pick.name, dict(battle.rules.weapons), "weapon", remedy))]
    weapons = unit.weapons(battle.rules)
    by_name = {weapon.name: weapon for weapon in weapons.values()}
    names = [name for name, weapon in by_name.items() if is_fired(weapon)]
    remedy = f"use {listed([*names, 'a damage figure like 2x 5'], 'or')}"
    name = _named(pick.name, by_name, f"weapon on {unit.name} called", remedy).name
    found = [Armament(weapon, item) for item, weapon in weapons.items() if weapon.name == name]
    placed = [each for each in found if _lies_in(unit, each, pick.place)]
    if not placed:
        raise Refusal(
            f"{unit.name} has no {name} that {quote(pick.place or '')} fits",
            "put a location, rear, a round or a number of shots in the brackets",
        )
    return placed


def check_ready(battle: Battle, unit: Unit, index: int) -> None:
    if fault := unit.weapon_fault(battle.rules, battle.turn, index):
        remedy = "clear it with unjam:true" if fault.can_be_cleared else CORRECT_IT
        raise CannotFire(unit.design.items[index].name, fault.why, remedy)


def check_bears(unit: Unit, index: int, hex_: Hex | None) -> None:
    item = unit.design.items[index]
    if isinstance(unit, Mech) and unit.prone and not unit.on_four_legs:
        _check_prone(unit, index)
    if arcs.bears(unit, item, hex_, unit.turn.twist):
        return
    twists = [twist for twist in arcs.Twist if arcs.bears(unit, item, hex_, twist.hexsides)]
    remedy = "leave it out, or give the number with to-hit"
    if twists and arcs.can_twist(unit):
        remedy = f"add twist:{twists[0]}"
    where = f"{'rear ' if item.rear else ''}{item.name} in the {location_name(item.location)}"
    raise CannotFire(where, f"does not bear on {hex_}", remedy)


def _check_prone(mech: Mech, index: int) -> None:
    """It leans on one arm, and needs the other."""
    item, remedy = mech.design.items[index], "stand up first"
    fired_from = {mech.design.items[fired].location for fired in mech.turn.fired}
    if item.location in mech.legs:
        raise CannotFire(item.name, "is in a leg of a prone 'Mech", remedy)
    if not (mech.design.quad or all(map(mech.intact, arcs.ARMS))):
        raise CannotFire(item.name, "is on a prone 'Mech that has lost an arm", remedy)
    if fired_from | {item.location} >= set(arcs.ARMS):
        raise CannotFire(item.name, "is in the arm that the prone 'Mech leans on", remedy)


def _named(typed: str, weapons: dict[str, Weapon], what: str, remedy: str) -> Weapon:
    """By its name, by any spelling that a unit file may use, or by the start of its name."""
    found = (weapons.get(each) or exact(each, weapons) for each in _spellings(typed))
    weapon = next(filter(None, found), None) or find(typed, weapons, what, remedy)
    if not is_fired(weapon):
        use = "/tag" if weapon.designates else "/artillery fire" if weapon.gun else None
        remedy = f"use {use}" if use else "it works by itself, so leave it out"
        raise Refusal(f"{weapon.name} is not fired with /attack", remedy)
    return weapon


def _spellings(typed: str) -> Iterator[str]:
    plain = (typed, typed.lower().removesuffix("s"))
    yield from plain
    for known in filter(None, (identify(spelling, clan=False) for spelling in plain)):
        yield from (known.weapon or known.name, known.name)


def _lies_in(unit: Unit, armament: Armament, place: str | None) -> bool:
    if place is None:
        return True
    assert armament.item is not None
    item = unit.design.items[armament.item]
    names = [item.location, location_name(item.location), *(["rear", "r"] if item.rear else [])]
    return fold(place) in map(fold, names)
