"""The steps of skids, displacement and the like."""

from enum import Enum, auto

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.state.steps import UnitStep
from rules.dice.checks import Check
from rules.report import Ref


class Shove(Enum):
    """Why a unit changes its hex without a move."""

    DRIVEN_BACK = auto()
    FOLLOWS = auto()  # the attacker, into the hex that its target held
    MAKES_WAY = auto()  # for a unit that has come into its hex
    STEPS_ASIDE = auto()
    VEERS = auto()  # past a unit that it has missed
    SLIDES = auto()


class Obstacle(Enum):
    RISE = auto()
    CLOSED_TERRAIN = auto()
    BUILDING = auto()


class Displaced(UnitStep):
    hex: Hex | None  # None where the bot does not know the place
    how: Shove = Shove.DRIVEN_BACK


class HeldInPlace(UnitStep):
    """A unit cannot be driven into that hex, so nobody moves."""

    hex: Hex
    obstacle: Obstacle


class Ambushed(UnitStep):
    """Enemies that were hidden end its move."""

    enemies: tuple[Ref, ...]


class Skidded(UnitStep):
    direction: Direction
    hexes: int  # unless something stops it
    sideslip: bool = False


class Scraped(UnitStep):
    """It comes before the damage that a 'Mech takes for its slide."""

    hexes: int


class RanInto(UnitStep):
    hex: Hex
    obstacle: Obstacle


class Collided(UnitStep):
    """The roll to hit of a unit that skids or falls toward another."""

    target: Ref
    check: Check
    from_above: bool = False
