"""The steps of taking damage."""

from collections.abc import Sequence
from typing import Self

from rules.battletech.damage.blow import Blow
from rules.battletech.damage.layers import Worn
from rules.battletech.design.locations import Side
from rules.battletech.ruleset.vehicles import MotiveDamage
from rules.battletech.state.steps import UnitStep
from rules.dice.source import Roll
from rules.report import Ref


class Attacked(UnitStep):
    """The parent of the hits of one attack on one unit."""

    points: int
    blows: Sequence[Blow] = ()
    side: Side = Side.FRONT


class Located(UnitStep):
    location: str
    rolls: tuple[Roll, ...] = ()  # none if a player chose it
    side: Side = Side.FRONT
    critical: bool = False


class Damaged(UnitStep):
    """Armor and structure are each before and after. A fighter's structure is its SI."""

    location: str
    armor: tuple[int, int]
    structure: tuple[int, int]
    passed_on: bool = False  # not where the last roll or choice put it
    si: bool = False
    # Whether half of one of those points is gone, before and after.
    armor_chipped: tuple[bool, bool] = (False, False)
    structure_chipped: tuple[bool, bool] = (False, False)

    @classmethod
    def of(
        cls,
        unit: Ref,
        face: str,
        armor: Worn,
        frame: Worn,
        *,
        passed_on: bool = False,
        si: bool = False,
    ) -> Self:
        return cls(
            unit, face, armor.points, frame.points, passed_on, si, armor.chipped, frame.chipped
        )

    @property
    def points(self) -> int:
        return self.armor[0] - self.armor[1] + self.structure[0] - self.structure[1]


class Resisted(UnitStep):
    """Special armor has lessened a hit."""

    armor: str
    points: int
    lessened: int


class BreachRolled(UnitStep):
    roll: Roll
    floods_on: tuple[int, int]  # from and to
    breached: bool


class Flooded(UnitStep):
    location: str


class Marked(UnitStep):
    """Damage for a paper sheet."""

    location: str
    points: int
    internal: int = 0


class TroopersLost(UnitStep):
    points: int
    lost: int
    left: int | None  # None on paper
    factor: int  # for open ground
    blast: int = 1
    divisor: int = 1  # for their armor


class LocationLost(UnitStep):
    location: str
    blown_off: bool = False


class CriticalCheck(UnitStep):
    location: str
    roll: Roll
    hits: int
    blown_off: bool = False
    on_paper: bool = False
    modifier: int = 0


class SlotHit(UnitStep):
    rolls: tuple[Roll, ...]
    item: str
    moved_to: str | None = None  # the location, if the one checked had no slot to hit
    harmless: bool = False


class VehicleCritical(UnitStep):
    roll: Roll
    result: str
    weapon: str = ""


class SystemRolled(UnitStep):
    """A vehicle's critical roll in the column of one location."""

    location: str
    roll: Roll
    modifier: int
    result: str | None
    rolled: str | None  # the cell's own result, which may not have applied


class MotiveRolled(UnitStep):
    roll: Roll
    modifier: int
    result: MotiveDamage


class SystemHit(UnitStep):
    system: str
    rolls: tuple[Roll, ...] = ()


class SystemAtRisk(UnitStep):
    """On paper, where the bot cannot know whether a check is owed."""

    system: str
    needed: int


class Exploded(UnitStep):
    item: str
    points: int


class Fell(UnitStep):
    """The parent of the damage from a fall or a crash."""

    roll: Roll
    side: Side
    points: int
    crash: bool = False
    levels: int = 0


class TroopsFell(UnitStep):
    """The parent of their losses."""

    levels: int
    rolls: tuple[Roll, ...] = ()  # none for battle armor


class Sheltered(UnitStep):
    """Its building has taken this much of an attack."""

    points: int
