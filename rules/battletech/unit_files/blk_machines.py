"""Vehicles, VTOLs and fighters, from the blocks of a .blk file."""

from collections.abc import Collection, Sequence

from rules.battletech.design.construction import (
    construction,
    structural_integrity,
    vehicle_structure,
)
from rules.battletech.design.designs import FighterDesign, Kind, Part, VehicleDesign
from rules.battletech.unit_files.blk_common import code, common_figures
from rules.battletech.unit_files.blocks import Blocks
from rules.battletech.unit_files.fields import MOST_HEAT_SINKS, MOST_MP, faulty, unmodeled_body
from rules.refusal import quote

# Locations in the order of the armor block, which puts right before left.
_HULL = ("front", "right", "left", "rear")
_SUPERHEAVY_HULL = ("front", "right", "left", "rear-right", "rear-left", "rear")
_TURRETS = ("turret", "front-turret")
_AIRFRAME = ("nose", "right-wing", "left-wing", "aft")

SHEET_ORDER = (
    *("front", "nose", "left", "left-wing", "right", "right-wing", "rear-left", "rear-right"),
    *("rear", "aft", "turret", "front-turret", "rotor"),
)
# Where the equipment of a block goes: to the first of these that the unit has.
_PLACES = {
    "front left": ("left",),
    "front right": ("right",),
    "rear left": ("rear-left", "left"),
    "rear right": ("rear-right", "right"),
    "rear turret": ("turret",),
    "front turret": ("front-turret", "turret"),
}
_FUSION_ENGINES = {0, 2, 3, 4, 5}
_HEAVIEST_VEHICLE = 1000
_HEAVIEST_FIGHTER = 200


def read_vehicle(blocks: Blocks) -> VehicleDesign:
    tons = blocks.tons("tonnage", _HEAVIEST_VEHICLE)
    motion = _motion(blocks)
    if motion == "vtol":
        armor = _armor(blocks, (*_HULL, "rotor"), ("turret",))
    else:
        hull = _SUPERHEAVY_HULL if _has_six_sides(blocks, motion, tons) else _HULL
        armor = _armor(blocks, hull, _TURRETS)
    figures = common_figures(blocks, _locations(armor))
    return VehicleDesign(
        kind=Kind.VTOL if motion == "vtol" else Kind.VEHICLE,
        tons=tons,
        motion=motion,
        mp=blocks.whole("cruisemp", MOST_MP),
        jump_mp=sum(item.part is Part.JUMP_JET for item in figures["items"]),
        armor=armor,
        structure=vehicle_structure(tons, armor),
        fusion=code(blocks, "engine_type") in _FUSION_ENGINES,
        case=figures["clan"] or any(item.part is Part.CASE for item in figures["items"]),
        **figures,
    )


def read_fighter(blocks: Blocks) -> FighterDesign:
    tons = blocks.tons("tonnage", _HEAVIEST_FIGHTER)
    thrust = blocks.whole("safethrust", MOST_MP, least=1)
    armor = _armor(blocks, _AIRFRAME)
    return FighterDesign(
        tons=tons,
        conventional=blocks.text("unittype").lower() == "convfighter",
        mp=thrust,
        si=structural_integrity(tons, thrust),
        armor=armor,
        heat_sinks=blocks.whole("heatsinks", MOST_HEAT_SINKS),
        double_sinks=code(blocks, "sink_type") == 1,
        **common_figures(blocks, _locations(armor)),
    )


def _motion(blocks: Blocks) -> str:
    written = blocks.text("motion_type")
    if written.lower() == "vtol" or blocks.text("unittype").lower().endswith("vtol"):
        return "vtol"
    motion = "rail" if written.lower() == "maglev" else written.lower()
    if motion not in construction().heaviest_vehicle:
        raise unmodeled_body(f"a vehicle whose motion type is {quote(written, 30)}")
    return motion


def _has_six_sides(blocks: Blocks, motion: str, tons: float) -> bool:
    """Six armor values are either a superheavy's hull, or a lesser one with two turrets."""
    values = len(blocks.armor())
    if values != len(_SUPERHEAVY_HULL):
        return values > len(_SUPERHEAVY_HULL)
    return tons > construction().heaviest_vehicle[motion]


def _armor(blocks: Blocks, always: Sequence[str], perhaps: Sequence[str] = ()) -> dict[str, int]:
    values = blocks.armor()
    if not len(always) <= len(values) <= len(always) + len(perhaps):
        raise faulty(f"has {len(values)} armor values, which do not fit its kind of unit")
    armor = dict(zip((*always, *perhaps), values, strict=False))
    return {location: armor[location] for location in SHEET_ORDER if location in armor}


def _locations(armored: Collection[str]) -> dict[str, str]:
    """Our locations, by the name that they have in an equipment block's tag."""
    locations = dict.fromkeys(("body", "wings", "fuselage"), "body")
    locations |= {location.replace("-", " "): location for location in armored}
    for place, choices in _PLACES.items():
        if found := next((choice for choice in choices if choice in armored), None):
            locations[place] = found
    return locations
