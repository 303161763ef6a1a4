"""Whom the computer shoots at, and how."""

import pytest

from rules.system import Style
from rules.warstrike.computer.orders import Cancel, Hold, Shoot
from rules.warstrike.shooting.orders import Firers, ShootingOrder
from rules.warstrike.shooting.split_fire import declarations, hold
from rules.warstrike.state.links import SquadLink
from tests.support.computer import decision, play
from tests.support.tabletop import position, tabletop

ONE_LASER = "9 Plasma rifle, 1 Laser rifle"


def volley(table, style=Style.BEST):
    (order,) = decision(table.start(), style=style).orders
    return order.volley


def test_it_takes_rapid_fire_that_doubles_its_kills(table):
    table.firing_line()
    table.squad("blue", "Foe", "24,20")
    assert volley(table).rapid_fire


def test_it_passes_up_rapid_fire_that_would_hit_less(table):
    """At long range a 6 to hit becomes a 6 and another 6."""
    table.firing_line()
    table.lay("woods 24,31 4x4")
    table.squad("blue", "Foe", "24,30", gone_to_ground=True)
    assert not volley(table).rapid_fire


@pytest.mark.parametrize(("foe_has", "is_taken"), [("10 Laser rifle", False), ("10 Pistol", True)])
def test_a_small_gain_is_worth_a_marker_only_if_nobody_can_shoot_back(table, foe_has, is_taken):
    table.firing_line(ONE_LASER)
    table.squad("blue", "Foe", "24,34", foe_has)
    assert volley(table).rapid_fire == is_taken
    assert volley(table, Style.RUSH).rapid_fire


@pytest.mark.parametrize(("profile", "is_taken"), [("Knight", True), ("Guard", False)])
def test_it_overloads_only_against_a_hard_target(table, profile, is_taken):
    table.firing_line("10 Plasma rifle")
    table.squad("blue", "Foe", "24,20", profile=profile, cover=True)
    assert volley(table).overload == is_taken


def test_it_prefers_a_target_in_the_open_to_a_nearer_one_in_ruins(table):
    table.firing_line()
    table.lay("ruins 18,18 4x4")
    table.squad("blue", "Sheltered", "18,18")
    table.squad("blue", "Open", "28,21")
    assert volley(table).target.name == "Open"
    assert volley(table, Style.RUSH).target.name == "Sheltered"


@pytest.mark.parametrize("marked", ["West", "East"])
def test_it_gathers_its_fire(table, marked):
    table.firing_line()
    for name, at in (("West", "20,20"), ("East", "28,20")):
        table.squad("blue", name, at, shot_at=name == marked)
    assert volley(table).target.name == marked


def test_it_gives_its_cannon_the_armored_target_and_its_rifles_the_soft_one(table):
    table.firing_line("8 Laser rifle, 2 Laser cannon")
    table.squad("blue", "Soft", "20,20", "10 Pistol")
    table.squad("blue", "Hard", "28,20", profile="Knight")
    held, fired = play(table.start())
    assert (type(held), held.volley.target.name) == (Hold, "Hard")
    assert [(each.count, each.weapon.name) for each in held.volley.firers] == [(2, "Laser cannon")]
    assert fired.volley.target.name == "Soft"


def test_it_throws_grenades_where_they_beat_its_guns(table):
    table.firing_line("10 Pistol, Frag grenade")
    table.squad("blue", "Foe", "24,13")
    assert volley(table).firers[0].weapon.name == "Frag grenade"


@pytest.mark.parametrize(("foe_goes_to", "kind"), [("24,21", Shoot), ("24,47", Cancel)])
@pytest.mark.parametrize("style", list(Style))
def test_it_sees_to_a_volley_that_a_player_left_held(table, style, foe_goes_to, kind):
    line, foe = table.squad("red", "Line", "24,10"), table.squad("blue", "Foe", "24,20")
    order = ShootingOrder(target=SquadLink.to(foe), firers=(Firers(count=10),))
    hold(table.start().by("red").game, line, order, "held")
    foe.position = position(tabletop(""), foe_goes_to)
    assert type(play(table, style=style)[0]) is kind
    assert declarations(table.game) == []


@pytest.mark.parametrize(
    ("weapons", "inches"), [("10 Pistol", 12), ("9 Laser rifle, 1 Laser cannon", 24)]
)
def test_with_no_tabletop_it_fires_from_as_far_as_its_commonest_gun_reaches(table, weapons, inches):
    table.squad("red", "Line", None, weapons)
    table.squad("blue", "Foe", None)
    assert volley(table).range == inches
