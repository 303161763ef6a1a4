"""The part of a ruleset that damage to vehicles and VTOLs uses."""

from typing import Literal

from pydantic import Field

from rules.battletech.ruleset.scale import Scale
from rules.frozen import Frozen


class MotiveDamage(Frozen):
    driving: int = 0  # added to driving rolls, once however often it comes up
    mp: int = 0
    halves_mp: bool = False
    immobilizes: bool = False


class Motive(Frozen):
    side: dict[str, int]
    motion: dict[str, int]
    results: Scale[MotiveDamage]


class DieTables(Frozen):
    """Critical hits that are counted as a 'Mech's are, and then found with 1D6 each."""

    kind: Literal["one-die"]
    vehicle: tuple[str, ...]
    vtol: tuple[str, ...]
    stunned_turns: int


class SystemTables(Frozen):
    """Critical hits by one roll in the column of the location struck."""

    kind: Literal["by-location"]
    lowest: int  # the roll of each column's first cell
    columns: dict[str, dict[str, tuple[str, ...]]]  # by kind of unit
    to_hit: dict[str, int]  # for each hit on a system
    driving: dict[str, int]
    blinding_sensor_hits: int


class Vehicles(Frozen):
    rotor_divisor: int
    escape: int | None = None  # the highest 1D6 that gets troops out of a wreck; else all get out
    motive: Motive | None = None  # needed if a location table calls for it
    criticals: DieTables | SystemTables = Field(discriminator="kind")
