"""Record sheets, one module for each kind of unit."""

from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from rules.battletech.design.designs import (
    BattleArmorDesign,
    Design,
    FighterDesign,
    InfantryDesign,
    MechDesign,
    VehicleDesign,
)
from rules.battletech.units.base import UNIT_KIND
from rules.battletech.units.fighter import Fighter
from rules.battletech.units.mech import Mech
from rules.battletech.units.paper import PaperTarget
from rules.battletech.units.troops import BattleArmor, Infantry
from rules.battletech.units.vehicle import Vehicle
from rules.records import RecordKind

__all__ = [
    "UNITS",
    "BattleArmor",
    "Fighter",
    "Infantry",
    "Mech",
    "PaperTarget",
    "Target",
    "Troops",
    "Unit",
    "Vehicle",
    "fresh_unit",
]

Troops = Infantry | BattleArmor
Unit = Mech | Vehicle | Fighter | Infantry | BattleArmor
Target = Unit | PaperTarget

UNITS = RecordKind[Unit](
    UNIT_KIND, TypeAdapter(Annotated[Unit, Field(discriminator="kind")]), partly_secret=True
)


def fresh_unit(design: Design, **particulars: Any) -> Unit:
    """An undamaged unit of a design."""
    sheet = {"armor": design.armor, "structure": design.structure, **particulars}
    match design:
        case MechDesign():
            return Mech(design=design, **sheet)
        case VehicleDesign():
            return Vehicle(design=design, kind=design.kind, **sheet)
        case FighterDesign():
            return Fighter(design=design, si=design.si, **sheet)
        case InfantryDesign():
            return Infantry(design=design, troopers=design.troopers, **sheet)
        case BattleArmorDesign():
            return BattleArmor(design=design, **sheet)
