"""The figures of moving over the ground."""

from enum import StrEnum
from typing import Literal

from rules.battletech.maps.ground import Terrain
from rules.frozen import Frozen


class Motive(StrEnum):
    """The ways of moving that terrain treats differently."""

    MECH = "mech"
    TRACKED = "tracked"
    WHEELED = "wheeled"
    HOVER = "hover"
    FOOT = "foot"
    NAVAL = "naval"


class Movement(Frozen):
    costs: dict[Terrain, dict[Motive, int]]  # beside the 1 MP of any step; closed to any left out
    level_cost: dict[Motive, int]
    most_levels: dict[Motive, int]  # in one step
    road_bonus: int  # MP, for a vehicle
    mechanized_in_building: int  # MP, whatever its type; other troops pay nothing
    # The rest, as far as the order of movement, are for a 'Mech alone.
    paved_slope: int  # MP, for a change of level along a road or pavement
    backs_on_slopes: bool  # unless it limps
    limping_levels: int  # the most in one step, with a hip hit or a lost leg
    runs_into_water: bool  # and needs no roll to walk into it
    skids: bool
    standing: int  # to the roll to get up
    immobile_without: Literal["legs", "limbs"] | None = None
    # The order of movement.
    extra_moves_first: bool  # those of the larger side
    immobile_units_count: bool
    walks_on: bool  # from its edge, where others are set down near it
