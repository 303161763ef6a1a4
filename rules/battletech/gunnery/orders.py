"""An order to fire weapons."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from rules.battletech.grid.hexes import Hex
from rules.battletech.targeting.orders import BaseOrder, target_key
from rules.battletech.units.phase_start import Stage
from rules.frozen import Frozen

MAX_SHOTS = 40
MAX_BARE_DAMAGE = 100
REAR = "rear"


class Pick(Frozen):
    """One entry of a list of weapons."""

    # A weapon's key, or the damage of a hit from one that the bot lacks.
    weapon: str | Annotated[int, Field(ge=1, le=MAX_BARE_DAMAGE)]
    count: int = Field(default=1, ge=1)
    place: str | None = None  # a location, or `REAR`, which also takes what is mounted backward
    round: str | None = None
    shots: int | None = Field(default=None, ge=1)


def _few_enough(picks: tuple[Pick, ...]) -> tuple[Pick, ...]:
    if sum(pick.count for pick in picks) > MAX_SHOTS:
        raise ValueError(f"over {MAX_SHOTS} weapons")
    return picks


class FireOrder(BaseOrder):
    stage: Literal[Stage.WEAPONS] = Stage.WEAPONS
    weapons: Annotated[tuple[Pick, ...], AfterValidator(_few_enough)] = ()  # none is all of them
    rounds: tuple[str, ...] = ()  # each weapon fires the first of these that it takes
    shots: int | None = None  # of each weapon that can fire more than one
    hex: Hex | None = None
    range: int | None = None
    cover: bool = False
    aim: str | None = None  # a location
    spotter: str | None = None  # an id
    gunnery: int | None = None

    @property
    def units(self) -> list[str]:
        return [*super().units, *filter(None, [self.spotter])]

    @property
    def spotted_key(self) -> str:
        """For its spotter's sheet, which is public and so must not say where mines are aimed."""
        return self.target or "hex"

    @property
    def target_key(self) -> str:
        return target_key(self.target, self.hex, self.paper)
