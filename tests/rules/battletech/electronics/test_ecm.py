"""What ECM jams, and how far."""

import pytest

from rules.battletech.electronics.steps import Jamming
from tests.support.attacks import break_slot, fire, shots
from tests.support.battle import battle_with, deploy, steps
from tests.support.electronics import ANGEL, ECM, NOVA, STEALTH, blue, carrying, red
from tests.support.ground import end_turn
from tests.support.unit_files import blk

pytestmark = pytest.mark.editions

ARTEMIS = ("LRM 5", "Artemis IV", "IS Ammo LRM-5 Artemis-capable")
NARC = ("LRM 5", "IS Ammo LRM-5 Narc-capable")
STREAK = ("Streak SRM 2", "IS Streak SRM 2 Ammo")


def bonus(battle, attacker, target, weapon="LRM 5"):
    return shots(battle, attacker, target, weapon)[0].salvo.bonus


@pytest.mark.parametrize(("suite", "radius"), [(ECM, 6), ("ECM Suite", 6), (ANGEL, 6), (NOVA, 3)])
@pytest.mark.parametrize("beyond", [0, 1])
def test_a_bubble_jams_artemis_to_its_edge(battle, suite, radius, beyond):
    attacker, target = red(battle, "0830", *ARTEMIS), blue(battle, "0820")
    jammer = blue(battle, f"08{20 - radius - beyond}", suite)
    assert bonus(battle, attacker, target) == (2 if beyond else 0)
    assert {step.by for step in steps(battle, Jamming)} == (set() if beyond else {jammer.ref})


@pytest.mark.parametrize(("at", "expected"), [("0820", 0), ("0819", 2)])
def test_a_suit_covers_only_its_own_hex(battle, at, expected):
    attacker, target = red(battle, "0830", *ARTEMIS), blue(battle, "0820")
    deploy(battle, blk("BattleArmor", equipment={"Squad": ["IS BA ECM:Body"]}), at, team="blue")
    assert bonus(battle, attacker, target) == expected


def test_a_friendly_a_broken_or_a_shut_down_suite_jams_nothing(battle):
    attacker, target = red(battle, "0830", *ARTEMIS, ECM), blue(battle, "0820", ECM)
    break_slot(target, "RT", ECM)
    blue(battle, "0819", ECM).shut_down = True
    assert bonus(battle, attacker, target) == 2


def test_a_target_s_suite_needs_neither_teams_nor_a_map(battle):
    attacker, target = deploy(battle, carrying(*ARTEMIS)), deploy(battle, carrying(ECM))
    assert bonus(battle, attacker, target) == 0
    assert bonus(battle, deploy(battle, carrying(*ARTEMIS, ECM)), attacker) == 2


@pytest.mark.parametrize(("at", "expected"), [("0836", 2), ("0814", 0)])
def test_narc_is_jammed_only_at_the_pod(battle, at, expected):
    attacker, target = red(battle, "0830", *NARC), blue(battle, "0820")
    target.pods.append("red")
    blue(battle, at, ECM)
    assert bonus(battle, attacker, target) == expected


@pytest.mark.parametrize(("suite", "expected"), [(ECM, None), (ANGEL, 0)])
def test_only_angel_makes_a_streak_roll_for_its_missiles(battle, suite, expected):
    attacker, target = red(battle, "0830", *STREAK), blue(battle, "0827", suite)
    assert bonus(battle, attacker, target, "Streak SRM 2") == expected


def test_stealth_turns_a_suite_on_its_own_unit(battle):
    plain, sly = red(battle, "0830", *ARTEMIS), blue(battle, "0820", *ARTEMIS, ECM, **STEALTH)
    assert (bonus(battle, plain, sly), bonus(battle, sly, plain)) == (2, 0)


def test_a_suite_jams_for_the_whole_phase_in_which_it_is_lost():
    battle = battle_with("to-hit=12 location=7")
    attacker, target = red(battle, "0830", *ARTEMIS), blue(battle, "0820")
    jammer = blue(battle, "0819", ECM)
    jammer.armor["CT"], jammer.structure["CT"] = 0, 1
    fire(battle, red(battle, "0822"), jammer, "Large Laser")
    assert jammer.destroyed
    assert bonus(battle, attacker, target) == 0
    assert bonus(end_turn(battle), attacker, target) == 2


def test_a_hidden_suite_comes_on_only_when_the_turn_of_its_ambush_ends(battle):
    attacker, target = red(battle, "0830", *ARTEMIS), blue(battle, "0820")
    lurker = blue(battle, "0819", ECM, hidden=True)
    assert bonus(battle, attacker, target) == 2
    fire(battle, lurker, attacker, "Large Laser")
    assert bonus(battle, attacker, target) == 2
    assert bonus(end_turn(battle), attacker, target) == 0
