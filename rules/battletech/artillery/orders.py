"""An order to fire, as a player gave it."""

from dataclasses import dataclass

from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex


@dataclass(frozen=True)
class ArtilleryOrder:
    """What a player asked for. Whatever is None, the bot works out."""

    ammo: str = "standard"
    hex: Hex | None = None
    target: str | None = None
    direct: bool | None = None
    range: str | None = None
    gunnery: int | None = None
    spotter: str | None = None
    side: Side | None = None
    modifier: int = 0
    to_hit: int | None = None
    team: str | None = None
    secret: bool = False
