"""The roster file, which carries units to another channel with their designs and their damage."""

import json
from collections.abc import Sequence
from itertools import chain
from typing import Any

from pydantic import BaseModel, Field, ValidationError

import rules.battletech.upgrades  # noqa: F401 - declares the steps
from rules.audience import EVERYONE
from rules.battletech.design.construction import BIPED, QUAD
from rules.battletech.design.designs import Design
from rules.battletech.forces.recruits import Recruit, carrier_numbers
from rules.battletech.forces.soundness import damage_faults, design_faults
from rules.battletech.state.roster import MAX_UNITS
from rules.battletech.unit_files.blk_machines import SHEET_ORDER
from rules.battletech.units import Unit
from rules.refusal import Refusal, quote
from rules.upgrades import DAMAGE, FORMAT, ROSTER_ENTRY, OldGame, OldRecord

NAME = "fire-mission-roster"

_LOCATIONS = (*BIPED | QUAD, "CTR", "LTR", "RTR", *SHEET_ORDER, *"123456")
_AGAIN = "make it again with /unit export"


class _Envelope(BaseModel):
    format: Any = None
    version: int = 0
    units: list[Any] = Field(default_factory=list)


def write_roster(units: Sequence[Unit]) -> bytes:
    """JSON, with a unit on each line."""
    lines = ",\n".join(map(_line, map(Recruit.of, units, carrier_numbers(units))))
    return f'{{"format": "{NAME}", "version": {FORMAT}, "units": [\n{lines}\n]}}\n'.encode()


def read_roster(text: str) -> list[Recruit]:
    try:
        envelope = _Envelope.model_validate_json(text)
    except ValidationError:
        raise Refusal("That file is cut short, damaged or no roster file", _AGAIN) from None
    if envelope.format != NAME:
        raise Refusal(
            "That JSON is not a roster file",
            "make one with /unit export, or use /game import for a whole game",
        )
    if not 1 <= envelope.version <= FORMAT:
        raise Refusal(
            f"That roster file is of version {quote(str(envelope.version), 10)}, and this bot "
            f"reads up to {FORMAT}",
            "ask its host to update it, or export a .mul instead",
        )
    if not 1 <= len(envelope.units) <= MAX_UNITS:
        count = len(envelope.units)
        raise Refusal(f"That roster file has {count:,} units", f"send one with 1 to {MAX_UNITS}")
    entries = enumerate(envelope.units, 1)
    recruits = [_recruit(number, entry, envelope.version) for number, entry in entries]
    for number, recruit in enumerate(recruits, 1):
        if recruit.carrier is not None and not 1 <= recruit.carrier <= len(recruits):
            raise _faulty(number, "a carrier that the file lacks")
    return recruits


def _line(recruit: Recruit) -> str:
    entry = recruit.model_dump(mode="json", exclude_defaults=True)
    entry["design"]["kind"] = recruit.design.kind
    return json.dumps(entry, ensure_ascii=False, separators=(",", ":"))


def _recruit(number: int, entry: Any, version: int) -> Recruit:
    try:
        old = OldRecord(ROSTER_ENTRY, str(number), EVERYONE, entry, entry["design"])
        OldGame(version, rows=(), documents={}).upgrade_record(old)
    except DAMAGE:
        raise _faulty(number, "a wrong or missing value") from None
    try:
        recruit = Recruit.model_validate(entry)
    except ValidationError as error:
        path = ".".join(map(str, error.errors()[0]["loc"])) or "unit"
        raise _faulty(number, f"a wrong or missing value at {quote(path)}") from None
    design = recruit.design
    for fault in chain(design_faults(design), damage_faults(recruit.condition, design)):
        raise _faulty(number, fault)
    return recruit.model_copy(update={"design": _in_sheet_order(design)})


def _in_sheet_order(design: Design) -> Design:
    """An editor may have sorted the keys, whose order is that of the sheet's rows."""
    ordered = {
        name: {location: table[location] for location in _LOCATIONS if location in table}
        for name, table in design
        if name in ("armor", "structure", "slots")
    }
    return design.model_copy(update=ordered)


def _faulty(number: int, fault: str) -> Refusal:
    return Refusal(f"Unit {number} of that roster file has {fault}", _AGAIN)
