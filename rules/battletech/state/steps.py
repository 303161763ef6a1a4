"""The steps that many rules report: what befalls one unit."""

from enum import StrEnum, auto

from rules.battletech.grid.hexes import Hex
from rules.battletech.units.attack_sources import AttackSource
from rules.battletech.units.causes import OwedRoll
from rules.battletech.units.fates import Fate
from rules.dice.checks import Check
from rules.report import Ref, Step


class UnitStep(Step):
    unit: Ref


class CheckKind(StrEnum):
    """What a unit can roll 2D6 for."""

    PILOTING = auto()
    STANDING = auto()
    INJURY = auto()
    CONSCIOUSNESS = auto()
    WOUNDS = auto()  # to stay conscious, once for all those of a phase
    WAKING = auto()
    EJECTION = auto()
    SHUTDOWN = auto()
    RESTART = auto()
    AMMUNITION = auto()
    FIRE = auto()
    INFERNO = auto()
    LANDING = auto()
    CONTROL = auto()
    FIGHTING_ON = auto()
    SYSTEM = auto()
    FUEL = auto()
    CASE = auto()
    REACTIVE_ARMOR = auto()
    SKID = auto()
    SIDESLIP = auto()
    SWAMP = auto()
    PULLING_FREE = auto()
    BREAKING_IN = auto()
    BREAKING_OUT = auto()
    DODGING = auto()
    STEPPING_ASIDE = auto()
    SHAKING_OFF = auto()


class CheckRolled(UnitStep):
    trial: CheckKind
    check: Check
    cause: str = ""


class Event(StrEnum):
    """What can happen to a unit without a roll or a figure of its own."""

    GYRO_DESTROYED = auto()
    BLINDED = auto()
    CRITICALS_WASTED = auto()
    VENTED = auto()
    CONTAINED = auto()
    TOOK_OVER = auto()
    CONSCIOUSNESS_OWED = auto()
    WARRIOR_KILLED = auto()
    SHUT_DOWN = auto()
    RESTARTED = auto()
    STOOD_UP = auto()
    DROPPED = auto()
    WASHED = auto()
    FIREPROOF = auto()
    SLOWED = auto()
    HOVER_SLOWED = auto()
    IMMOBILIZED = auto()
    TURRET_LOCKED = auto()
    ROTOR_DESTROYED = auto()
    MAIN_WEAPON_DESTROYED = auto()
    COVER_HIT = auto()
    FREED = auto()
    CREW_SAVED = auto()
    LOST_CONTROL = auto()
    STUCK = auto()


class UnitEvent(UnitStep):
    event: Event
    detail: str = ""


class Revealed(UnitStep):
    hex: Hex | None


class Destroyed(UnitStep):
    fate: Fate
    by: AttackSource | None = None


class Wounded(UnitStep):
    before: int
    after: int
    cause: str


class RollsOwed(UnitStep):
    causes: tuple[OwedRoll, ...]
    on_paper: bool = False
