"""Lines along column 08, from 0810 to 0805, unless a test says otherwise."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import Building, Ground, Terrain
from rules.battletech.terrain.sight import Obstacle, Viewpoint, line_of_sight, standing_in
from rules.battletech.terrain.smoke import Density, set_smoke
from tests.support.battle import battle_with
from tests.support.ground import MASTER_RULES, TOTAL_WARFARE, end_turn, set_burning

pytestmark = pytest.mark.editions

MECH, TANK = Kind.MECH, Kind.VEHICLE
LIGHT, HEAVY = Ground(surface=(Terrain.LIGHT_WOODS,)), Ground(surface=(Terrain.HEAVY_WOODS,))
LOW, HIGH = Ground(level=1), Ground(level=2)
SHALLOW, DEEP = Ground(depth=1), Ground(depth=2)


def house(height, *exits):
    return Ground(building=Building(height=height, cf=40, exits=exits))


def sight(ground, start=MECH, end=MECH, between=("0810", "0805"), battle=None):
    """An end is a kind of unit that stands there, or a viewpoint."""
    battle = battle or battle_with()
    battle.board.paint({Hex.parse(label): each for label, each in ground.items()})
    ends = [
        standing_in(battle.board, Hex.parse(at), who) if isinstance(who, Kind) else who
        for who, at in zip((start, end), between, strict=True)
    ]
    return line_of_sight(battle.board, *ends, battle.turn)


def blocked_at(*line, **more):
    found = sight(*line, **more).blocked_at
    return found and str(found)


@pytest.mark.parametrize(
    ("ground", "start", "end", "hex_"),
    [
        ({"0807": HIGH}, MECH, MECH, "0807"),
        ({"0807": LOW}, MECH, MECH, None),
        ({"0807": LOW}, TANK, TANK, "0807"),
        ({"0807": LOW}, MECH, TANK, None),
        ({"0806": LOW}, MECH, TANK, "0806"),
        ({"0809": LOW}, TANK, MECH, "0809"),
        ({"0809": LOW}, MECH, TANK, None),
        ({"0807": HIGH, "0810": LOW}, MECH, MECH, None),
        ({"0806": HIGH, "0810": Ground(level=9)}, MECH, MECH, "0806"),
        ({"0807": house(2)}, MECH, MECH, "0807"),
        ({"0807": house(1).but(level=1)}, MECH, MECH, "0807"),
        ({"0805": house(5), "0810": house(5)}, MECH, MECH, None),
        ({"0807": DEEP.but(level=2)}, MECH, MECH, "0807"),
    ],
)
def test_ground_blocks_at_the_height_of_both_eyes_or_of_the_one_beside_it(ground, start, end, hex_):
    assert blocked_at(ground, start, end) == hex_


def test_a_building_is_told_from_the_hill_under_it():
    assert sight({"0807": house(2)}).blocked_by is Obstacle.BUILDING
    assert sight({"0807": house(2).but(level=2)}).blocked_by is Obstacle.GROUND


def test_neighbors_see_each_other_over_any_cliff():
    assert blocked_at({"0809": Ground(level=30)}, between=("0810", "0809")) is None


def test_what_lies_off_the_map_hides_nothing():
    sunk = dict.fromkeys(("0101", "0201", "0301"), Ground(level=-3))
    assert blocked_at(sunk, between=("0101", "0301")) is None


@pytest.mark.parametrize(
    ("ground", "points", "hex_"),
    [
        ({"0805": HEAVY, "0810": HEAVY}, 0, None),
        ({"0806": LIGHT, "0808": LIGHT}, 2, None),
        ({"0806": LIGHT, "0808": HEAVY}, 3, "0806"),
        ({"0807": Ground(surface=(Terrain.ULTRA_HEAVY_JUNGLE,))}, 3, "0807"),
        ({"0807": HEAVY.but(trees=1)}, 0, None),
        ({"0807": HEAVY.but(level=-1)}, 0, None),
        ({"0807": HEAVY, "0806": LIGHT, "0810": LOW}, 1, None),
    ],
)
def test_trees_as_high_as_the_eyes_count_and_block_at_three(ground, points, hex_):
    assert (sight(ground).intervening.points, blocked_at(ground)) == (points, hex_)


@pytest.mark.parametrize(("elevation", "points"), [(1, 3), (2, 1)])
def test_a_flyer_clears_all_trees_but_those_beside_the_other_end(elevation, points):
    flyer = Viewpoint(Hex(8, 5), footing=elevation)
    assert sight({"0807": HEAVY, "0809": LIGHT}, MECH, flyer).intervening.points == points


@pytest.mark.editions(since=TOTAL_WARFARE)
@pytest.mark.parametrize(("level", "points"), [(0, 2), (-1, 0)])
def test_smoke_two_levels_high_adds_to_woods(battle, level, points):
    set_smoke(battle, [Hex(8, 7)], Density.LIGHT)
    assert sight({"0807": LIGHT.but(level=level)}, battle=battle).intervening.points == points


@pytest.mark.editions(MASTER_RULES)
def test_smoke_takes_the_place_of_woods(battle):
    battle.board.lay_out(wind=Direction.SOUTHEAST)
    set_burning(battle, "0707")
    found = sight({"0807": LIGHT}, between=("0907", "0708"), battle=end_turn(battle))
    assert found.intervening == (2, True)


@pytest.mark.parametrize(
    ("ground", "start", "end", "cover", "legs_masked"),
    [
        ({"0806": LOW}, MECH, MECH, "0806", False),
        ({"0806": house(1)}, TANK, MECH, "0806", False),
        ({"0806": LOW, "0810": LOW}, MECH, MECH, None, False),
        ({"0807": LOW}, MECH, MECH, None, False),
        ({"0806": LIGHT.but(trees=1)}, MECH, MECH, None, False),
        ({}, TANK, TANK, None, False),
        ({"0809": LOW}, MECH, MECH, None, True),
        ({"0809": LOW, "0805": LOW}, MECH, MECH, None, False),
        ({"0805": house(1)}, MECH, MECH, "0805", False),
        ({"0805": house(2)}, MECH, MECH, None, False),
    ],
)
def test_one_level_beside_a_mech_hides_its_legs(ground, start, end, cover, legs_masked):
    found = sight(ground, start, end)
    assert (found.cover, found.legs_masked) == (cover and Hex.parse(cover), legs_masked)


@pytest.mark.parametrize("sides", [("0204", "0205"), ("0205", "0204")])
@pytest.mark.parametrize(("better", "worse"), [(HEAVY, LIGHT), (HIGH, HEAVY), (LOW, Ground())])
def test_along_hexsides_the_target_has_the_better_side(sides, better, worse):
    found = sight(dict(zip(sides, (better, worse), strict=True)), between=("0105", "0305"))
    assert (found.hexes, found.divided) == ((Hex.parse(sides[0]),), True)


def test_a_side_that_blocks_with_the_shared_hexes_is_preferred_to_cover():
    ground = {"0204": LIGHT, "0305": HEAVY, "0405": LOW}
    assert blocked_at(ground, between=("0105", "0505")) == "0305"


LAKE = {f"08{row:02}": DEEP for row in range(5, 11)}


@pytest.mark.parametrize(
    ("changes", "start", "obstacle"),
    [
        ({}, MECH, None),
        ({"0810": SHALLOW}, MECH, None),
        ({"0810": Ground()}, MECH, Obstacle.WATER_SURFACE),
        ({}, TANK, Obstacle.WATER_SURFACE),
        ({"0807": Ground()}, MECH, Obstacle.GROUND),
        ({"0807": SHALLOW}, MECH, None),
        ({"0807": Ground(level=-2)}, MECH, Obstacle.GROUND),
        ({"0805": Ground(depth=3), "0806": SHALLOW}, MECH, Obstacle.GROUND),
        ({"0807": HEAVY.but(depth=2), "0808": HEAVY.but(depth=2)}, MECH, None),
    ],
)
@pytest.mark.editions("master-rules", "total-warfare")
def test_a_submerged_mech_is_seen_only_from_the_water_and_over_its_floor(changes, start, obstacle):
    assert sight(LAKE | changes, start).blocked_by is obstacle


@pytest.mark.parametrize(
    ("row", "story", "walls"),
    [(10, 0, 0), (9, 0, 1), (8, 0, 2), (8, 1, 3), (7, 0, 3), (7, 1, None)],
)
def test_inside_one_building_each_hex_and_story_counts_one(row, story, walls):
    hall = {label: house(3, Direction.NORTH, Direction.SOUTH) for label in LAKE}
    found = sight(hall, MECH, Viewpoint(Hex(8, row), footing=story))
    assert (None if found.blocked_by else found.walls) == walls


@given(
    st.dictionaries(
        st.builds("{:02}{:02}".format, st.integers(1, 6), st.integers(1, 6)),
        st.sampled_from([LIGHT, HEAVY, LOW, HIGH, SHALLOW, DEEP, house(1), house(2)]),
    ),
    st.sampled_from(["0101", "0103", "0201"]),
    st.sampled_from(["0503", "0606", "0306", "0405"]),
    st.permutations([MECH, MECH, TANK]),
)
def test_sight_is_mutual(ground, one, other, kinds):
    there = sight(ground, kinds[0], kinds[1], between=(one, other))
    back = sight(ground, kinds[1], kinds[0], between=(other, one))
    assert (there.blocked_by is None) == (back.blocked_by is None)
