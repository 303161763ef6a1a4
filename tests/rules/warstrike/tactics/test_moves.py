"""The moves that are suggested, and those that are built from legs."""

import math

import pytest

from rules.warstrike.ground.geometry import Point
from rules.warstrike.ground.terrain import Position
from rules.warstrike.ruleset.terms import Action
from rules.warstrike.state.tabletop import sight_between
from rules.warstrike.tactics.moves import after, floors, legal_move, onward, reach_of
from rules.warstrike.tactics.suggestions import Aim, suggest_moves

NORTH, EAST = math.pi / 2, 0


def suggested(field, squad, aim):
    found = suggest_moves(field.game, squad, reach_of(field.game, squad))
    return [each.move for each in found if each.aim is aim]


@pytest.mark.parametrize(
    ("enemy_at", "closer", "assault"),
    [
        ("20,14", [], []),
        ("20,17", [], [("advance", "20,15")]),
        ("20,27", [("advance", "20,16")], [("at-the-double", "20,22")]),
        ("20,40", [("advance", "20,16"), ("at-the-double", "20,22")], []),
    ],
)
def test_closing_in_at_the_slowest_pace_that_serves(field, place, enemy_at, closer, assault):
    squad, _ = place("Line", "20,10"), place("Foe", enemy_at)
    for aim, expected in ((Aim.CLOSER, closer), (Aim.ASSAULT, assault)):
        moves = suggested(field, squad, aim)
        assert [(move.action, str(move.route.end.point)) for move in moves] == expected


def test_cover_is_on_the_far_side_of_a_wall(field, lay, place):
    lay("wall 23,13 25,13 1")
    squad, foe = place("Line", "20,10"), place("Foe", "24,30")
    (move,) = suggested(field, squad, Aim.COVER)
    assert sight_between(field.game, foe, after(squad, move)).cover.name == "Wall A"


def test_one_suggestion_for_each_aim_and_pace(field, lay, place):
    lay("ruins 24,24 8x6; woods 39,15 11x9; wall 19,13 30,13 1")
    squad, _ = place("Line", "0,0"), place("Foe", "30,22")
    for x in range(14, 34, 2):
        squad.position = Position(point=Point(x, 17))
        found = suggest_moves(field.game, squad, reach_of(field.game, squad))
        assert len({(each.aim, each.move.action) for each in found}) == len(found)


def test_a_bare_table_has_no_cover_but_a_way_back(field, place):
    squad, _ = place("Line", "20,20"), place("Foe", "20,30")
    assert suggested(field, squad, Aim.COVER) == []
    assert [m.route.end.point for m in suggested(field, squad, Aim.AWAY)] == [(20, 14), (20, 8)]


def test_a_better_shot_is_within_short_range(field, place):
    squad, foe = place("Line", "20,10"), place("Foe", "20,27")
    (move,) = suggested(field, squad, Aim.SHOT)
    assert move.route.end.distance_to(foe.position) <= squad.stats.aw


def test_a_squad_that_fired_on_an_advance_cannot_run(field, place):
    squad = place("Line", "20,10", acted=True, fired=True, action=Action.ADVANCE)
    assert legal_move(field.game, squad, [Point(20, 16)])
    assert legal_move(field.game, squad, [Point(20, 17)]) is None


def test_a_leg_stops_short_of_squads_and_of_the_edge(field, place):
    squad, _ = place("Line", "20,43"), place("Foe", "20,45")
    assert [m.route.end.point.y for m in onward(field.game, squad, [], NORTH)] == [44, 46, 47, 48]


def test_a_second_leg_has_what_the_first_left(field, place):
    *_, last = onward(field.game, place("Line", "20,10"), [Point(20, 19.5)], EAST)
    assert (last.route.points[1:], last.route.cost) == (((20, 19.5), (22.5, 19.5)), 12)


def test_the_floors_of_ruins(field, lay, place):
    lay("ruins 20,14 4x4 2.5")
    moves = floors(field.game, place("Line", "20,10"), [Point(20, 13)])
    assert [move.route.end.elevation for move in moves] == [0, 1, 2, 2.5]
