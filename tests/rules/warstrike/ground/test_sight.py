import random

import pytest

from rules.warstrike.ground.geometry import Point
from rules.warstrike.ground.layouts import lay_out, layouts
from rules.warstrike.ground.routes import route
from rules.warstrike.ground.sight import look
from tests.support.tabletop import RULES, position, tabletop

WOODS, RUINS = "woods 20,10 8", "ruins 20,10 8"  # both from x=16 to x=24


@pytest.mark.parametrize(
    ("terrain", "shooter", "target", "visibility", "cover"),
    [
        ("", "0,10", "30,10", "clear", False),
        (WOODS, "0,10", "15.9,10", "clear", False),
        (WOODS, "0,10", "16,10", "obscured", False),
        (WOODS, "0,10", "18,10", "obscured", False),
        (WOODS, "0,10", "18.1,10", "concealed", False),
        (WOODS, "0,10", "30,10", "concealed", False),
        (WOODS, "0,13.9", "30,13.9", "obscured", False),
        (WOODS, "0,14", "30,14", "clear", False),
        (WOODS, "18,10", "0,10", "clear", False),
        (WOODS, "18.1,10", "0,10", "concealed", False),
        (WOODS, "19,10", "20,10", "obscured", False),
        (WOODS, "0,10^3", "30,10^3", "clear", False),
        (WOODS, "0,10^12", "25,10", "concealed", False),
        (WOODS, "0,10^12", "30,10", "obscured", False),
        (WOODS, "0,10^12", "40,10", "clear", False),
        (f"{WOODS}; {WOODS}", "0,10", "17.5,10", "obscured", False),
        (f"{WOODS}; woods 8,10 8", "0,13.9", "30,13.9", "concealed", False),
        (f"hill 20,10 12 5; {WOODS}", "0,10^5", "20,10", "concealed", False),
        (RUINS, "0,10", "17,10", "obscured", True),
        (RUINS, "0,10", "20,10", "concealed", True),
        (RUINS, "0,10^3", "20,10^3", "obscured", True),
        (RUINS, "0,10^8", "20,10^8", "clear", False),
        (RUINS, "0,10", "26,10", "concealed", True),
        (RUINS, "0,10", "26.1,10", "concealed", False),
        (RUINS, "23,10", "25,10", "clear", False),
        (RUINS, "20,10", "20,10", "obscured", True),
        ("wall 20,5 20,15", "0,10", "30,10", "hidden", True),
        ("wall 20,5 20,15", "0,16", "30,16", "clear", False),
        ("wall 20,5 20,15", "20,0", "20,20", "clear", False),
        ("wall 20,5 20,15", "0,10^6", "30,10", "clear", False),
        ("wall 20,5 20,15", "20,10", "30,10", "clear", False),
        ("wall 20,5 20,15", "30,10", "20,10", "obscured", True),
        ("wall 20,5 20,15 1", "0,10", "22,10", "obscured", True),
        ("wall 20,5 20,15 1", "0,10", "22.1,10", "clear", False),
        ("wall 20,5 20,15 1", "21,10", "0,10", "clear", False),
        ("wall 20,5 20,15 1", "10,10^12", "22,10", "clear", False),
        ("hill 20,10 8", "0,10", "30,10", "hidden", True),
        ("hill 20,10 8 1", "0,10", "30,10", "concealed", False),
        ("hill 20,10 8 1", "0,10", "25,10", "concealed", True),
        ("hill 20,10 8", "0,10", "20,10", "clear", False),
        ("hill 20,10 8", "20,10", "0,10", "clear", False),
        ("hill 20,10 8", "15,10", "23,10", "hidden", True),
        ("hill 20,10 8", "17,10", "23,10", "clear", False),
        (f"{WOODS}; wall 5,5 5,15", "0,10", "20,10", "hidden", True),
    ],
)
def test_what_terrain_does_to_sight(terrain, shooter, target, visibility, cover):
    table = tabletop(terrain)
    sight = look(RULES, table, position(table, shooter), position(table, target))
    assert (sight.visibility, bool(sight.cover)) == (visibility, cover)


def test_range_is_horizontal_and_height_comes_from_the_ground():
    table = tabletop("hill 9,12 12 2; hill 9,12 4 5")
    sight = look(RULES, table, position(table, "0,0"), position(table, "9,12"))
    assert (sight.range, sight.height) == (15, 5)


@pytest.mark.parametrize("name", layouts())
def test_a_layout_plays_alike_from_opposite_edges_and_hiding_is_mutual(name):
    table, chance = lay_out(RULES, layouts()[name]), random.Random(name)

    def outcome(points):
        one, other = map(table.position, points)
        sight, back = look(RULES, table, one, other), look(RULES, table, other, one)
        assert (sight.visibility == "hidden") == (back.visibility == "hidden")
        cost = route(RULES, table, one, [other.point]).cost
        return sight.visibility, bool(sight.cover), sight.height, round(cost, 6)

    seen = set()
    for _ in range(200):
        points = [
            Point(chance.uniform(0, table.width), chance.uniform(0, table.depth)) for _ in "ab"
        ]
        turned = [Point(table.width - x, table.depth - y) for x, y in points]
        assert outcome(points) == outcome(turned)
        seen.add(outcome(points)[0])
    assert seen >= {"clear", "obscured", "concealed"}
