"""What cripples a unit in each edition, and what forced withdrawal makes of it."""

import pytest

from rules.battletech.damage.crippling import Crippling, crippled_by, is_crippled
from rules.battletech.design.designs import Part
from rules.battletech.grid.edges import Edge
from rules.battletech.state.battle import Battle
from rules.battletech.turn.withdrawal import MustWithdraw, NoNearerHome, must_leave_by
from rules.settings import change_setting
from rules.system import Milestone
from rules.turn import order
from tests.support.battle import battle_with, deploy
from tests.support.match import Match


def played_by(edition):
    game = battle_with().game
    change_setting(game, "edition", edition)
    return Battle(game)


def harm(mech, *, lost=(), holed=(), bare=(), hits=(), wounds=0):
    mech.structure |= dict.fromkeys(lost, 0) | dict.fromkeys(holed, 1)
    mech.armor |= dict.fromkeys(bare, 0)
    mech.wounds = wounds
    for part in hits:
        place = "HD" if part is Part.SENSORS else "CT"
        slots, items = mech.slots(place), mech.design.items
        mech.hit_slot(
            place, next(n for n in mech.open_slots(place) if items[slots[n]].part is part)
        )


@pytest.mark.parametrize(
    ("damage", "total_warfare", "core"),
    [
        ({}, None, None),
        ({"lost": ["LT", "LA"]}, Crippling.SIDE_TORSO, None),
        ({"lost": ["LT", "RT"]}, Crippling.SIDE_TORSO, Crippling.SIDE_TORSO),
        ({"hits": [Part.ENGINE]}, None, None),
        ({"hits": [Part.ENGINE] * 2}, Crippling.ENGINE, Crippling.ENGINE),
        ({"hits": [Part.ENGINE, Part.GYRO]}, Crippling.ENGINE_AND_GYRO, None),
        ({"hits": [Part.SENSORS]}, None, None),
        ({"hits": [Part.SENSORS] * 2}, Crippling.SENSORS, None),
        ({"wounds": 3}, None, None),
        ({"wounds": 4}, Crippling.WOUNDS, None),
        ({"holed": ["LA", "RA", "HD"]}, None, None),
        ({"holed": ["LA", "RA", "LL"]}, Crippling.LIMBS_DAMAGED, None),
        ({"holed": ["LT", "CT"], "bare": ["LT", "CTR"]}, None, None),
        ({"holed": ["LT", "CT"], "bare": ["LT", "CT"]}, Crippling.TORSOS_DAMAGED, None),
        ({"lost": ["LA", "RA"]}, None, None),
        ({"lost": ["LA", "RL"]}, None, Crippling.LIMBS_LOST),
    ],
)
def test_a_mech(damage, total_warfare, core):
    expected = {"master-rules": total_warfare, "total-warfare": total_warfare, "core-2026": core}
    for edition, cause in expected.items():
        battle = played_by(edition)
        harm(atlas := deploy(battle, "Atlas AS7-D"), **damage)
        assert crippled_by(battle.rules, atlas) is cause


def test_empty_bins_disarm_a_unit_and_one_built_unarmed_is_sound():
    battle = battle_with()
    hetzer = deploy(battle, "Hetzer Wheeled Assault Gun")
    assert not is_crippled(battle, hetzer)
    for bin_ in hetzer.items(Part.AMMO):
        hetzer.spend(bin_, hetzer.shots(bin_))
    assert crippled_by(battle.rules, hetzer) is Crippling.DISARMED
    assert not is_crippled(battle, deploy(battle, "Sprint Scout Helicopter"))


def test_a_vehicle_with_a_bare_side():
    battle = battle_with()
    tank = deploy(battle, "Manticore Heavy Tank")
    tank.armor["front"] = 1
    assert not is_crippled(battle, tank)
    tank.armor["front"] = 0
    assert crippled_by(battle.rules, tank) is Crippling.ARMOR_GONE


@pytest.mark.parametrize(("lost", "crippled"), [(0, False), (1, True)])
def test_troops_below_their_share(lost, crippled):
    battle = battle_with()
    platoon, suits = (
        deploy(battle, "Foot Platoon (Rifle)"),
        deploy(battle, "IS Standard Battle Armor"),
    )
    platoon.troopers = 7 - lost
    suits.structure |= dict.fromkeys("123"[: 2 + lost], 0)
    assert (is_crippled(battle, platoon), is_crippled(battle, suits)) == (crippled, crippled)


def crippled_in_turn_one(forced="on", edition="master-rules", rolled=""):
    match = Match("by-side")
    for name, value in {"forced-withdrawal": forced, "edition": edition}.items():
        change_setting(match.by(None).game, name, value)
    red = match.add("red", at="0830")
    match.add("blue", at="0802")
    harm(red, lost=["LT", "LA"])
    match.start()
    assert must_leave_by(match.battle, red) is None
    order.move_on(match.by(None, rolled).game, Milestone.TURN)
    return match, red


@pytest.mark.parametrize(("forced", "edge"), [("on", Edge.SOUTH), ("off", None)])
def test_it_must_withdraw_from_the_next_turn(forced, edge):
    match, red = crippled_in_turn_one(forced)
    assert must_leave_by(match.battle, red) is edge
    assert len(match.steps(MustWithdraw)) == (edge is not None)


@pytest.mark.parametrize(("roll", "edge"), [(4, Edge.SOUTH), (5, None)])
def test_in_core_a_lost_torso_takes_one_roll(roll, edge):
    match, red = crippled_in_turn_one(edition="core-2026", rolled=f"crippling={roll}")
    order.move_on(match.by(None, "crippling=2").game, Milestone.TURN)
    assert must_leave_by(match.battle, red) is edge


@pytest.mark.parametrize(("path", "warnings"), [("B1", 0), ("F1", 1), ("R", 1)])
def test_a_move_that_ends_no_nearer_is_pointed_out(path, warnings):
    match, red = crippled_in_turn_one()
    match.ready("blue")
    match.move(red, path)
    assert len(match.steps(NoNearerHome)) == warnings
