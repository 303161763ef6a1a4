"""What TAG and C3 cost, in the Core Rulebook and before it."""

import pytest

from rules.battletech.value.forces import force_value
from tests.support.battle import deploy
from tests.support.unit_files import mtf

pytestmark = pytest.mark.editions

BARE = 604  # the value of the invented 'Mech


def cost(edition, *, before, core):
    return core if edition == "core-2026" else before


def test_each_tag_pays_for_the_homing_shells_before_its_skills_count(battle, edition):
    gun = deploy(battle, "Chaparral Missile Artillery Tank")
    gun.load_shells(
        dict(zip(gun.artillery_bins(battle.rules), ["homing", "standard", "homing"], strict=True))
    )
    tags = [deploy(battle, "Raven RVN-3L", gunnery=gunnery) for gunnery in (4, 3)]
    raven = 708 + cost(edition, before=2 * 30, core=50)
    assert force_value([gun, *tags], battle.rules).points == 812 + raven + round(raven * 1.2)


@pytest.mark.parametrize(
    ("computer", "size", "before", "core"),
    [
        ("ISC3SlaveUnit", 4, 0.2, 0.2),
        ("ISC3SlaveUnit", 12, 0.6, 0.4),
        ("ISC3BoostedSystemSlaveUnit", 4, 0.28, 0.25),
    ],
)
def test_a_network_of_equals(battle, edition, computer, size, before, core):
    units = [deploy(battle, mtf(slots={"LT": [computer]})) for _ in range(size)]
    each = round(BARE * (1 + cost(edition, before=before, core=core)))
    assert force_value(units, battle.rules, [units]).points == size * each


def test_the_skilled_member_pays_for_the_network_or_for_itself(battle, edition):
    units = [deploy(battle, "Atlas AS7-CM"), deploy(battle, "Kintaro KTO-C", gunnery=3)]
    master, slave = cost(edition, before=(167, 167), core=(204, 129))
    expected = 2036 + master + round((1294 + slave) * 1.2)
    assert force_value(units, battle.rules, [units]).points == expected
