import pytest

from rules.battletech.grid.hexes import Hex
from rules.battletech.terrain.sight import Obstacle, Position, line_of_sight
from tests.support.battle import battle_with
from tests.support.ground import set_terrain

LIGHT, HEAVY = "light-woods", "heavy-woods"
NORTH, SOUTH = Position(Hex(8, 5)), Position(Hex(8, 9))


def sight(terrain, start=SOUTH, end=NORTH):
    battle = battle_with()
    for label, kind in terrain.items():
        set_terrain(battle, kind, label)
    return line_of_sight(battle.board, start, end, battle.turn)


@pytest.mark.parametrize(
    ("terrain", "points", "blocked_by"),
    [
        ({"0805": HEAVY, "0809": HEAVY}, 0, None),
        ({"0806": LIGHT, "0808": LIGHT}, 2, None),
        ({"0806": LIGHT, "0808": HEAVY}, 3, Obstacle.WOODS_OR_SMOKE),
    ],
)
def test_three_points_of_woods_between_the_ends_block(terrain, points, blocked_by):
    found = sight(terrain)
    assert found.hexes == (Hex(8, 8), Hex(8, 7), Hex(8, 6))
    assert (found.intervening.points, found.blocked_by) == (points, blocked_by)


@pytest.mark.parametrize(("heavy", "light"), [("0204", "0205"), ("0205", "0204")])
def test_along_a_hexside_the_worse_line_counts(heavy, light):
    found = sight({heavy: HEAVY, light: LIGHT}, Position(Hex(1, 5)), Position(Hex(3, 5)))
    assert (found.hexes, found.intervening.points) == ((Hex.parse(heavy),), 2)


@pytest.mark.parametrize(("height", "points"), [(1, 4), (2, 0)])
def test_either_end_clears_the_trees_from_elevation_two(height, points):
    woods, flyer = {"0807": HEAVY, "0806": HEAVY}, NORTH._replace(height=height)
    assert sight(woods, SOUTH, flyer).intervening.points == points
    assert sight(woods, flyer, SOUTH).intervening.points == points


@pytest.mark.parametrize("start", [False, True])
@pytest.mark.parametrize("end", [False, True])
def test_the_surface_of_the_water_blocks(start, end):
    found = sight({}, SOUTH._replace(submerged=start), NORTH._replace(submerged=end))
    assert found.blocked_by is (None if start == end else Obstacle.WATER_SURFACE)
