"""Squads that shoot, move, fight and fall back on the tabletop."""

import pytest

from rules.audience import player_only
from rules.refusal import Refusal
from rules.report import Caution
from rules.warstrike import table_setup, turns
from rules.warstrike.assault.rounds import declare
from rules.warstrike.corrections import Correction, correct
from rules.warstrike.ground.geometry import parse_route
from rules.warstrike.ground.terrain import MAX_FEATURES
from rules.warstrike.morale.activation import fall_back
from rules.warstrike.movement import make_move, plan_move
from rules.warstrike.ruleset.terms import Action, Firing, Visibility
from rules.warstrike.shooting.split_fire import fire
from rules.warstrike.state.tabletop import place, standing, tabletop_of
from tests.support.tabletop import feature
from tests.support.warstrike import ones


def put(field, name, at, elevation=None, **state):
    squad = field.add(name, **state)
    place(field.game, squad, at, elevation)
    return squad


def lay(field, words):
    return table_setup.add_feature(field.game, feature(words))


def move(field, squad, to, script="", **options):
    game = field.roll(script)
    planned = plan_move(game, squad, parse_route(to), **options)
    make_move(game, squad, planned)
    return planned


def group(field, weapon="Slug rifle", **options):
    return field.group(weapon, squad="Line", target="Foe", **{"distance": None} | options)


def shoot(field, squad, **options):
    field.shoot(squad, "Foe", rest=ones, distance=None, firing=squad.firing, **options)


@pytest.mark.parametrize(
    ("weapon", "up", "down"),
    [("Slug rifle", 5, 4), ("Laser rifle", 4, 4), ("Plasma rifle", 5, 5), ("Frag grenade", 5, 4)],
)
def test_each_shot_type_measures_in_its_own_way(field, weapon, up, down):
    line, _ = put(field, "Line", "0,0"), put(field, "Foe", "4,0", 3)
    assert group(field, weapon).measured.distance == up
    place(field.game, line, None, 6)
    assert group(field, weapon).measured.distance == down


def test_terrain_and_the_roster_give_the_better_protection_and_typing_overrules_both(field):
    lay(field, "ruins 10,10 4")
    _, foe = put(field, "Line", "0,10"), put(field, "Foe", "9,10")
    assert (group(field).pool.hit.needed, group(field).pool.toughness.value) == (5, 2)
    foe.visibility = Visibility.EXPOSED
    assert group(field).pool.hit.needed == 5
    foe.visibility = Visibility.CONCEALED
    assert group(field).pool.hit.needed == 6
    typed = group(field, visibility=Visibility.CLEAR, cover=False, distance=3)
    assert (typed.pool.hit.needed, typed.pool.toughness.value, typed.measured.distance) == (4, 1, 3)


def test_a_concealed_squad_is_spotted_from_twice_as_far_on_a_hill(field):
    lay(field, "woods 20,10 8")
    put(field, "Line", "3,10"), put(field, "Foe", "20,10")
    with pytest.raises(Refusal, match="Awareness"):
        group(field)
    lay(field, "hill 3,10 4")
    assert not group(field).measured.long


def test_a_held_volley_is_measured_again_when_it_is_fired(field):
    line, foe = put(field, "Line", "0,0"), put(field, "Foe", "10,0")
    field.hold(line, "Foe", distance=None)
    with pytest.raises(Refusal, match="holds a volley"):
        move(field, line, "1,0")
    place(field.game, foe, "20,0", None)
    assert fire(field.roll(rest=ones), line).groups[0].measured.distance == 20


@pytest.mark.parametrize(
    ("to", "action", "is_too_far"),
    [
        ("6,0", "advance", False),
        ("6.01,0", "at-the-double", False),
        ("13,0", "at-the-double", True),
    ],
)
def test_a_move_takes_the_slowest_action_that_gets_there(field, to, action, is_too_far):
    line = put(field, "Line", "0,0")
    assert move(field, line, to).is_too_far == is_too_far == bool(field.steps(Caution))
    assert (line.action, str(line.position.point)) == (action, to)


def test_a_move_and_its_shooting_are_one_action_with_one_test(field):
    line, _ = put(field, "Line", "0,0", markers=2), put(field, "Foe", "12,0")
    move(field, line, "2,0", "leadership=1,6")
    shoot(field, line)
    assert (line.markers, line.action, field.steps(Caution)) == (1, Action.ADVANCE, [])
    shoot(field, line)
    assert len(field.steps(Caution)) == 1


def test_an_advance_may_shoot_first_and_has_one_move_a_turn(field):
    line, _ = put(field, "Line", "0,0"), put(field, "Foe", "12,0")
    field.shoot(line, "Foe", rest=ones, distance=None, firing=Firing.ADVANCE)
    assert plan_move(field.game, line, parse_route("8,0")).is_too_far
    for to, cautions in (("2,0", 0), ("3,0", 1)):
        move(field, line, to)
        assert len(field.steps(Caution)) == cautions
    turns.end_player_turn(field.game)
    assert (line.firing, line.trail, line.fired) == (Firing.OPEN_FIRE, (), False)


@pytest.mark.parametrize(("throwers", "cautions"), [(9, 0), (10, 1)])
def test_a_squad_moves_after_a_throw_only_if_some_did_not_throw(field, throwers, cautions):
    line, _ = put(field, "Line", "0,0", weapons="Frag grenade"), put(field, "Foe", "7,0")
    throw = {"weapon": f"{throwers} Frag grenade", "firing": Firing.ADVANCE}
    field.shoot(line, "Foe", rest=ones, distance=None, **throw)
    move(field, line, "2,0")
    assert len(field.steps(Caution)) == cautions


def test_a_move_leaves_the_rosters_cover_behind(field):
    line = put(field, "Line", "0,0", cover=True, visibility=Visibility.OBSCURED)
    move(field, line, "1,0")
    assert (line.cover, line.visibility) == (False, Visibility.CLEAR)


@pytest.mark.parametrize(
    ("to", "elevation", "cause"),
    [
        ("-1,0", None, "off the tabletop"),
        ("0,49 0,1", None, "off the tabletop"),
        ("2,0", 1, "nothing to stand on"),
        ("4.1,0", None, "of Foe"),
        ("0,0", None, "there already"),
    ],
)
def test_moves_that_cannot_be_made(field, to, elevation, cause):
    line, _ = put(field, "Line", "0,0"), put(field, "Foe", "5,0")
    with pytest.raises(Refusal, match=cause):
        move(field, line, to, elevation=elevation)


def test_a_squad_that_fails_its_test_falls_back_in_place_of_its_move(field):
    line, _ = put(field, "Line", "10,10", markers=1), put(field, "Foe", "10,20")
    move(field, line, "10,12", "leadership=6,6")
    assert (line.position.point, line.fell_back) == ((10, 4), True)


@pytest.mark.parametrize(
    ("terrain", "friend", "end"),
    [
        ([], "40,40", (4, 10)),
        (["woods 4,10 8"], "40,40", (6, 10)),
        (["wall 7,5 7,15 5"], "40,40", (7.1, 10)),
        ([], "4,10", (5, 10)),
        (["wall 12,8 12,12"], "40,40", (10, 4)),
        (["wall 12,8 12,12", "wall 8,12 12,12"], "40,40", (4, 10)),
    ],
)
def test_a_squad_falls_back_from_the_nearest_enemy_that_it_sees(field, terrain, friend, end):
    for words in terrain:
        lay(field, words)
    line = put(field, "Line", "10,10", team="Red")
    put(field, "Far", "10,30"), put(field, "Near", "15,10"), put(field, "Pal", friend, team="Red")
    fall_back(field.game, line)
    assert line.position.point == end


@pytest.mark.parametrize("start", [2, 0])
def test_a_fall_back_stops_at_the_edge(field, start):
    line, _ = put(field, "Line", f"{start},10"), put(field, "Foe", "9,10")
    fall_back(field.game, line)
    assert line.position.point == (0, 10)


def test_a_squad_that_is_a_secret_is_not_shown_and_is_in_nobodys_way(field):
    line, foe = put(field, "Line", "10,10"), put(field, "Foe", "30,12")
    put(field, "Lurker", "12,12", audience=player_only("ada"))
    assert [squad for squad, _ in standing(field.game)] == [line, foe]
    move(field, line, "12,12")
    fall_back(field.game, line)
    assert line.position.point == (6, 12)


@pytest.mark.parametrize("typed", [None, 5])
def test_height_counts_toward_the_reach_of_an_assault(field, typed):
    line, foe = put(field, "Line", "0,0"), put(field, "Foe", "5,0", 4)
    with pytest.raises(Refusal, match=r"6\.4"):
        declare(field.game, line, foe, typed, "fight")


def test_a_side_leaves_an_assault_by_withdrawing_and_not_by_moving(field):
    line, foe = put(field, "Line", "10,10"), put(field, "Foe", "16,10")
    fight = declare(field.game, line, foe, None, "fight")
    fight.close_in()
    with pytest.raises(Refusal, match="close combat"):
        move(field, foe, "18,10")
    fight.withdraw(line)
    assert line.position.point == (4, 10)


def test_squads_rise_and_sink_with_the_terrain_under_them(field):
    ruins = lay(field, "ruins 10,10 6")
    squads = [put(field, f"At {up}", "10,10", up) for up in (0, 3, 8)]
    lay(field, "hill 10,10 12")
    assert [squad.position.elevation for squad in squads] == [2, 5, 8]
    table_setup.remove_feature(field.game, ruins.letter)
    assert [squad.position.elevation for squad in squads] == [2, 2, 8]


def test_a_table_does_not_shrink_from_under_anything(field):
    line, woods = put(field, "Line", "30,5"), lay(field, "woods 5,30 6")
    for size, name in (((24, 48), line.name), ((48, 24), woods.name)):
        with pytest.raises(Refusal, match=name):
            table_setup.resize(field.game, *size)
    correct(field.game, line, Correction(at="off"))
    assert table_setup.resize(field.game, 24, 48) == tabletop_of(field.game)


def test_the_most_terrain(field):
    letters = {lay(field, "woods 5,5 4").letter for _ in range(MAX_FEATURES)}
    assert len(letters) == MAX_FEATURES
    with pytest.raises(Refusal, match="holds 52"):
        lay(field, "woods 5,5 4")
