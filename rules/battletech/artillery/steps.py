"""The steps of an artillery attack."""

from rules.battletech.damage.blow import Blow
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.ruleset.payloads import Payload, Penetration
from rules.battletech.state.steps import UnitStep
from rules.dice.checks import Check
from rules.dice.source import Roll
from rules.report import Ref, Step

AimPoint = Hex | tuple[Ref, ...]  # or the targets that everyone knows of, which may be none


class Fired(Step):
    """What everyone learns of a shell that stays in the air."""

    gun: Ref


class Aimed(Step):
    gun: Ref
    title: str  # of the round
    at: AimPoint
    lands: int
    needed: int | None


class AmmunitionSpent(UnitStep):
    gun: str
    left: int


class Arrived(Step):
    """Every shell that lands begins with one, whether it hits or not."""

    gun: Ref
    title: str  # of the round
    aimed_at: AimPoint
    needed: int | None
    hit: bool
    hex: Hex | None  # where it came down, if that is a hex of the map
    scattered: bool = False
    lost: bool = False


class CameDownUnseen(Step):
    """What everyone learns of a shell whose landing is its owner's secret."""

    gun: Ref


class ToHitRolled(Step):
    check: Check


class CouldNotMiss(Step):
    reason: str


class Ranged(Step):
    """What a gun has learned about a hex."""

    gun: Ref
    hex: Hex
    adjustment: int | None  # None once it cannot miss


class SpotterLost(Step):
    """It could watch the shell leave, but not land."""


class Burst(Step):
    payload: Payload
    height: int
    caught: int  # how many units


class CbuRolled(UnitStep):
    title: str  # of the round
    roll: Roll


class HomingRolled(Step):
    title: str
    check: Check


class Unguided(Step):
    """A homing shell that found no mark."""


class Penetrated(UnitStep):
    title: str
    roll: Roll
    result: Penetration
    blow: Blow
    side: Side
