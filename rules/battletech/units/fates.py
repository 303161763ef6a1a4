"""What put a unit out of the game."""

from enum import StrEnum, auto

from rules.battletech.design.locations import location_name
from rules.battletech.grid.edges import Edge
from rules.frozen import immutable


class Loss(StrEnum):
    LOCATION = auto()
    COCKPIT = auto()
    ENGINE = auto()
    AIRFRAME = auto()
    FUEL_TANK = auto()
    FUEL_EXPLOSION = auto()
    POWER_PLANT = auto()
    TURRET_BLOWN_OFF = auto()
    WARRIOR_KILLED = auto()
    CREW_KILLED = auto()
    DIED_OF_WOUNDS = auto()
    KILLED = auto()
    WIPED_OUT = auto()
    ABANDONED = auto()
    WITH_CARRIER = auto()
    BURNED = auto()
    SUNK = auto()
    DROWNED = auto()
    CRUSHED = auto()
    LEFT_THE_MAP = auto()  # against its will
    WITHDREW = auto()  # by an edge, which is the detail. It is no wreck.
    BY_HAND = auto()
    OTHER = auto()


_WORDS = {
    Loss.COCKPIT: "cockpit destroyed",
    Loss.ENGINE: "engine destroyed",
    Loss.AIRFRAME: "airframe destroyed",
    Loss.FUEL_TANK: "fuel tank hit",
    Loss.FUEL_EXPLOSION: "fuel exploded",
    Loss.POWER_PLANT: "power plant hit",
    Loss.TURRET_BLOWN_OFF: "turret blown off",
    Loss.WARRIOR_KILLED: "warrior killed",
    Loss.CREW_KILLED: "crew killed",
    Loss.DIED_OF_WOUNDS: "died of wounds",
    Loss.KILLED: "killed",
    Loss.WIPED_OUT: "wiped out",
    Loss.ABANDONED: "abandoned",
    Loss.WITH_CARRIER: "lost with its carrier",
    Loss.BURNED: "burned",
    Loss.SUNK: "sunk",
    Loss.DROWNED: "drowned",
    Loss.CRUSHED: "nowhere to go",
    Loss.LEFT_THE_MAP: "left the map",
    Loss.BY_HAND: "by the table's word",
}


@immutable
class Fate:
    loss: Loss
    detail: str = ""  # the location that was destroyed or, for `OTHER`, a file's own words

    @property
    def left_the_field(self) -> bool:
        """It is out of the game, but no wreck."""
        return self.loss in (Loss.LEFT_THE_MAP, Loss.WITHDREW)

    def __str__(self) -> str:
        if self.loss is Loss.LOCATION:
            return f"{location_name(self.detail)} destroyed"
        if self.loss is Loss.WITHDREW:
            return f"left by the {self.detail} edge"
        return _WORDS.get(self.loss, self.detail)


def read_fate(words: str, locations: list[str]) -> Fate:
    """From a force list, which holds a fate as its words."""
    known = [*map(Fate, _WORDS), *(Fate(Loss.LOCATION, location) for location in locations)]
    known += (Fate(Loss.WITHDREW, edge) for edge in Edge)
    return next((fate for fate in known if str(fate) == words), Fate(Loss.OTHER, words))
