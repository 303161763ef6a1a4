"""Damage to buildings and bridges, the weight that they bear, and their fall."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from rules.battletech.damage.blow import FALL_GROUP, Blow, Harm, in_groups
from rules.battletech.damage.falls import fall_from_height, sink_if_in_water
from rules.battletech.damage.hits import HitTable
from rules.battletech.damage.strike import strike
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.ground import CLEAR_GROUND, Ground, Terrain
from rules.battletech.state.battle import Battle
from rules.battletech.terrain.buildings import (
    CF_PER_POINT,
    MOST_HEXES,
    cf_as_the_phase_began,
    note_damage,
    whole_building,
)
from rules.battletech.units import Troops, Unit
from rules.report import Step


class BuildingDamaged(Step):
    hex: Hex
    before: int
    after: int
    bridge: bool = False


class Overloaded(Step):
    hex: Hex
    tons: float
    cf: int


class Collapsed(Step):
    hexes: tuple[Hex, ...]
    bridge: bool = False


def damage_buildings(battle: Battle, damage: Mapping[Hex, int]) -> None:
    """A bridge takes it in a hex with no building. Hexes that share a CF take it as one."""
    left = {hex_: points for hex_, points in damage.items() if points}
    while left:
        hex_ = next(iter(left))
        hexes = _sharing_its_cf(battle, hex_)
        _damage(battle, hexes, sum(left.pop(each, 0) for each in hexes))


def _damage(battle: Battle, hexes: Sequence[Hex], points: int) -> None:
    ground = battle.board.ground(hexes[0])
    if not (built := ground.built):
        return
    left = max(0, built.cf - points)
    battle.report.add(BuildingDamaged(hexes[0], built.cf, left, bridge=not ground.building))
    if not left:
        _bring_down(battle, hexes)
        return
    for hex_ in hexes:
        _weaken(battle, hex_, left)
    for hex_ in sorted({unit.hex for unit in battle.survivors() if unit.hex}.intersection(hexes)):
        bear_weight(battle, hex_)


def bear_weight(battle: Battle, hex_: Hex) -> None:
    """Each upper story, a roof and a deck bears as many tons as the CF."""
    ground = battle.board.ground(hex_)
    if not (built := ground.built):
        return
    loads = Counter[int]()
    for unit in _occupants(battle, hex_):
        if _is_borne(unit, ground):
            loads[battle.board.footing(unit)] += math.ceil(unit.design.tons)
    if (tons := max(loads.values(), default=0)) > built.cf:
        battle.report.add(Overloaded(hex_, tons, built.cf))
        _bring_down(battle, _sharing_its_cf(battle, hex_))


def burn_buildings(battle: Battle) -> None:
    board = battle.board
    burning = (hex_ for hex_, fire in board.fires().items() if fire.lit_on < battle.turn)
    built = (hex_ for hex_ in burning if board.ground(hex_).building)
    damage_buildings(battle, dict.fromkeys(built, battle.rules.fire.building_damage))


def _sharing_its_cf(battle: Battle, hex_: Hex) -> list[Hex]:
    """In any edition, a building of too many hexes has a CF for each."""
    if battle.rules.buildings.cf_by_hex:
        return [hex_]
    hexes = whole_building(battle.board.ground, hex_)
    return hexes if len(hexes) < MOST_HEXES else [hex_]


def _weaken(battle: Battle, hex_: Hex, cf: int) -> None:
    ground = battle.board.ground(hex_)
    if ground.building:
        note_damage(battle, hex_, cf)
        ground = ground.but(building=ground.building.model_copy(update={"cf": cf}))
    elif ground.bridge:
        ground = ground.but(bridge=ground.bridge.model_copy(update={"cf": cf}))
    battle.board.reshape(hex_, ground)


def _occupants(battle: Battle, hex_: Hex) -> list[Unit]:
    return [unit for unit in battle.survivors() if unit.hex == hex_ and not unit.airborne]


def _is_borne(unit: Unit, ground: Ground) -> bool:
    return unit.story > 0 if ground.building else not unit.under_bridge


def _bring_down(battle: Battle, hexes: Sequence[Hex]) -> None:
    bridge = battle.board.ground(hexes[0]).building is None
    if not bridge:
        hexes = [*hexes, *_left_unsupported(battle, hexes)]
    with battle.report.under(Collapsed(tuple(sorted(hexes)), bridge)):
        for hex_ in hexes:
            _collapse(battle, hex_)


def _left_unsupported(battle: Battle, falling: Sequence[Hex]) -> list[Hex]:
    """Once more than half of a building is gone, the rest follows."""
    board = battle.board
    as_built = board.map.hexes if board.map else {}
    whole = whole_building(lambda hex_: as_built.get(hex_, CLEAR_GROUND), falling[0])
    standing = [hex_ for hex_ in whole if board.ground(hex_).building and hex_ not in falling]
    return standing if 2 * len(standing) < len(whole) < MOST_HEXES else []


def _collapse(battle: Battle, hex_: Hex) -> None:
    board, cf = battle.board, cf_as_the_phase_began(battle, hex_)
    ground = board.ground(hex_)
    caught = [(unit, board.footing(unit)) for unit in _occupants(battle, hex_)]
    if ground.building:
        board.reshape(hex_, ground.but(building=None).with_surface(add=[Terrain.RUBBLE]))
    else:
        board.reshape(hex_, ground.but(bridge=None))
    for unit, footing in caught:
        unit.story, unit.under_bridge = 0, False
        if ground.building:
            _bury(battle, unit, cf, stories=ground.solid_top - footing)
        if (levels := footing - board.footing(unit)) > 0:
            fall_from_height(battle, unit, levels)
        elif not unit.destroyed:
            sink_if_in_water(battle, unit)


def _bury(battle: Battle, unit: Unit, cf: int, stories: int) -> None:
    """Under so many stories. A unit on the roof counts one, and is struck from no side."""
    figures = battle.rules.buildings
    points = math.ceil(cf * max(stories, 1) / CF_PER_POINT)
    if isinstance(unit, Troops):
        armored = unit.kind is Kind.BATTLE_ARMOR or unit.design.motion in figures.mechanized
        points *= figures.collapse_on_armored_troops if armored else figures.collapse_on_troops
    blows = [Blow(group, area=True, harm=Harm.FALL) for group in in_groups(points, FALL_GROUP)]
    with battle.dice.rolled_by(unit.team):
        strike(
            battle, unit, blows, Side.FRONT, table=HitTable.PUNCH if stories else HitTable.NORMAL
        )
