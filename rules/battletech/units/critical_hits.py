"""A sheet's critical hits. What is wrecked and the names that it lists follow from them."""

from enum import StrEnum
from typing import ClassVar

from rules.frozen import immutable


class System(StrEnum):
    """What a critical hit can find on a vehicle or a fighter, as the ruleset's tables key it."""

    AMMUNITION = "ammunition"
    AVIONICS = "avionics"
    BOMB = "bomb"
    CARGO = "cargo"
    COMMANDER = "commander"
    CONTROL = "control"
    COPILOT = "copilot"
    CREW = "crew"
    CREW_KILLED = "crew-killed"
    CREW_STUNNED = "crew-stunned"
    DRIVER = "driver"
    ENGINE = "engine"
    FIRE_CONTROL = "fire-control"
    FLIGHT_STABILIZER = "flight-stabilizer"
    FUEL = "fuel"
    GEAR = "gear"
    HEAT_SINK = "heat-sink"
    JAMMED = "jammed"
    PILOT = "pilot"
    POWER_PLANT = "power-plant"
    ROTOR_DAMAGE = "rotor-damage"
    ROTOR_DESTROYED = "rotor-destroyed"
    SENSORS = "sensors"
    STABILIZER = "stabilizer"
    STUNNED = "stunned"
    TURRET_BLOWN_OFF = "turret-blown-off"
    TURRET_JAM = "turret-jam"
    TURRET_LOCKED = "turret-locked"
    WEAPON = "weapon"
    WEAPON_DESTROYED = "weapon-destroyed"
    WEAPON_JAM = "weapon-jam"

    @property
    def words(self) -> str:
        return self.replace("-", " ").title()


@immutable
class ItemCritical:
    """A hit that wrecks a piece of equipment."""

    item: int
    slot: tuple[str, int] | None = None  # on a 'Mech: the location, and a number from 1
    incidental: bool = False  # lost with its location or the engine, and so not listed by name


@immutable
class SystemCritical:
    item: ClassVar[None] = None
    slot: ClassVar[None] = None

    system: System
    location: str | None = None  # for a stabilizer, of which each location has its own


CriticalHit = ItemCritical | SystemCritical
