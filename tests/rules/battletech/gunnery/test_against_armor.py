"""What each kind of weapon makes of special armor."""

import pytest

from tests.support.attacks import duel, fire, lost
from tests.support.battle import rolls
from tests.support.ground import by_edition
from tests.support.unit_files import mtf

pytestmark = pytest.mark.editions


def struck(armor, weapon, ammo=None):
    battle, _, target = duel(target=mtf(armor_type=armor), rolled="location=7")
    fire(battle, None, target, weapon, ammo=ammo, to_hit=2)
    return battle, lost(target)["CT"]


@pytest.mark.parametrize(
    ("armor", "weapon", "points"),
    [
        ("Reflective", "Large Laser", 4),
        ("Reflective", "AC/10", 10),
        ("Reflective", "Medium Re-engineered Laser", 6),
        ("Hardened", "Medium Re-engineered Laser", 6),
        ("Hardened", "Medium Pulse Laser", 3),
        ("Reactive", "Thunderbolt 20", 10),
        ("Reactive", "PPC", 10),
    ],
)
def test_the_points_that_are_marked(armor, weapon, points):
    assert struck(armor, weapon)[1] == points


def test_armor_piercing_rounds_against_ferro_lamellor():
    battle, points = struck("Ferro-Lamellor", "AC/10", "armor-piercing")
    assert (points, len(rolls(battle, "critical"))) == by_edition((10, 0), (10, 0), (8, 1))
