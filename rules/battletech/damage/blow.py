"""One hit, and the place that it strikes."""

from enum import StrEnum

from rules.battletech.design.locations import TORSOS, Side
from rules.frozen import immutable

FALL_GROUP = 5  # a fall or a crash is dealt in hits of this size


class Harm(StrEnum):
    """What dealt a hit, which special armor tells apart."""

    ENERGY = "energy"
    BALLISTIC = "ballistic"
    MISSILE = "missile"
    PHYSICAL = "physical"
    FALL = "fall"  # or a crash or a collision
    ARTILLERY = "artillery"
    OTHER = "other"


@immutable
class Blow:
    points: int
    internal: int = 0  # goes straight to structure
    critical_rolls: int = 0  # that internal damage earns, in place of the usual one
    bores: bool = False  # internal damage that is left over goes on to the next structure
    area: bool = False  # an artillery blast, which a warrior cannot escape
    natural_twelve: bool = False  # to hit, which shakes a fighter
    harm: Harm = Harm.OTHER
    pierces: int | None = None  # the modifier of a critical check that is made though armor remains
    exact: bool = False  # is marked point for point and checked plainly, whatever the unit's build
    cuts: bool = False  # special armor stops it no better than standard armor does


@immutable
class Spot:
    location: str
    rear: bool = False
    effects: tuple[str, ...] = ()  # what the table's cell adds
    side: Side = Side.FRONT  # that the attack came from

    @property
    def critical(self) -> bool:
        return "critical" in self.effects

    def armor_of(self, location: str) -> str:
        return f"{location}R" if self.rear and location in TORSOS else location


def in_groups(points: int, size: int | None) -> list[int]:
    if size is None:
        return [points]
    full, rest = divmod(points, size)
    return [size] * full + ([rest] if rest else [])
