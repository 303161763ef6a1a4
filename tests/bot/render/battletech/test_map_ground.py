import pickle
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops

from bot.render.battletech.map.grid import Grid
from bot.render.battletech.map.ground import bare_board, label
from bot.render.battletech.map.landscape import Landscape
from bot.render.battletech.map.sprites import KEPT, MOST_BYTES_KEPT, kept
from bot.render.battletech.map.tiles import shades, tile
from bot.render.drawing.canvas import toward
from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import (
    WATER_BY_DEPTH,
    Bridge,
    Building,
    BuildingType,
    Ground,
    Terrain,
)
from tests.support.battle import battle_with

HERE = Hex(2, 2)
GRID = Grid(Area(Hex(1, 1), Hex(3, 3)), 80, 30)
BUILT = {Terrain.ROAD, Terrain.BRIDGE, Terrain.BUILDING}
SURFACES = [each for each in Terrain if each not in {*BUILT, *WATER_BY_DEPTH, Terrain.CLEAR}]
WITH_EXITS = {
    "road": lambda exits: Ground(road=exits),
    "bridge": lambda exits: Ground(bridge=Bridge(cf=40, exits=exits)),
    "building": lambda exits: Ground(building=Building(cf=40, exits=exits)),
}


def landscape(hexes, area=GRID.area):
    board = battle_with().board
    board.paint(hexes)
    return Landscape.of(board, area)


def in_gray(ground):
    return bare_board(landscape({HERE: ground}), GRID).convert("L")


def gray_at(image, bearing, hexes):
    return image.getpixel(toward(GRID.center(HERE), bearing, hexes * GRID.pitch))


def test_every_terrain_has_its_own_look_even_in_gray():
    grounds = [
        Ground(),
        *(Ground(surface=(terrain,)) for terrain in SURFACES),
        *(Ground(depth=depth) for depth in (1, 2, 3)),
        *(ground(()) for ground in WITH_EXITS.values()),
    ]
    assert {ground.terrain[0] for ground in grounds} == set(Terrain)
    for one, other in combinations(map(in_gray, grounds), 2):
        assert sum(ImageChops.difference(one, other).histogram()[30:]) > 50


def test_neither_of_two_terrains_hides_the_other():
    def gray(*terrain):
        return tile(terrain, 0, 60).convert("L")

    for pair in combinations([*SURFACES, Terrain.WATER], 2):
        if Terrain.PAVEMENT not in pair:  # which is meant to lie under all else
            for alone in pair:
                assert ImageChops.difference(gray(*pair), gray(alone)).getextrema()[1] > 20, pair


@pytest.mark.parametrize("terrain", [Terrain.CLEAR, *SURFACES])
def test_higher_land_is_darker_whatever_covers_it(terrain):
    def gray(terrain, shade):
        return tile((terrain,), shade, 100).convert("L").getpixel((60, 20))

    by_level = shades([-2, 0, 1, 2, 7]).values()
    for lower, higher in pairwise(by_level):
        assert gray(Terrain.CLEAR, lower) - gray(terrain, higher) > 15
        assert gray(terrain, lower) - gray(Terrain.CLEAR, higher) > 15


def test_an_edge_is_as_heavy_as_its_drop():
    def ink(level):
        return sum(in_gray(Ground(level=level)).histogram()[:90])

    assert ink(0) + 500 < ink(1) < ink(2) - 500 < ink(3) - 1000


def test_a_drop_belongs_to_the_higher_hex_and_none_leads_out_of_view():
    drops = landscape({Hex(1, 1): Ground(level=2), Hex(1, 2): Ground(level=-1)}).drops()
    assert {drop for drop in drops if drop[0] == Hex(1, 1)} == {
        (Hex(1, 1), Direction.SOUTHEAST, 2),
        (Hex(1, 1), Direction.SOUTH, 3),
    }


@pytest.mark.parametrize("ground", WITH_EXITS.values(), ids=WITH_EXITS)
@pytest.mark.parametrize("sides", [(1,), (1, 2), (2, 5), (0, 3, 4)])
def test_what_is_built_crosses_its_exits_and_no_other_hexside(ground, sides):
    exits = tuple(Direction.NORTH.turned(side) for side in sides)
    changed = ImageChops.difference(in_gray(ground(exits)), in_gray(Ground()))
    assert tuple(side for side in Direction if gray_at(changed, side.bearing, 0.49) > 3) == exits


def test_buildings_differ_by_type_and_by_height():
    buildings = [Building(type=t, height=h, cf=40) for t in BuildingType for h in (1, 6, 7)]
    assert len({in_gray(Ground(building=each)).tobytes() for each in buildings}) == len(buildings)


@pytest.mark.parametrize(
    ("ground", "text"),
    [
        (Ground(surface=(Terrain.LIGHT_WOODS,)), ""),
        (Ground(surface=(Terrain.LIGHT_WOODS,), trees=1), "H1"),
        (Ground(level=2, building=Building(cf=40, height=5)), "L2 H5"),
        (Ground(level=-1, depth=4, bridge=Bridge(cf=40, deck=2)), "L−1 D4 H2"),
    ],
)
def test_a_label_gives_level_depth_and_height(ground, text):
    assert label(ground) == text


def test_a_worker_knows_the_ground_again_until_play_changes_it():
    board = battle_with().board
    board.paint({HERE: Ground(surface=(Terrain.HEAVY_WOODS,))})

    def drawn():
        return bare_board(pickle.loads(pickle.dumps(Landscape.of(board, GRID.area))), GRID)

    first = drawn()
    assert drawn() is first
    board.reshape(HERE, Ground(surface=(Terrain.ROUGH,)))
    assert drawn() != first


def test_what_a_worker_keeps_is_bounded():
    large = kept(lambda _: Image.new("1", (2000, 2000)))
    first = large(0)
    for number in range(1, 6):
        large(number)
    assert KEPT.currsize <= MOST_BYTES_KEPT
    assert large(0) is not first


def test_the_largest_map_is_small_to_send():
    area = Area(Hex(1, 1), Hex(99, 99))
    hexes = {hex_: Ground(level=sum(hex_) % 7) for hex_ in area.hexes()}
    sent = landscape(hexes, area)
    assert dict(sent.hexes()) == hexes
    assert len(pickle.dumps(sent)) < 25_000
