import math
import random

import pytest

from rules.refusal import Refusal
from rules.warstrike.ground.geometry import parse_route
from rules.warstrike.ground.layouts import lay_out, layouts
from rules.warstrike.ground.routes import route, within_reach
from tests.support.tabletop import RULES, position, tabletop


@pytest.mark.parametrize(
    ("terrain", "start", "way", "elevation", "cost"),
    [
        ("", "0,0", "3,4", None, 5),
        ("", "0,0", "3,0 3,4", None, 7),
        ("", "0,0^8", "3,4", None, 5),
        ("woods 20,10 8", "14,10", "18,10", None, 6),
        ("woods 20,10 8; ruins 20,10 8", "14,10", "26,10", None, 20),
        ("hill 20,10 8", "14,10", "16,10", None, 4),
        ("hill 20,10 8", "14,10", "26,10", None, 14),
        ("hill 20,10 8", "20,10", "26,10", None, 6),
        ("hill 20,10 8", "14,14", "26,14", None, 12),
        ("hill 20,10 8; hill 20,10 4 5", "14,10", "20,10", None, 11),
        ("hill 20,10 4; hill 26,10 4", "20,10", "26,10", None, 8),
        ("wall 20,5 20,15", "18,10", "22,10", None, 6),
        ("wall 20,5 20,15", "18,10", "20,10 22,10", None, 6),
        ("wall 20,5 20,15", "18,10", "22,10 18,10", None, 12),
        ("wall 20,5 20,15", "18,16", "22,16", None, 4),
        ("wall 20,5 20,10 1; wall 20,10 20,15 3", "18,10", "22,10", None, 7),
        ("ruins 20,10 8", "15,10", "17,10", 3, 6),
        ("ruins 20,10 8", "17,10", "17,10", 2, 2),
        ("ruins 20,10 8", "17,10^3", "19,10", 3, 4),
        ("ruins 20,10 4; ruins 26,10 4", "22,10^3", "24,10", 3, 5),
    ],
)
def test_what_a_move_costs(terrain, start, way, elevation, cost):
    table = tabletop(terrain)
    assert route(RULES, table, position(table, start), parse_route(way), elevation).cost == cost


@pytest.mark.parametrize("name", layouts())
def test_the_edge_of_a_squads_reach_can_be_moved_to(name):
    table, chance = lay_out(RULES, layouts()[name]), random.Random(name)
    for _ in range(100):
        start = position(table, f"{chance.randint(1, 47)},{chance.randint(1, 47)}")
        end = next(within_reach(RULES, table, start, chance.uniform(0, math.tau), 12))
        assert table.holds(end)
        assert route(RULES, table, start, parse_route(str(end))).cost <= 12


@pytest.mark.parametrize("typed", ["9,12 1.5,0", '(9, 12); (1.5", 0")', "9,12>1.50,-0"])
def test_ways_to_type_a_route(typed):
    assert list(map(str, parse_route(typed))) == ["9,12", "1.5,0"]


@pytest.mark.parametrize(
    "typed", ["9", "9,12,3", "9,12.345", "nan,1", "1e3,1", "99999,1", "1,23,4", "1,1 " * 9]
)
def test_what_is_no_route(typed):
    with pytest.raises(Refusal):
        parse_route(typed)
