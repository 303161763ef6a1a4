"""Leg attacks and swarms: who may make them, their numbers, and what they deal."""

from fractions import Fraction

import pytest

from rules.battletech.anti_mech.attacking import BeatenOff, strike_from_swarms
from rules.battletech.anti_mech.planning import plan
from rules.battletech.damage.steps import CriticalCheck
from rules.battletech.grid.hexes import Hex
from rules.battletech.turn.phases import finish_turn
from rules.refusal import Refusal
from rules.report import Caution
from tests.support.attacks import fire, lost, needed
from tests.support.battle import deploy, rolls, steps
from tests.support.troops import (
    CLAWED,
    TANK,
    climb,
    climbing,
    close_quarters,
    platoon,
    suits,
    swarmed,
)
from tests.support.unit_files import mtf

pytestmark = pytest.mark.editions

CLAW = "BABattleClaw"


def number(battle, troops, target, kind):
    return plan(battle, climbing(troops, target, kind)).needed.value


@pytest.mark.parametrize(
    ("count", "leg", "swarm"), [(4, 5, 7), (3, 7, 10), (2, 10, 10), (1, 12, 10)]
)
def test_the_number_goes_by_the_suits_left(count, leg, swarm):
    scene = close_quarters(suits(CLAW, count=count))
    assert (number(*scene, "leg"), number(*scene, "swarm")) == (leg, swarm)


@pytest.mark.parametrize(
    ("troopers", "kind", "wanted"),
    [
        (22, "leg", 5),
        (21, "leg", 7),
        (15, "leg", 10),
        (5, "leg", 12),
        (22, "swarm", 7),
        (16, "swarm", 10),
    ],
)
def test_the_number_goes_by_the_troopers_left(troopers, kind, wanted):
    battle, troops, mech = close_quarters(platoon())
    troops.troopers = troopers
    assert number(battle, troops, mech, kind) == wanted


@pytest.mark.parametrize(("troopers", "kind"), [(4, "leg"), (15, "swarm")])
def test_too_few_cannot_attack(troopers, kind):
    battle, troops, mech = close_quarters(platoon())
    troops.troopers = troopers
    with pytest.raises(Refusal, match="too few"):
        number(battle, troops, mech, kind)


def test_the_target_and_the_gear_count():
    battle, troops, mech = close_quarters()
    mech.turn.hexes, mech.prone = 5, True
    assert number(battle, troops, mech, "leg") == 5 + 2 - 2
    assert number(*close_quarters(suits("BABattleClawMagnets"), TANK), "swarm") == 7 - 2 - 1
    assert number(*close_quarters(platoon(antimek=8)), "leg") == 8


@pytest.mark.parametrize(
    "troops",
    [
        suits("BABasicManipulator", "BABasicManipulator"),
        suits("BAArmoredGlove", "BAArmoredGlove", weightclass=1),
        suits("LegAttack"),
        platoon("ClanKit", motion_type="Motorized"),
    ],
)
def test_who_can_climb(troops):
    assert number(*close_quarters(troops), "leg") == 5


@pytest.mark.parametrize(
    "troops",
    [
        suits("BABasicManipulator"),
        suits("BAArmoredGlove", "BAArmoredGlove", weightclass=2),
        suits(CLAW, weightclass=3),
        suits(CLAW, armor=11),
        suits(CLAW, chassis="quad"),
        platoon(motion_type="Tracked"),
        platoon("Ballistic Plate, Standard"),
        platoon("Autocannon/2", motion_type="Motorized"),
    ],
)
def test_who_cannot(troops):
    with pytest.raises(Refusal, match="cannot make a leg attack"):
        number(*close_quarters(troops), "leg")


def test_the_target_must_share_the_hex_and_have_legs():
    battle, troops, mech = close_quarters()
    with pytest.raises(Refusal, match="cannot be made on"):
        number(battle, troops, deploy(battle, TANK, "0808"), "leg")
    mech.place(Hex.parse("0807"))
    with pytest.raises(Refusal, match="not in the hex"):
        number(battle, troops, mech, "leg")


@pytest.mark.parametrize(
    ("gear", "points"),
    [([CLAW], 4), (["BABattleClawVibro"] * 2, 6), ([CLAW, "CLBAMyomerBooster"], 12)],
)
def test_a_leg_attack_checks_for_a_critical_hit_through_armor(gear, points):
    battle, troops, mech = close_quarters(suits(*gear), rolled="to-hit=9 location=1")
    assert plan(battle, climbing(troops, mech, "leg")).damage == points
    climb(battle, troops, mech, "leg")
    assert lost(mech) == {"RL": points}
    assert [check.location for check in steps(battle, CriticalCheck)] == ["RL"]


def test_damage_to_structure_earns_a_second_check_and_a_lost_leg_passes_the_hit_on():
    battle, troops, mech = close_quarters(rolled="to-hit=9 location=1")
    mech.structure["RL"], mech.armor["LL"], mech.prone = 0, 0, True
    climb(battle, troops, mech, "leg")
    assert [check.location for check in steps(battle, CriticalCheck)] == ["LL", "LL"]


def test_it_takes_the_place_of_fire():
    battle, troops, mech = close_quarters()
    climb(battle, troops, mech, "leg")
    assert not steps(battle, Caution)
    fire(battle, troops, mech, "all")
    assert len(steps(battle, Caution)) == 1


@pytest.mark.parametrize(("tech", "works"), [("IS Level 2", False), ("Clan Level 2", True)])
def test_inner_sphere_suits_drop_their_launchers(tech, works):
    battle, troops, mech = close_quarters(suits("ISBASRM2OS:Body", CLAW, type=tech))
    climb(battle, troops, mech, "leg")
    assert troops.works(0) is works


def test_a_swarm_attaches_and_strikes_from_the_next_turn():
    battle, troops, mech = close_quarters(rolled="to-hit=7 location=3")
    climb(battle, troops, mech, "swarm")
    finish_turn(battle)
    assert (troops.swarms, troops.hex, lost(mech)) == (True, None, {})
    finish_turn(battle)
    assert mech.armor["CTR"] == 0
    assert mech.design.structure["CT"] - mech.structure["CT"] == 4 * 3 - 6
    assert len(steps(battle, CriticalCheck)) == 2


def test_only_arm_weapons_that_are_no_missiles_count():
    gear = "ISBASmallLaser:RA", "ISBASmallLaser:Body", "ISBASRM2OS:LA", "CLBAMG:LA"
    battle, _, mech = swarmed(suits(*gear, count=2), rolled="location=7")
    strike_from_swarms(battle)
    strike_from_swarms(battle)
    assert lost(mech) == {"CT": 2 * (3 + 2)}


def test_a_platoon_deals_its_full_strength_with_no_check(edition):
    battle, _, mech = swarmed(platoon(), rolled="location=7,7,7,7,7,7,7,7")
    strike_from_swarms(battle)
    assert lost(mech) == {"CT": 7 if edition == "master-rules" else 15}
    assert not steps(battle, CriticalCheck)


def test_a_vehicle_is_struck_on_a_random_side():
    battle, _, tank = swarmed(target=TANK, rolled="side=3 location=7")
    strike_from_swarms(battle)
    assert lost(tank) == {"left": 12}


def test_one_unit_swarms_a_target():
    battle, _, mech = swarmed()
    with pytest.raises(Refusal, match="already"):
        climb(battle, deploy(battle, CLAWED, "0808"), mech, "swarm")


def with_pod(name, location="RL"):
    return mtf(slots={location: [name]})


def test_a_pod_goes_off_once_and_the_survivors_attack():
    scene = close_quarters(platoon(), with_pod("ISAntiPersonnelPod"), rolled="pod=5")
    battle, troops, mech = scene
    # In the open it kills 2, 2, 4, 6, 8 or 10, and the last two make the 5 a 7.
    assert plan(battle, climbing(troops, mech, "leg")).chance == Fraction(4 * 30 + 2 * 21, 6 * 36)
    climb(*scene, "leg")
    climb(*scene, "leg")
    assert (troops.troopers, needed(battle), rolls(battle, "pod")) == (20, [7, 7], [5])


def test_a_b_pod_tears_into_suits():
    battle, troops, mech = close_quarters(suits(CLAW, count=2), with_pod("ISBPod"))
    # Two groups kill a suit, so four kill both.
    assert plan(battle, climbing(troops, mech, "leg")).chance == 0
    climb(battle, troops, mech, "leg")
    assert troops.destroyed
    assert (len(steps(battle, BeatenOff)), needed(battle)) == (1, [])


@pytest.mark.parametrize(
    ("pod", "location", "kind", "fires"),
    [
        ("ISAntiPersonnelPod", "RL", "leg", False),
        ("ISBPod", "RL", "swarm", False),
        ("ISBPod", "RT", "leg", False),
        ("ISBPod", "RT", "swarm", True),
    ],
)
def test_which_pods_meet_suits(pod, location, kind, fires):
    battle, troops, mech = close_quarters(target=with_pod(pod, location))
    assert bool(plan(battle, climbing(troops, mech, kind)).pod) is fires
