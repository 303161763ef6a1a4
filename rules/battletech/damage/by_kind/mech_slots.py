"""Which slot of a 'Mech a critical hit finds, and whether that slot withstands it."""

from rules.battletech.design.designs import Part
from rules.battletech.design.traits import Trait
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind, CheckRolled
from rules.battletech.units import Mech
from rules.dice.source import Roll


def with_open_slots(mech: Mech, start: str) -> str | None:
    """Criticals move inward from a location that had nothing to hit when the phase began."""
    location: str | None = start
    while location and not mech.open_slots(location):
        if location in mech.phase.slots_hit_in or location in mech.flooded:
            return None
        location = mech.first_intact(mech.inward_of(location))
    return location


def pick_slot(battle: Battle, mech: Mech, location: str) -> tuple[tuple[Roll, ...], bool]:
    """The rolls, of which the last names an open slot, and whether reactive armor has gone off.

    One of that armor's own slots is rolled again, once the armor has had its chance to.
    """
    open_slots, holds_on = mech.open_slots(location), mech.kind_of_armor(battle.rules).holds_on
    live = holds_on and mech.intact(location) and any(map(mech.armor.get, mech.faces(location)))
    charges = [
        number
        for number, item in mech.slots(location).items()
        if live and mech.design.items[item].trait is Trait.REACTIVE_ARMOR
    ]
    rolls = tuple(battle.dice.pick("slot", sorted([*open_slots, *charges])))
    if rolls[-1].total in open_slots:
        return rolls, False
    assert holds_on
    check = battle.check("explosion", holds_on)
    battle.report.add(CheckRolled(mech.ref, CheckKind.REACTIVE_ARMOR, check))
    return (*rolls, *battle.dice.pick("slot", open_slots)), not check.passed


def withstands(battle: Battle, mech: Mech, location: str, number: int) -> bool:
    """An armored slot shrugs off its first hit, and a sturdy weapon the first on any of its own."""
    slot = mech.design.slots[location][number - 1]
    assert slot
    if slot.armored:
        return (location, number) not in mech.slots_dented
    item, rules = mech.design.items[slot.item], battle.rules
    weapon = rules.weapons.get(item.weapon or "") if item.part is Part.WEAPON else None
    if weapon is None or weapon.family not in rules.damage.sturdy_families:
        return False
    battle.cite("damage.sturdy_families")
    dented = (mech.slots(at)[n] for at, n in mech.slots_dented)
    return not mech.is_hit(slot.item) and slot.item not in dented
