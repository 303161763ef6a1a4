import pytest

from rules.battletech.value.forces import force_value, unit_value
from tests.support.battle import deploy
from tests.support.unit_files import blk, mtf

pytestmark = pytest.mark.editions

BARE = 604  # the value of the invented 'Mech


@pytest.mark.parametrize(
    ("gunnery", "piloting", "points"), [(4, 5, 1897), (3, 4, 2504), (8, 0, 2087)]
)
def test_skills(battle, gunnery, piloting, points):
    atlas = deploy(battle, "Atlas AS7-D", gunnery=gunnery, piloting=piloting)
    assert unit_value(atlas, battle.rules).points == points


@pytest.mark.parametrize(("motion", "factor"), [("Leg", 1.38), ("Wheeled", 1)])
def test_piloting_counts_only_for_troops_who_can_attack_a_mech(battle, motion, factor):
    file = blk("Infantry", motion_type=motion)
    plain, skilled = (unit_value(deploy(battle, file, piloting=n), battle.rules) for n in (5, 0))
    assert skilled.points == round(plain.points * factor)


def test_a_tag_costs_nothing_without_homing_shells(battle):
    gun, raven = deploy(battle, "Marksman Artillery Vehicle"), deploy(battle, "Raven RVN-3L")
    assert force_value([gun, raven], battle.rules).points > 688 + 708
    gun.load_shells(dict.fromkeys(gun.artillery_bins(battle.rules), "standard"))
    assert force_value([gun, raven], battle.rules).points == 688 + 708


def test_a_network_of_one_costs_nothing(battle):
    alone, absent = (deploy(battle, mtf(slots={"LT": ["ISC3SlaveUnit"]})) for _ in range(2))
    assert force_value([alone], battle.rules, [[alone, absent]]).points == BARE


def test_nova_costs_a_share_of_the_whole_force(battle):
    novas = [deploy(battle, mtf(slots={"LT": ["NovaCEWS"]})) for _ in range(2)]
    whole = 2 * 686 + BARE
    force = force_value([*novas, deploy(battle, mtf())], battle.rules)
    assert force.points == whole + 2 * round(whole * 0.1 / 2)


def test_one_approximate_unit_makes_the_total_so(battle):
    units = [deploy(battle, mtf()), deploy(battle, mtf(slots={"LT": ["Doom Ray"]}))]
    assert [force_value(units[:n], battle.rules).approximate for n in (1, 2)] == [False, True]
