"""The figures of buildings."""

from rules.battletech.maps.ground import BuildingType
from rules.battletech.ruleset.scale import Scale
from rules.frozen import Frozen


class BuildingFigures(Frozen):
    cf: int  # unless the map or the players give another
    mp: int  # what it adds to the step of a 'Mech or a vehicle
    piloting: int
    reaches_infantry: float  # the share of an attack on the building


class Buildings(Frozen):
    types: dict[BuildingType, BuildingFigures]
    entering: Scale[int]  # the modifier to the piloting roll, by hexes moved
    roll_on_leaving: bool
    cf_by_hex: bool  # or else a building has one CF, and falls as a whole
    collapse_on_troops: int  # how many times over they take it
    collapse_on_armored_troops: int
    mechanized: tuple[str, ...]  # the platoons that count as armored, by how they move
