"""The Battle Value of a 'Mech."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from rules.battletech.design.designs import Item, MechDesign, Part
from rules.battletech.design.locations import INWARD, LEGS
from rules.battletech.design.traits import Trait
from rules.battletech.value import armament
from rules.battletech.value.appraisal import Appraisal, tenths
from rules.battletech.value.armament import ARMS

_SIDE_TORSOS = ("LT", "RT")


class _Pace(NamedTuple):
    running: int
    jets: int  # the jumping MP that makes heat
    jumping: int
    swimming: int


def mech_value(mech: Appraisal[MechDesign]) -> float:
    pace = _pace(mech)
    return (_defense(mech, pace) + _offense(mech, pace)) * mech.factor(lambda trait: trait.whole)


def _pace(mech: Appraisal[MechDesign]) -> _Pace:
    design = mech.design
    hindrance = sum(mech.worth(item.trait).hinders for item in design.items)
    walking = max(0, design.mp - hindrance + int(mech.added(lambda trait: trait.walking_mp)))
    running = max(0, mech.running_mp(walking) + int(mech.added(lambda trait: trait.running_mp)))
    if mech.added(lambda trait: trait.grounds):
        return _Pace(running, 0, 0, 0)
    swimming = len(mech.carried(Trait.UMU))
    # A file's jumping MP may be its pace under water, and may or may not count a wing.
    jets = len(design.by_part[Part.JUMP_JET]) or (0 if swimming else design.jump_mp)
    jets = max(0, jets - hindrance)
    winged = jets and Trait.PARTIAL_WING in mech.traits
    glide = mech.figures.mech.wing_jump.at(int(design.tons), 0) if winged else 0
    return _Pace(running, jets, jets + glide, swimming)


def _defense(mech: Appraisal[MechDesign], pace: _Pace) -> float:
    design, figures = mech.design, mech.figures.mech
    over_cockpit = ("CT", "CTR") if Trait.TORSO_COCKPIT in mech.traits else ()
    points = (
        mech.armor
        + sum(design.armor[face] for face in over_cockpit) * mech.armor_point
        + mech.structure * figures.side_engine_slots.at(_side_engine_slots(design), 1)
        + _gyro(mech)
        + mech.defensive_equipment
        + sum(_armored_slots(mech))
        - sum(_explosive_slots(mech))
    )
    evasion = mech.evasion(max(pace.running, pace.swimming), pace.jumping)
    if Trait.VOID_SIGNATURE in mech.traits:
        evasion = max(evasion + (evasion == figures.void_evasion), figures.void_evasion)
    return max(1, points) * tenths(evasion)


def _gyro(mech: Appraisal[MechDesign]) -> float:
    if not mech.design.by_part[Part.GYRO]:
        return 0
    return mech.design.tons * mech.figures.mech.gyro * mech.factor(lambda trait: trait.gyro)


def _side_engine_slots(design: MechDesign) -> int:
    return sum(slot.item in design.by_part[Part.ENGINE] for slot in design.slots["LT"] if slot)


def _armored_slots(mech: Appraisal[MechDesign]) -> Iterator[float]:
    figures = mech.figures.mech
    for slots in mech.design.slots.values():
        for item in (mech.design.items[slot.item] for slot in slots if slot and slot.armored):
            price = (
                _gyro(mech)
                if item.part is Part.GYRO
                else mech.weapon_price(item)
                or mech.worth(item.trait).defense
                or armament.equipment_price(mech, item)
            )
            yield price * figures.armored_share or figures.armored_slot


def _explosive_slots(mech: Appraisal[MechDesign]) -> Iterator[int]:
    """What each slot takes off, where its explosion would cripple the 'Mech."""
    design, fitted = mech.design, armament.fittings(mech)
    for location, slots in design.slots.items():
        if _is_vented(mech, location):
            continue
        for index in (slot.item for slot in slots if slot):
            item = design.items[index]
            if mech.explodes(item) or fitted.get(index) is Trait.PPC_CAPACITOR:
                yield mech.figures.explosive_bin if item.part is Part.AMMO else 1


def _is_vented(mech: Appraisal[MechDesign], location: str) -> bool:
    design = mech.design
    if location in design.case_ii:
        return True
    cased = design.clan or location in design.case
    if location in ARMS:
        return cased or _is_vented(mech, INWARD[location])
    fatal = _side_engine_slots(design) >= mech.figures.mech.fatal_engine_slots
    return location in _SIDE_TORSOS and cased and not fatal


def _offense(mech: Appraisal[MechDesign], pace: _Pace) -> float:
    def is_fixed(item: Item) -> bool:
        return item.location not in ARMS

    weapons = armament.facing_one_way(
        armament.arms(mech),
        forward=lambda item: is_fixed(item) and not item.rear,
        rearward=lambda item: is_fixed(item) and item.rear,
    )
    budget = mech.figures.heat_allowance + _cooling(mech) - _moving_heat(mech, pace)
    points = armament.firepower(mech, armament.within_budget(weapons, budget)) + _tonnage(mech)
    speed = mech.speed_factor(pace.running, max(pace.jumping, pace.swimming))
    return points * speed * mech.factor(lambda trait: trait.fire_control)


def _cooling(mech: Appraisal[MechDesign]) -> float:
    sinks, figures = mech.design.heat_sinks, mech.figures.mech
    pods = len(mech.carried(Trait.COOLANT_POD)) * figures.coolant_pod
    radical = figures.radical_sinks if Trait.RADICAL_HEAT_SINKS in mech.traits else 0
    return (
        sinks * (2 if mech.design.double_sinks else 1)
        + sum(math.ceil(round(sinks * share, 6)) for share in (pods, radical))
        + mech.added(lambda trait: trait.cooling)
    )


def _moving_heat(mech: Appraisal[MechDesign], pace: _Pace) -> float:
    figures = mech.figures.mech
    running = figures.running_heat * mech.factor(lambda trait: trait.running_heat)
    if not (pace.jets and mech.design.by_part[Part.JUMP_JET]):
        return running
    rate = mech.factor(lambda trait: trait.jumping_heat)
    return max(running, math.ceil(pace.jets * rate), figures.least_jumping_heat * max(1, rate))


def _tonnage(mech: Appraisal[MechDesign]) -> float:
    """Enhanced legs count only as a full set."""
    design = mech.design
    enhanced = {item.location for item in mech.carried(Trait.AES)}
    legs = design.structure.keys() & LEGS
    limbs = len(enhanced & set(ARMS)) + (len(legs) if legs <= enhanced else 0)
    agility = 1 + limbs * mech.figures.mech.enhanced_limb
    return design.tons * agility * mech.factor(lambda trait: trait.tonnage)
