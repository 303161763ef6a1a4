"""Buildings, as far as blasts and fire need them."""

import math

from rules.battletech.grid.hexes import Hex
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
    if before := battle.board.ground(hex_).cf:
        ground = battle.board.alter(hex_)
        ground.cf = max(0, before - points)
        if ground.cf == 0:
            ground.terrain = "rubble"
        battle.report.add(BuildingDamaged(hex_, before, ground.cf))
