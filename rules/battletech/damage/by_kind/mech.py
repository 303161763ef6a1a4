"""Damage to a 'Mech: armor, structure, transfer, critical hits and explosions.

They are one job, since each can cause any of the others.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.battletech.damage.armor import absorb, blow_out
from rules.battletech.damage.blow import Blow, Spot
from rules.battletech.damage.by_kind.mech_breaches import check_hull
from rules.battletech.damage.by_kind.mech_effects import lose_location, suffer_critical
from rules.battletech.damage.by_kind.mech_slots import pick_slot, with_open_slots, withstands
from rules.battletech.damage.ejection import eject
from rules.battletech.damage.explosives import Explosion, charge_of, set_off
from rules.battletech.damage.layers import Worn, wear
from rules.battletech.damage.steps import CriticalCheck, Damaged, Exploded, SlotHit
from rules.battletech.damage.warrior import destroy, kill_warrior, wound
from rules.battletech.design.locations import TORSOS
from rules.battletech.ruleset.damage import STANDARD_STRUCTURE, Containment
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind, CheckRolled, Event, UnitEvent
from rules.battletech.units import Mech, PaperTarget
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.fates import Fate, Loss


class _Check(NamedTuple):
    """A critical check that has been earned."""

    modifier: int = 0
    ignores_hit_on: int | None = None


_PLAIN = _Check()


def take(battle: Battle, mech: Mech, spot: Spot, blow: Blow) -> None:
    """Resolve one hit completely."""
    location = mech.first_intact(spot.location)
    if location is None:  # a wreck that has nothing left there
        battle.report.add(Damaged(mech.ref, spot.armor_of(spot.location), (0, 0), (0, 0)))
    wounds = spot.location == mech.cockpit_location == "HD"
    rolls = blow.critical_rolls if blow.internal else None
    while location and blow.points + blow.internal:
        if blow.bores and blow.internal and rolls is None:
            battle.cite("rulings.apfs_bores_inward")
        left = _strike_location(battle, mech, location, spot, blow, rolls)
        if left is None:
            return
        if not left:
            break
        points, internal = (0, left) if blow.bores and blow.internal else (left, 0)
        blow = replace(blow, points=points, internal=internal, pierces=None)
        spot, rolls = replace(spot, effects=()), None
        location = mech.first_intact(mech.inward_of(location))
    if wounds:
        wound(battle, mech, 1, "head hit")


def _strike_location(
    battle: Battle, mech: Mech, location: str, spot: Spot, blow: Blow, rolls: int | None
) -> int | None:
    """Return the damage that is left over, or None if the armor made nothing of the blow."""
    face = spot.armor_of(location)
    absorbed = absorb(battle, mech, face, blow)
    frame = _wear_frame(battle, mech, location, absorbed.through + blow.internal, exact=blow.exact)
    _mark(battle, mech, face, absorbed.worn, frame, passed_on=location != spot.location)
    if absorbed.shrugged_off:
        return None
    earned = absorbed.checks(spot, reached_structure=frame.stopped > 0)
    earned += [0] * (int(frame.stopped > 0) if rolls is None else rolls)
    build = 0 if blow.exact or not earned else absorbed.modifier + _frailty(battle, mech)
    _follow_up(battle, mech, location, [_Check(build + each) for each in earned], deadly=blow.area)
    check_hull(battle, mech, location, face)
    return frame.through


def explode(battle: Battle, mech: Mech, explosion: Explosion, location: str) -> None:
    """The damage runs from structure to structure."""
    battle.cite("damage.explosions", "warrior.explosion_wounds")
    (item, points), figures = explosion, battle.rules.damage.explosions
    if mech.holds(item) == "inferno":
        mech.turn.add_heat(HeatSource.EXPLOSION, min(points, figures.most_inferno_heat))
    with battle.report.under(Exploded(mech.ref, mech.design.items[item].name, points)):
        wounds = battle.rules.warrior.explosion_wounds
        if mech.auto_eject and mech.can_eject(battle.rules):
            wound(battle, mech, wounds, "explosion")
            if not mech.destroyed:
                eject(battle, mech, automatic=True)
            _burn_through(battle, mech, location, points, deadly=False)
        else:
            _burn_through(battle, mech, location, points, deadly=True)
            wound(battle, mech, wounds, "explosion")


def _burn_through(battle: Battle, mech: Mech, start: str, points: int, *, deadly: bool) -> None:
    location: str | None = start
    excess = 0
    while location and points:
        rule = _containment(battle, mech, location)
        if rule.cap is not None and points > rule.cap:
            battle.report.add(UnitEvent(mech.ref, Event.CONTAINED, str(rule.cap)))
            points, excess = rule.cap, excess + points - rule.cap
        if mech.intact(location):
            frame = _wear_frame(battle, mech, location, points)
            face = Spot(location, rear=True).armor_of(location) if frame.after else location
            blown = _blown_out(mech, face, rule, excess) if frame.after else 0
            face = face if blown else location
            _mark(battle, mech, face, blow_out(mech, face, blown), frame, passed_on=True)
            check = _Check(rule.checks + _frailty(battle, mech), rule.ignores_hit_on)
            _follow_up(battle, mech, location, [check], deadly=deadly)
            points = frame.through
        if points and not rule.transfers:
            battle.report.add(UnitEvent(mech.ref, Event.VENTED, str(points)))
            return
        location = mech.inward_of(location)


def _containment(battle: Battle, mech: Mech, location: str) -> Containment:
    figures = battle.rules.damage.explosions
    if location in mech.design.case_ii:
        return figures.case_ii
    return figures.case if location in mech.design.case else figures.unprotected


def _blown_out(mech: Mech, face: str, rule: Containment, excess: int) -> int:
    if excess and rule.strips_armor:
        return mech.armor[face]
    if rule.limb_share and face in mech.structure:
        return min(excess, math.ceil(mech.design.armor[face] * rule.limb_share))
    return min(excess, rule.most_armor or excess)


def _wear_frame(
    battle: Battle, mech: Mech, location: str, points: int, *, exact: bool = False
) -> Worn:
    kind = STANDARD_STRUCTURE if exact else mech.kind_of_structure(battle.rules)
    layer = mech.structure, mech.chipped_structure
    return wear(*layer, location, points, kind.toughness, brittle=kind.brittle)


def _frailty(battle: Battle, mech: Mech) -> int:
    """What its structure or its cockpit adds to critical checks."""
    rules = battle.rules
    return mech.kind_of_structure(rules).checks or sum(each.checks for each in mech.cockpits(rules))


def _mark(
    battle: Battle, mech: Mech, face: str, armor: Worn, frame: Worn, *, passed_on: bool
) -> None:
    mech.phase.damage += min(armor.lost, armor.stopped) + frame.stopped
    battle.report.add(Damaged.of(mech.ref, face, armor, frame, passed_on=passed_on))


def _follow_up(
    battle: Battle, mech: Mech, location: str, checks: Sequence[_Check], *, deadly: bool
) -> None:
    """Make the critical checks that a hit has earned, and lose the location if it is gone."""
    if mech.intact(location):
        for check in checks:
            if mech.intact(location):
                _check(battle, mech, location, check)
        return
    for check in checks:
        items = mech.slots(location).values()
        if any(_would_explode(battle, mech, item, location) for item in items):
            _check_wreckage(battle, mech, location, check)
    lose_location(battle, mech, location)
    if location == "CT":
        (kill_warrior if deadly else destroy)(battle, mech, Fate(Loss.LOCATION, location))


def _would_explode(battle: Battle, mech: Mech, item: int, location: str) -> bool:
    """If a critical hit in `location` found it, even as that location is being destroyed."""
    elsewhere = mech.design.locations_of[item] - {location}
    live = not mech.is_hit(item) and all(map(mech.intact, elsewhere))
    return live and charge_of(battle.rules, mech, item) > 0


def roll_critical_check(
    battle: Battle, mech: Mech | PaperTarget, location: str, modifier: int = 0
) -> CriticalCheck:
    roll, figures = battle.dice.roll("critical"), battle.rules.criticals
    total, on_paper = roll.total + modifier, isinstance(mech, PaperTarget)
    blown_off = total >= figures.blows_off and location not in TORSOS
    worst = mech.kind_of_structure(battle.rules).extra_hit_from if isinstance(mech, Mech) else None
    hits = 0 if blown_off else figures.hits.at(total, 0) + (worst is not None and total >= worst)
    check = CriticalCheck(mech.ref, location, roll, hits, blown_off, on_paper, modifier)
    return battle.report.add(check)


def _check(battle: Battle, mech: Mech, location: str, check: _Check) -> None:
    rolled = roll_critical_check(battle, mech, location, check.modifier)
    if rolled.blown_off and not _ignored(battle, mech, check):
        lose_location(battle, mech, location, blown_off=True)
    take_criticals(battle, mech, location, rolled.hits, check)


def take_criticals(
    battle: Battle, mech: Mech, location: str, hits: int, check: _Check = _PLAIN
) -> None:
    for _ in range(hits):
        if not mech.intact(location):
            return
        if _ignored(battle, mech, check):
            continue
        struck = with_open_slots(mech, location)
        if struck is None:
            battle.report.add(UnitEvent(mech.ref, Event.CRITICALS_WASTED))
            return
        _hit_slot(battle, mech, struck, moved=struck != location)


def _check_wreckage(battle: Battle, mech: Mech, location: str, check: _Check) -> None:
    """In a location that the hit destroyed, only a critical that finds an explosive counts."""
    for _ in range(roll_critical_check(battle, mech, location, check.modifier).hits):
        if mech.open_slots(location) and not _ignored(battle, mech, check):
            _hit_slot(battle, mech, location, moved=False)


def _ignored(battle: Battle, mech: Mech, check: _Check) -> bool:
    if check.ignores_hit_on is None:
        return False
    save = battle.check("case", check.ignores_hit_on, mech)
    battle.report.add(CheckRolled(mech.ref, CheckKind.CASE, save))
    return save.passed


def _hit_slot(battle: Battle, mech: Mech, location: str, *, moved: bool) -> None:
    rolls, bursts = pick_slot(battle, mech, location)
    if bursts:
        _burst_armor(battle, mech, location)
        if not mech.intact(location):
            return
    place = location, rolls[-1].total
    item = mech.slots(location)[rolls[-1].total]
    explodes = _would_explode(battle, mech, item, location)
    shrugs = withstands(battle, mech, *place)
    harmless = shrugs or not (explodes or mech.intact(location))
    name = mech.design.items[item].name
    battle.report.add(SlotHit(mech.ref, rolls, name, location if moved else None, harmless))
    if shrugs:
        mech.slots_dented.append(place)
        return
    explosion = set_off(battle.rules, mech, item) if explodes else None
    mech.hit_slot(*place, incidental=harmless)
    mech.phase.slots_hit_in.append(location)
    if explosion:
        explode(battle, mech, explosion, location)
    elif not harmless:
        suffer_critical(battle, mech, item)


def _burst_armor(battle: Battle, mech: Mech, location: str) -> None:
    """All of a location's reactive armor goes off, and takes a point of structure with it."""
    for face in sorted(mech.faces(location)):
        frame = _wear_frame(battle, mech, location, int(face == location))
        _mark(battle, mech, face, blow_out(mech, face, mech.armor[face]), frame, passed_on=True)
    _follow_up(battle, mech, location, (), deadly=False)
