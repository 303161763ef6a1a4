"""What a sheet notes for one turn or one phase, and then forgets."""

from enum import StrEnum
from typing import Any

from pydantic import Field

from rules.battletech.design.traits import Trait
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.units.causes import HeatSource, OwedRoll
from rules.battletech.units.sparse import Sparse


class Mode(StrEnum):
    WALK = "walk"
    RUN = "run"
    JUMP = "jump"


MOVED = {Mode.WALK: "walked", Mode.RUN: "ran", Mode.JUMP: "jumped"}


class ThisTurn(Sparse):
    mode: Mode | None = None
    mp: int = 0
    hexes: int = 0  # since the last change between forward and backward
    heading: Direction | None = None  # the way that it was going, for a skid in a later move
    jumped_from: Hex | None = None
    swam: bool = False  # its jump was made under water
    walked_on: bool = False  # it has entered the map, and gone no further yet
    backed: bool = False
    boosted: list[Trait] = Field(default_factory=list)  # the devices that lengthen its run
    mp_limits: dict[Mode, int] = Field(default_factory=dict)  # as it set out, for a charge
    skidded: bool = False
    only_a_walk: bool = False  # its walk so far could not have been the start of a safe run
    halted: bool = False  # by an enemy in its way
    revealed: bool = False  # it was hidden, and its electronics are still off
    triggered: list[Trait] = Field(default_factory=list)  # coolant, for the Heat Phase
    moved: bool = False  # its one move of a started game is over, even if it stood still
    clearing: bool = False  # mines, in place of all else
    climbed: bool = False  # has made a leg or swarm attack, in place of its fire
    shook: bool = False  # has rolled to shake off a swarm
    fired: list[int] = Field(default_factory=list)  # items
    targets: list[str] = Field(default_factory=list)  # of its weapons, in order
    twist: int = 0  # hexsides to the right
    intercepted: list[int] = Field(default_factory=list)  # anti-missile systems that have fired
    unjamming: bool = False
    declared: bool = False  # its weapon attack is among those being resolved
    spots: bool = False  # for indirect fire with missiles
    spotted: str | None = None  # the one target that it spots, or is counted on to
    shocks: int = 0  # hits that it has taken from weapons that attack electronics
    fought: bool = False  # has made a physical attack
    heat: dict[HeatSource, int] = Field(default_factory=dict)  # for the Heat Phase
    fire_rolled_in: Hex | None = None  # the burning hex that the unit has rolled for

    @property
    def has_set_out(self) -> bool:
        return bool(self.mode) and not self.walked_on

    def add_heat(self, source: HeatSource, heat: int) -> None:
        self.heat[source] = self.heat.get(source, 0) + heat


class ThisPhase(Sparse):
    damage: int = 0
    owed: list[OwedRoll] = Field(default_factory=list)
    slots_hit_in: list[str] = Field(default_factory=list)
    wounded: bool = False  # its warrior has yet to roll to stay conscious
    # By stage of attack: each field of the sheet that it changed, before and after.
    harmed: dict[str, dict[str, tuple[Any, Any]]] = Field(default_factory=dict)
