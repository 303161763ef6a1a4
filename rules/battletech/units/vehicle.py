"""The record sheet of a ground vehicle or a VTOL."""

from typing import Annotated, Literal

from pydantic import Field

from rules.battletech.design.designs import Kind, VehicleDesign
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.base import BaseUnit, system_name
from rules.records import AS_DIGEST, by_digest


class Vehicle(BaseUnit):
    kind: Literal[Kind.VEHICLE, Kind.VTOL] = Kind.VEHICLE
    design: Annotated[VehicleDesign, by_digest(VehicleDesign), AS_DIGEST]
    mp_lost: int = 0
    immobilized: bool = False
    turret_locked: bool = False
    stunned_until: int = 0  # the last turn of it
    jammed_until: dict[int, int] = Field(default_factory=dict)  # by weapon
    # While it crashes or its ammunition goes off: if that destroys it, nobody gets out.
    death_trap: bool = Field(default=False, exclude=True)
    # What only Total Warfare's tables do. Other critical hits are counted by name.
    motive_penalties: list[int] = Field(default_factory=list)
    unstable: list[str] = Field(default_factory=list)  # locations whose stabilizer is hit
    malfunctions: list[int] = Field(default_factory=list)  # weapons that are out until cleared
    turret_jammed: bool = False
    dazed_on: list[int] = Field(default_factory=list)  # turns with no attack and no flank speed

    @property
    def flies(self) -> bool:
        return self.design.motion in ("vtol", "wige")

    @property
    def hovers(self) -> bool:
        return self.design.motion == "hover"

    @property
    def has_turret(self) -> bool:
        return "turret" in self.structure

    @property
    def immobile(self) -> bool:
        return self.immobilized

    def out_of_action(self, turn: int) -> str | None:
        if reason := super().out_of_action(turn):
            return reason
        stunned = self.stunned_until >= turn
        return f"has a stunned crew until turn {self.stunned_until + 1}" if stunned else None

    def jammed(self, turn: int) -> bool:
        return any(until >= turn for until in self.jammed_until.values())

    def walking_mp(self, rules: Ruleset) -> int:  # noqa: ARG002
        return 0 if self.immobilized else max(0, self.design.mp - self.mp_lost)

    def hits(self, system: str) -> int:
        return self.criticals.count(system_name(system))

    def cruises_only(self, turn: int) -> bool:
        return turn in self.dazed_on or self.hits("flight-stabilizer") > 0

    def attack_modifiers(self, rules: Ruleset) -> list[tuple[str, int]]:
        tables = rules.vehicles.criticals
        return self._penalties(tables.to_hit) if tables.kind == "by-location" else []

    def driving_modifiers(self, rules: Ruleset) -> list[tuple[str, int]]:
        tables = rules.vehicles.criticals
        crew = self._penalties(tables.driving) if tables.kind == "by-location" else []
        return [("motive damage", sum(self.motive_penalties)), *crew]

    def _penalties(self, each: dict[str, int]) -> list[tuple[str, int]]:
        return [(system_name(name).lower(), n * self.hits(name)) for name, n in each.items()]

    def main_weapon(self, rules: Ruleset) -> int | None:
        """The working weapon that can do the most damage."""
        punch = {i: w.damage * w.rack for i, w in self.weapons(rules).items() if self.works(i)}
        return max(punch, key=punch.__getitem__, default=None)
