"""Damage to a 'Mech: armor, structure, transfer, critical hits and explosions.

They are one job, since each can cause any of the others.
"""

from rules.battletech.damage.armor import Absorbed, absorb
from rules.battletech.damage.blow import Blow, Spot
from rules.battletech.damage.by_kind.mech_effects import charge_of, lose_location, suffer_critical
from rules.battletech.damage.ejection import eject
from rules.battletech.damage.steps import CriticalCheck, Damaged, Exploded, SlotHit
from rules.battletech.damage.warrior import destroy, kill_warrior, wound
from rules.battletech.design.locations import INWARD, TORSOS
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import Event, UnitEvent
from rules.battletech.units import Mech, PaperTarget
from rules.battletech.units.fates import Fate, Loss


def take(battle: Battle, mech: Mech, spot: Spot, blow: Blow) -> None:
    """Resolve one hit completely."""
    location = mech.first_intact(spot.location)
    if location is None:  # a wreck that has nothing left there
        battle.report.add(Damaged(mech.ref, spot.armor_of(spot.location), (0, 0), (0, 0)))
    points, internal, earned = blow.points, blow.internal, int(spot.critical)
    rolls = blow.critical_rolls if internal else None
    while location and points + internal:
        if blow.bores and internal and rolls is None:
            battle.cite("rulings.apfs_bores_inward")
        armor = spot.armor_of(location)
        absorbed = absorb(mech, armor, points)
        lost = min(absorbed.through + internal, mech.structure[location])
        _mark(battle, mech, location, armor, absorbed, lost, passed_on=location != spot.location)
        checks = earned + (int(lost > 0) if rolls is None else rolls)
        _follow_up(battle, mech, location, checks, deadly=blow.area)
        left, earned, rolls = absorbed.through + internal - lost, 0, None
        points, internal = (0, left) if blow.bores and internal else (left, 0)
        location = mech.first_intact(INWARD.get(location))
    if spot.location == "HD":
        wound(battle, mech, 1, "head hit")


def explode(battle: Battle, mech: Mech, item: int, location: str) -> None:
    """Set off a bin or a Gauss rifle. The damage runs from structure to structure."""
    points = charge_of(battle.rules, mech, item)
    mech.spend(item, mech.unspent(item))
    with battle.report.under(Exploded(mech.ref, mech.design.items[item].name, points)):
        wounds = battle.rules.warrior.explosion_wounds
        if mech.auto_eject:
            wound(battle, mech, wounds, "explosion")
            if not mech.destroyed:
                eject(battle, mech, automatic=True)
            _burn_through(battle, mech, location, points, deadly=False)
        else:
            _burn_through(battle, mech, location, points, deadly=True)
            wound(battle, mech, wounds, "explosion")


def _burn_through(battle: Battle, mech: Mech, start: str, points: int, *, deadly: bool) -> None:
    location: str | None = start
    while location and points:
        vents = location in mech.design.case_ii
        if mech.intact(location):
            lost = min(1 if vents else points, mech.structure[location])
            armor = Spot(location, rear=True).armor_of(location) if vents else location
            blown_out = absorb(mech, armor, points - lost if vents else 0)
            _mark(battle, mech, location, armor, blown_out, lost, passed_on=True)
            _follow_up(battle, mech, location, checks=1, deadly=deadly)
            points -= lost + blown_out.points
        if points and (vents or location in mech.design.case):
            battle.report.add(UnitEvent(mech.ref, Event.VENTED, str(points)))
            return
        location = INWARD.get(location)


def _mark(
    battle: Battle,
    mech: Mech,
    location: str,
    armor: str,
    absorbed: Absorbed,
    lost: int,
    *,
    passed_on: bool,
) -> None:
    frame = mech.structure[location]
    mech.structure[location] = frame - lost
    mech.phase.damage += absorbed.points + lost
    battle.report.add(Damaged(mech.ref, armor, absorbed.armor, (frame, frame - lost), passed_on))


def _follow_up(battle: Battle, mech: Mech, location: str, checks: int, *, deadly: bool) -> None:
    """Make the critical checks that a hit has earned, and lose the location if it is gone."""
    if mech.intact(location):
        for _ in range(checks):
            if mech.intact(location):
                _check(battle, mech, location)
        return
    for _ in range(checks):
        items = mech.slots(location).values()
        if any(_would_explode(battle, mech, item, location) for item in items):
            _check_wreckage(battle, mech, location)
    lose_location(battle, mech, location)
    if location == "CT":
        (kill_warrior if deadly else destroy)(battle, mech, Fate(Loss.LOCATION, location))


def _would_explode(battle: Battle, mech: Mech, item: int, location: str) -> bool:
    """If a critical hit in `location` found it, even as that location is being destroyed."""
    elsewhere = mech.design.locations_of[item] - {location}
    live = not mech.is_hit(item) and all(map(mech.intact, elsewhere))
    return live and charge_of(battle.rules, mech, item) > 0


def roll_critical_check(battle: Battle, mech: Mech | PaperTarget, location: str) -> CriticalCheck:
    roll = battle.dice.roll("critical")
    figures = battle.rules.criticals
    blown_off = roll.total >= figures.blows_off and location not in TORSOS
    hits = 0 if blown_off else figures.hits.at(roll.total, 0)
    on_paper = isinstance(mech, PaperTarget)
    return battle.report.add(CriticalCheck(mech.ref, location, roll, hits, blown_off, on_paper))


def _check(battle: Battle, mech: Mech, location: str) -> None:
    check = roll_critical_check(battle, mech, location)
    if check.blown_off:
        lose_location(battle, mech, location, blown_off=True)
    take_criticals(battle, mech, location, check.hits)


def take_criticals(battle: Battle, mech: Mech, location: str, hits: int) -> None:
    for _ in range(hits):
        if not mech.intact(location):
            return
        struck = _with_open_slots(mech, location)
        if struck is None:
            battle.report.add(UnitEvent(mech.ref, Event.CRITICALS_WASTED))
            return
        _hit_slot(battle, mech, struck, moved=struck != location)


def _check_wreckage(battle: Battle, mech: Mech, location: str) -> None:
    """In a location that the hit destroyed, only a critical that finds an explosive counts."""
    for _ in range(roll_critical_check(battle, mech, location).hits):
        if mech.open_slots(location):
            _hit_slot(battle, mech, location, moved=False)


def _with_open_slots(mech: Mech, start: str) -> str | None:
    """Criticals move inward from a location that had nothing to hit when the phase began."""
    location: str | None = start
    while location and not mech.open_slots(location):
        if location in mech.phase.slots_hit_in:
            return None
        location = mech.first_intact(INWARD.get(location))
    return location


def _hit_slot(battle: Battle, mech: Mech, location: str, *, moved: bool) -> None:
    rolls = tuple(battle.dice.pick("slot", mech.open_slots(location)))
    place = location, rolls[-1].total
    slot = mech.design.slots[location][rolls[-1].total - 1]
    assert slot
    name = mech.design.items[slot.item].name
    explodes = _would_explode(battle, mech, slot.item, location)
    shrugs = slot.armored and place not in mech.slots_dented
    harmless = shrugs or not (explodes or mech.intact(location))
    battle.report.add(SlotHit(mech.ref, rolls, name, location if moved else None, harmless))
    if shrugs:
        mech.slots_dented.append(place)
        return
    mech.hit_slot(*place, incidental=harmless)
    mech.phase.slots_hit_in.append(location)
    if harmless:
        return
    if explodes:
        explode(battle, mech, slot.item, location)
    else:
        suffer_critical(battle, mech, slot.item)
