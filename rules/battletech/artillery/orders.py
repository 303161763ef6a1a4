"""An order to fire artillery."""

from typing import Annotated, Literal

from pydantic import Field

from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.ammunition import STANDARD
from rules.battletech.targeting.arcs import Twist
from rules.battletech.units import Unit
from rules.battletech.units.phase_start import Stage
from rules.frozen import immutable

MAX_GUNS = 12


@immutable
class RosterGun:
    unit: str  # an id


@immutable
class PaperGun:
    kind: str  # among the ruleset's guns


@immutable
class ArtilleryOrder:
    """What a player asked for. Whatever is None, the bot works out."""

    guns: Annotated[tuple[RosterGun | PaperGun, ...], Field(min_length=1)]  # one for each shell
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
    stage: Literal[Stage.ARTILLERY] = Stage.ARTILLERY

    @property
    def attacker(self) -> str | None:
        """The unit with the first gun. An order that is kept for later has only one."""
        return self.guns[0].unit if isinstance(self.guns[0], RosterGun) else None

    @property
    def units(self) -> list[str]:
        return [unit for unit in (self.attacker, self.target, self.spotter) if unit]

    def attacking(self, battle: Battle) -> Unit | None:
        return battle.units[self.attacker] if self.attacker else None

    @property
    def names_a_target(self) -> bool:
        return bool(self.target or self.paper)

    @property
    def names_a_spotter(self) -> bool:
        return self.spotter is not None or self.spotter_gunnery is not None
