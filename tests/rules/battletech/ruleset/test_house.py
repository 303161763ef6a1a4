import pytest

from rules.battletech.ruleset.editions import ruleset_for
from rules.house.adoption import read_house_rules


@pytest.mark.parametrize(
    ("name", "pulse", "platoon_dice"),
    [
        ("Arc Lance", False, 0),
        ("Pulse Lance", True, 0),
        ("Micro Pulse Laser", True, 2),  # new, and named as a Clan weapon is
        ("Small Pulse Laser", True, 2),
        ("Machine Gun", False, 2),
    ],
)
def test_a_house_weapon_behaves_as_its_name_says(name, pulse, platoon_dice):
    house = read_house_rules(f'[weapons."{name}"]\ndamage = 4\nranges = [1, 2, 3]'.encode())
    weapon = ruleset_for({}, house).weapons[name]
    assert (weapon.damage, weapon.pulse, weapon.platoon_dice) == (4, pulse, platoon_dice)
