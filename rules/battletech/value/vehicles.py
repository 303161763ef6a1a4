"""The Battle Value of vehicles, VTOLs and fighters."""

from rules.battletech.design.designs import FighterDesign, Item, Part, VehicleDesign
from rules.battletech.design.traits import Trait
from rules.battletech.value import armament
from rules.battletech.value.appraisal import Appraisal, tenths


def vehicle_value(vehicle: Appraisal[VehicleDesign]) -> float:
    design, figures = vehicle.design, vehicle.figures.vehicle
    flank = vehicle.running_mp(design.mp) or figures.towed_mp
    chassis = figures.motion.get(design.motion, figures.other_motion)
    defense = (
        (vehicle.armor + vehicle.structure + vehicle.defensive_equipment)
        * (chassis + vehicle.added(lambda trait: trait.chassis))
        * tenths(vehicle.evasion(flank, design.jump_mp) + (design.motion in figures.flying))
    )
    weapons = armament.facing_one_way(
        armament.arms(vehicle),
        forward=lambda item: item.location == "front",
        rearward=lambda item: item.location == "rear",
    )
    offense = armament.firepower(vehicle, weapons) + design.tons * figures.tonnage
    return defense + offense * vehicle.speed_factor(flank, design.jump_mp)


def fighter_value(fighter: Appraisal[FighterDesign]) -> float:
    design, figures = fighter.design, fighter.figures.fighter
    points = fighter.armor + design.si * figures.integrity + fighter.defensive_equipment
    airframe = figures.conventional if design.conventional else figures.aerospace
    stealth = figures.stealth if Trait.STEALTH_ARMOR in fighter.traits else 0
    defense = max(1, points - _explosives(fighter)) * (airframe + stealth)
    weapons = armament.facing_one_way(
        armament.arms(fighter), forward=lambda item: not _fires_aft(item), rearward=_fires_aft
    )
    if not design.conventional:
        cooling = design.heat_sinks * (2 if design.double_sinks else 1)
        weapons = list(armament.within_budget(weapons, fighter.figures.heat_allowance + cooling))
    speed = fighter.speed_factor(fighter.running_mp(design.mp))
    return defense + armament.firepower(fighter, weapons) * speed


def _fires_aft(item: Item) -> bool:
    return item.rear or item.location == "aft"


def _explosives(fighter: Appraisal[FighterDesign]) -> int:
    """Each kind of ammunition counts once, however many bins hold it."""
    if fighter.design.clan or fighter.design.by_part[Part.CASE]:
        return 0
    items = list(filter(fighter.explodes, fighter.design.items))
    kinds = {(item.weapon, item.munition) for item in items if item.part is Part.AMMO}
    others = sum(item.part is not Part.AMMO for item in items)
    return len(kinds) * fighter.figures.explosive_bin + others
