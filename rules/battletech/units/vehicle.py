"""The record sheet of a ground vehicle or a VTOL."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rules.battletech.design.designs import Kind, VehicleDesign
from rules.battletech.design.traits import Trait
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.base import BaseUnit, Modifiers
from rules.battletech.units.conditions import Condition, ConditionKind
from rules.battletech.units.critical_hits import System, SystemCritical
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.kept import Lasting
from rules.records import AS_DIGEST, by_digest

_STUNNED = "has a stunned crew this turn"
_BOATS = ("naval", "hydrofoil", "submarine")
_BUOYANT = (Trait.AMPHIBIOUS, Trait.LIMITED_AMPHIBIOUS, Trait.FLOTATION_HULL)


class Vehicle(BaseUnit):
    prone: ClassVar[bool] = False

    kind: Literal[Kind.VEHICLE, Kind.VTOL] = Kind.VEHICLE
    design: Annotated[VehicleDesign, by_digest(VehicleDesign), AS_DIGEST]
    mp_lost: Lasting[int] = 0
    immobilized: Lasting[bool] = False
    turret_locked: Lasting[bool] = False
    motive_penalties: Lasting[list[int]] = Field(default_factory=list)  # to its driving rolls
    # While it crashes or its ammunition goes off: if that destroys it, nobody gets out.
    death_trap: bool = Field(default=False, exclude=True)

    @property
    def fatal_damage(self) -> Fate | None:
        lost = (at for at, left in self.structure.items() if not left and at != "rotor")
        return next((Fate(Loss.LOCATION, location) for location in lost), None)

    @property
    def flies(self) -> bool:
        return self.design.motion in ("vtol", "wige")

    @property
    def hovers(self) -> bool:
        return self.design.motion == "hover"

    @property
    def survives_water(self) -> bool:
        afloat = self.design.motion in _BOATS or any(map(self.has, _BUOYANT))
        return afloat or (self.hovers and not self.immobilized)

    @property
    def has_turret(self) -> bool:
        return "turret" in self.structure

    @property
    def turret_jammed(self) -> bool:
        return Condition(ConditionKind.TURRET_JAM) in self.conditions

    @property
    def turret_stuck(self) -> bool:
        return self.turret_locked or self.turret_jammed

    @property
    def stabilizers_hit(self) -> list[str]:
        """Their locations."""
        hits = (hit for hit in self.critical_hits if isinstance(hit, SystemCritical))
        return [hit.location for hit in hits if hit.system is System.STABILIZER and hit.location]

    @property
    def immobile(self) -> bool:
        return self.immobilized

    def out_of_action(self, turn: int) -> str | None:
        if reason := super().out_of_action(turn):
            return reason
        last = self.last_turn_of(ConditionKind.STUNNED)
        return f"has a stunned crew until turn {last + 1}" if last >= turn else None

    def cannot_fire(self, rules: Ruleset, turn: int) -> str | None:
        if reason := super().cannot_fire(rules, turn):
            return reason
        tables = rules.vehicles.criticals
        sensor_hits = self.system_hits(System.SENSORS)
        if tables.kind == "by-location" and sensor_hits >= tables.blinding_sensor_hits:
            return "has lost its sensors"
        return _STUNNED if self.suffers(ConditionKind.DAZED, turn) else None

    def cannot_fight(self, turn: int) -> str | None:
        if self.suffers(ConditionKind.DAZED, turn):
            return self.out_of_action(turn) or _STUNNED
        return super().cannot_fight(turn)

    def walking_mp(self, rules: Ruleset) -> int:  # noqa: ARG002
        return 0 if self.immobilized else max(0, self.design.mp - self.mp_lost)

    def cruises_only(self, turn: int) -> bool:
        dazed = self.suffers(ConditionKind.DAZED, turn)
        return dazed or self.system_hits(System.FLIGHT_STABILIZER) > 0

    def attack_modifiers(self, rules: Ruleset, weapon: int | None, depth: int) -> Modifiers:
        """A weapon without its stabilizer suffers twice from the vehicle's move."""
        modifiers = super().attack_modifiers(rules, weapon, depth)
        if weapon is not None and self.design.items[weapon].location in self.stabilizers_hit:
            modifiers.append(("stabilizer", sum(moved for _, moved in modifiers)))
        return [*modifiers, *_labeled(self.attack_penalties(rules))]

    def melee_modifiers(self, rules: Ruleset) -> Modifiers:
        penalties = self.attack_penalties(rules)
        penalties.pop(System.SENSORS, None)
        return [*_labeled(penalties), *super().melee_modifiers(rules)]

    def attack_penalties(self, rules: Ruleset) -> dict[System, int]:
        """What its critical hits add to every shot."""
        tables = rules.vehicles.criticals
        return self._penalties(tables.to_hit) if tables.kind == "by-location" else {}

    def driving_modifiers(self, rules: Ruleset) -> Modifiers:
        tables = rules.vehicles.criticals
        crew = self._penalties(tables.driving) if tables.kind == "by-location" else {}
        built = ((each.name, each.piloting) for each in self.effects(rules))
        return [("motive damage", sum(self.motive_penalties)), *_labeled(crew), *built]

    def _penalties(self, each: dict[str, int]) -> dict[System, int]:
        return {system: each[system] * self.system_hits(system) for system in map(System, each)}

    def main_weapon(self, rules: Ruleset) -> int | None:
        """The working weapon that can do the most damage."""
        punch = {i: w.damage * w.rack for i, w in self.weapons(rules).items() if self.works(i)}
        return max(punch, key=punch.__getitem__, default=None)


def _labeled(penalties: dict[System, int]) -> Modifiers:
    return [(system.words.lower(), penalty) for system, penalty in penalties.items()]
