"""Reading any unit but a 'Mech from a .blk file."""

from collections.abc import Callable, Sequence

from rules.battletech.design.designs import Design
from rules.battletech.unit_files.blk_machines import read_fighter, read_vehicle
from rules.battletech.unit_files.blk_troops import read_battle_armor, read_infantry
from rules.battletech.unit_files.blocks import Blocks, read_blocks
from rules.battletech.unit_files.fields import short_name, unmodeled_body
from rules.refusal import Refusal, quote

_READERS: dict[str, Callable[[Blocks], Design]] = {
    **dict.fromkeys(("tank", "naval", "supporttank", "largesupporttank"), read_vehicle),
    **dict.fromkeys(("vtol", "supportvtol"), read_vehicle),
    **dict.fromkeys(("aero", "aerospacefighter", "convfighter"), read_fighter),
    "infantry": read_infantry,
    "battlearmor": read_battle_armor,
}
_UNMODELED_BODIES = {
    "protomech": "a ProtoMech",
    "protomek": "a ProtoMech",
    "gunemplacement": "a gun emplacement",
    "fixedwingsupport": "a fixed-wing support vehicle",
    "smallcraft": "a small craft",
    "dropship": "a DropShip",
    "jumpship": "a JumpShip",
    "warship": "a WarShip",
    "spacestation": "a space station",
    "handheldweapon": "a handheld weapon",
}


def read_blk(lines: Sequence[str]) -> Design:
    blocks = read_blocks(lines)
    return _reader_for(blocks)(blocks)


def blk_name(lines: Sequence[str]) -> tuple[str, str]:
    blocks = read_blocks(lines)
    _reader_for(blocks)
    return short_name(blocks.text("name")), short_name(blocks.get("model"))


def _reader_for(blocks: Blocks) -> Callable[[Blocks], Design]:
    unit_type = blocks.text("unittype")
    if reader := _READERS.get(unit_type.lower()):
        return reader
    if unit_type.lower() in ("mech", "mek"):
        raise Refusal("That is a 'Mech in a .blk file", "save it from MegaMekLab as an .mtf")
    raise unmodeled_body(_UNMODELED_BODIES.get(unit_type.lower(), f"a {quote(unit_type, 30)}"))
