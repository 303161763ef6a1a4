"""The steps of weapon fire."""

from enum import Enum, auto

from rules.battletech.state.steps import UnitStep
from rules.dice.checks import Check
from rules.dice.source import Roll
from rules.report import Step


class Spotted(UnitStep):
    """The fire is indirect, and this unit sees its target."""


class Clustered(Step):
    rolls: tuple[Roll, ...]
    bonus: int
    landed: int
    size: int


class Intercepted(UnitStep):
    roll: Roll
    downed: int


class Disrupted(UnitStep):
    """An anti-missile system has worsened the cluster roll."""


class BurstRolled(Step):
    """The damage of a weapon that is made to cut down infantry."""

    roll: Roll
    points: int


class AimRolled(Step):
    roll: Roll
    location: str
    held: bool


class Jammed(Step):
    """The weapon that has just fired."""

    for_good: bool


class Unjammed(UnitStep):
    weapon: str
    check: Check


class PodAttached(UnitStep):
    """A Narc pod sticks."""


class HeatAdded(UnitStep):
    heat: int
    roll: Roll | None = None


class PlasmaBurned(UnitStep):
    """Further damage to a unit that has no heat scale."""

    roll: Roll


class ShockResult(Enum):
    NONE = auto()
    INTERFERENCE = auto()
    SHUTDOWN = auto()


class Shocked(UnitStep):
    roll: Roll
    modifier: int
    result: ShockResult
    through: int | None  # the last turn of it; None for a suit that is lost


class LoneMissileMet(UnitStep):
    """An anti-missile system fires at a Thunderbolt or a Narc pod."""

    roll: Roll
    downed: bool


class BurnedOut(Step):
    """The capacitor has wrecked the PPC that has just fired."""


class Expended(UnitStep):
    heat: int
    level: int | None  # at the end of the turn, as things stand; None without a heat scale
    ammunition: dict[str, int]  # shots left, by weapon
