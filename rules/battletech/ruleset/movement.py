"""The figures of moving over the ground."""

from enum import StrEnum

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
