"""The MP that gear gives troops. It follows the step that finds out what their gear is."""

from pydantic import TypeAdapter

from rules.battletech.design.designs import INFANTRY_KINDS, BattleArmorDesign, InfantryDesign
from rules.battletech.design.troop_gear import with_gear_mp
from rules.upgrades import ROSTER_ENTRY, OldGame, OldRecord, upgrades_record

_TROOPS = TypeAdapter[InfantryDesign | BattleArmorDesign](InfantryDesign | BattleArmorDesign)


@upgrades_record("battletech.unit", to=2)
@upgrades_record(ROSTER_ENTRY, to=2)
def _add_gear_mp(unit: OldRecord, _: OldGame) -> None:
    if (design := unit.document) and design.get("kind") in INFANTRY_KINDS:
        design |= with_gear_mp(_TROOPS.validate_python(design)).model_dump(
            include={"mp", "jump_mp"}
        )
