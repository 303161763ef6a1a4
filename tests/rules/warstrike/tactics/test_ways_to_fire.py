"""The ways to fire that a squad is offered, rule by rule of the founding text."""

import pytest

from rules.warstrike.ruleset.terms import Action, Firing, Visibility
from rules.warstrike.shooting.split_fire import fire
from rules.warstrike.state.armory import add_weapon
from rules.warstrike.tactics.allowance import paces
from rules.warstrike.tactics.targets import engage, range_bands, targets
from rules.warstrike.tactics.ways_to_fire import can_fire_held, ways_to_fire, ways_to_split
from tests.support.warstrike import ones


def ways(field, squad, enemy, distance=None):
    return ways_to_fire(field.game, engage(field.game, squad, enemy, distance))


def shots(found):
    """By action and way."""
    return {
        (way.order.firing, way.odds.way): sum(group.pool.size for group in way.odds.volley.groups)
        for way in found
    }


def weapons(found):
    return {group.weapon.name for way in found for group in way.odds.volley.groups}


@pytest.mark.parametrize(
    ("weapon", "stabilized", "expected"),
    [
        (
            "Laser rifle",
            False,
            {
                ("open-fire", "Rapid Fire"): 40,
                ("open-fire", "Normal"): 20,
                ("advance", "Rapid Fire"): 20,
                ("advance", "Normal"): 10,
            },
        ),
        (
            "Plasma rifle",
            False,
            {
                ("open-fire", "Normal"): 20,
                ("open-fire", "Overloaded"): 10,
                ("advance", "Normal"): 10,
            },
        ),
        (
            "Pistol",
            False,
            {
                ("open-fire", "Normal"): 20,
                ("advance", "Normal"): 20,
                ("at-the-double", "Normal"): 10,
            },
        ),
        ("Laser cannon", False, {("open-fire", "Normal"): 10}),
        ("Laser cannon", True, {("open-fire", "Normal"): 10, ("advance", "Stabilized"): 10}),
        ("Machine gun", False, {("open-fire", "Normal"): 50}),
    ],
)
def test_each_kind_of_weapon(field, weapon, stabilized, expected):
    squad = field.add("Line", weapons=weapon, stabilized=stabilized)
    assert shots(ways(field, squad, field.add("Foe"), 6)) == expected


def test_the_best_is_first_and_is_what_gets_rolled(field, place):
    squad = place("Line", "9,9", weapons="8 Laser rifle, 2 Plasma rifle")
    found = ways(field, squad, place("Foe", "9,15", profile="Knight"))
    means = [way.odds.mean for way in found]
    assert (found[0].odds.way, means[0]) == ("Rapid Fire", max(means))
    rolled = fire(field.roll(rest=ones), squad, found[0].order)
    assert rolled.groups == found[0].odds.volley.groups


def test_grenades_are_thrown_before_the_move_only(field, place):
    squad, foe = place("Line", "9,9", weapons="Frag grenade"), place("Foe", "9,15")
    assert "Frag grenade" in weapons(ways(field, squad, foe))
    squad.acted, squad.action, squad.moved = True, Action.ADVANCE, Action.ADVANCE
    assert weapons(ways(field, squad, foe)) == {"Laser rifle"}


def test_a_squad_that_has_all_thrown_stays_where_it_is(field, place):
    squad, foe = place("Line", "9,9", weapons="Frag grenade"), place("Foe", "9,15")
    thrown = (w for w in ways(field, squad, foe) if weapons([w]) == {"Frag grenade"})
    fire(field.roll(rest=ones), squad, next(w.order for w in thrown if w.order.firing.on_the_move))
    assert (paces(field.game, squad), ways(field, squad, foe)) == ([], [])


@pytest.mark.parametrize(("distance", "careful"), [(12, {False}), (13, {True})])
def test_a_careful_look_only_where_it_is_needed(field, distance, careful):
    found = ways(field, field.add("Line"), field.add("Foe", visibility=Visibility.HIDDEN), distance)
    assert {way.order.careful_look for way in found} == careful


def test_the_rest_of_a_split_squad(field):
    squad, foe = field.add("Line", weapons="8 Laser rifle, 2 Plasma rifle"), field.add("Foe")
    parts = ways_to_split(field.game, engage(field.game, squad, foe, 6), Firing.ADVANCE)
    assert {way.order.firers[0].count for way in parts} == {1, 2, 4, 8}
    field.hold(squad, "Foe", weapon="2 Plasma rifle", firing=Firing.ADVANCE)
    rest = {("advance", "Rapid Fire"): 16, ("advance", "Normal"): 8}
    assert shots(ways(field, squad, foe, 6)) == rest
    assert can_fire_held(field.game, squad)
    foe.models = []
    assert not can_fire_held(field.game, squad)


def test_an_action_too_large_to_roll_is_left_out(field):
    add_weapon(field.game, "Hose", "Heavy Slug 24 RoF3 AP3 FP3 Rapid Fire")
    squad = field.add("Mob", models=200, weapons="Hose")
    assert shots(ways(field, squad, field.add("Foe"), 6)) == {("open-fire", "Normal"): 600}


def test_targets_are_enemies_in_reach_and_the_softest_is_first(field, place):
    squad = place("Line", "9,9", team="Red")
    place("Knights", "9,12", profile="Knight")
    place("Guards", "9,19")
    place("Far", "9,40")
    place("Friends", "12,9", team="Red")
    field.add("Off the table")
    assert [t.engagement.target.name for t in targets(field.game, squad)] == ["Guards", "Knights"]


def test_ranges_end_wherever_the_numbers_change(field):
    squad = field.add("Line", weapons="Laser rifle, Frag grenade")
    assert range_bands(field.game, squad, field.add("Foe")) == [3.9, 7.9, 8, 12, 24]
