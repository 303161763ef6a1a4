"""Weapon fire at and into a building in 0827, from 0830."""

import pytest

from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery.odds import volley_odds
from rules.battletech.gunnery.planning import plan
from rules.battletech.maps.ground import Building
from rules.battletech.turn import declarations, resolution
from rules.refusal import Refusal
from tests.support.attacks import ATLAS, duel, fire, fire_order, lost, needed, shots
from tests.support.battle import deploy
from tests.support.ground import PLATOON, TOTAL_WARFARE, end_turn, ground, next_command, set_ground

pytestmark = pytest.mark.editions

HIT = "to-hit=12 location=7"


def besieged(target=ATLAS, rolled=HIT, **building):
    battle, atlas, inside = duel(target=target, rolled=rolled)
    set_ground(battle, "0827", building=Building(**{"cf": 41, "height": 2} | building))
    return battle, atlas, inside


def test_the_building_takes_a_tenth_of_its_cf_off_each_hit():
    battle, atlas, inside = besieged()
    fire(battle, atlas, inside, "AC/20")
    assert (lost(inside), ground(battle, "0827").cf) == ({"CT": 15}, 36)


def test_it_shields_as_it_stood_when_the_phase_began():
    battle, atlas, inside = besieged()
    fire(battle, atlas, inside, "AC/20")
    fire(next_command(battle, HIT), atlas, inside, "Medium Laser")
    assert lost(inside) == {"CT": 15}
    fire(next_command(end_turn(battle), HIT), atlas, inside, "Medium Laser")
    assert lost(inside) == {"CT": 16}


def test_a_roof_shields_nothing():
    battle, atlas, inside = besieged(cf=120)
    inside.story = 2
    fire(battle, atlas, inside, "AC/20")
    assert (lost(inside), ground(battle, "0827").cf) == ({"CT": 20}, 120)


def test_a_cf_that_is_set_by_hand_counts_at_once():
    battle, atlas, inside = besieged()
    fire(battle, atlas, inside, "AC/20")
    set_ground(battle, "0827", building=Building(cf=10, height=2))
    fire(next_command(battle, HIT), atlas, inside, "Medium Laser")
    assert lost(inside) == {"CT": 15 + 4}


def test_from_within_no_wall_shields_and_stories_add_to_the_range():
    battle, atlas, inside = besieged(cf=120, height=4)
    atlas.hex, inside.story = inside.hex, 2
    assert plan(battle, fire_order(battle, atlas, inside, "AC/20")).situation.distance == 2
    fire(battle, atlas, inside, "AC/20")
    assert lost(inside) == {"CT": 20}


def test_the_odds_know_the_walls():
    battle, atlas, inside = besieged()
    found = volley_odds(battle, plan(battle, fire_order(battle, atlas, inside, "AC/20")))
    assert found.mean == found.chance * 15


def test_troops_inside_are_aimed_at_only_from_within():
    battle, atlas, platoon = besieged(PLATOON)
    with pytest.raises(Refusal, match="hex:0827"):
        fire(battle, atlas, platoon, "AC/20")
    atlas.hex, platoon.story = platoon.hex, 1
    assert dict(shots(battle, atlas, platoon, "AC/20")[0].needed.terms)["inside a building"] == 1


@pytest.mark.parametrize(
    ("type_", "killed"), [("light", 15), ("medium", 10), ("heavy", 5), ("hardened", 0)]
)
def test_a_share_of_an_attack_on_the_building_reaches_them(type_, killed):
    battle, atlas, platoon = besieged(PLATOON, type=type_)
    fire(battle, atlas, None, "AC/20", hex=Hex(8, 27))
    assert (28 - platoon.troopers, ground(battle, "0827").cf) == (killed, 21)


def test_from_next_door_it_cannot_be_missed():
    battle, atlas, _ = besieged(rolled="to-hit=2")
    atlas.hex, atlas.gunnery = Hex(8, 28), 8
    fire(battle, atlas, None, "LRM 20", hex=Hex(8, 27))
    assert needed(battle) == [2]


@pytest.mark.editions(since=TOTAL_WARFARE)
def test_a_building_that_gives_cover_takes_the_hits_on_the_legs():
    battle, atlas, target = duel(rolled="to-hit=12 location=5")
    set_ground(battle, "0828", building=Building(cf=40))
    fire(battle, atlas, target, "AC/20")
    assert (lost(target), ground(battle, "0828").cf) == ({}, 20)


def test_declared_fire_all_finds_the_building_standing():
    battle, atlas, inside = besieged(rolled="to-hit=12,12 location=7", cf=20)
    other = deploy(battle, ATLAS, "0831")
    declarations.declare(battle, fire_order(battle, atlas, None, "AC/20", hex=Hex(8, 27)))
    declarations.declare(battle, fire_order(battle, other, inside, "AC/20"))
    resolution.resolve_weapons(battle)
    assert (sum(lost(inside).values()), ground(battle, "0827").terrain) == (18 + 4, ("rubble",))
