"""An order to fire artillery."""

from dataclasses import dataclass

from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.targeting.ammunition import STANDARD
from rules.battletech.targeting.arcs import Twist

MAX_GUNS = 12


@dataclass(frozen=True)
class RosterGun:
    unit: str  # an id


@dataclass(frozen=True)
class PaperGun:
    kind: str  # among the ruleset's guns


@dataclass(frozen=True)
class ArtilleryOrder:
    """What a player asked for. Whatever is None, the bot works out."""

    guns: tuple[RosterGun | PaperGun, ...]  # one for each shell
    round: str = STANDARD
    hex: Hex | None = None
    target: str | None = None  # an id
    paper: tuple[Kind, ...] = ()  # the targets, in place of a roster unit
    direct: bool | None = None
    range: int | None = None  # in hexes
    gunnery: int | None = None
    spotter: str | None = None  # an id
    spotter_gunnery: int | None = None  # of a spotter on paper
    side: Side | None = None
    twist: Twist | None = None
    modifier: int = 0
    to_hit: int | None = None
    team: str | None = None
    secret: bool = False

    @property
    def names_a_target(self) -> bool:
        return bool(self.target or self.paper)

    @property
    def names_a_spotter(self) -> bool:
        return self.spotter is not None or self.spotter_gunnery is not None
