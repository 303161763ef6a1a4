"""Buildings, as far as blasts and fire need them."""

import math

from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.ground import Terrain
from rules.battletech.state.battle import Battle
from rules.report import Step


class BuildingDamaged(Step):
    hex: Hex
    before: int
    after: int


def shelter(battle: Battle, hex_: Hex | None) -> int:
    """What a building takes off each group of damage to those inside."""
    return math.ceil(battle.board.ground(hex_).cf / 10)


def damage_building(battle: Battle, hex_: Hex, points: int) -> None:
    ground = battle.board.ground(hex_)
    if not (building := ground.building):
        return
    if left := max(0, building.cf - points):
        ground = ground.but(building=building.model_copy(update={"cf": left}))
    else:
        ground = ground.but(building=None).with_surface(add=[Terrain.RUBBLE])
    battle.board.reshape(hex_, ground)
    battle.report.add(BuildingDamaged(hex_, building.cf, left))
