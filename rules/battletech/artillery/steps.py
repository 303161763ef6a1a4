"""The steps of an artillery attack."""

from rules.battletech.hexes import Direction, Hex
from rules.battletech.locations import Side
from rules.battletech.payloads import Payload
from rules.battletech.steps import UnitStep
from rules.dice.checks import Check
from rules.dice.source import Roll
from rules.report import Step


class Fired(Step):
    """What everyone learns of a shell that stays in the air."""

    gun: str


class Aimed(Step):
    shell: str
    at: str
    lands: int
    needed: int | None


class AmmunitionSpent(UnitStep):
    gun: str
    left: int


class Arrived(Step):
    """Every shell that lands begins with one, whether it hits or not."""

    shell: str
    aimed_at: str
    needed: int | None
    hit: bool
    hex: Hex | None  # where it came down, if that is a hex of the map


class ToHitRolled(Step):
    check: Check


class CouldNotMiss(Step):
    reason: str


class Scattered(Step):
    direction_roll: Roll
    distance_roll: Roll
    direction: Direction
    hex: Hex | None
    off_the_map: bool


class Ranged(Step):
    """What a gun has learned about a hex."""

    gun: str
    hex: Hex
    adjustment: int | None  # None once it cannot miss


class SpotterLost(Step):
    pass


class Burst(Step):
    payload: Payload
    height: int
    caught: int  # how many units


class Sheltered(UnitStep):
    points: int


class Pelted(UnitStep):
    roll: Roll


class HomingRolled(Step):
    check: Check


class Unguided(Step):
    pass


class Aligned(Step):
    """The side of its target that a penetrator meets."""

    side: Side


class Penetrated(UnitStep):
    roll: Roll
    damage: int
    internal: int


class MinesWasted(Step):
    in_water: bool
