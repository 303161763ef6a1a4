import pytest

from rules.battletech.ruleset.editions import ruleset_for
from rules.house.adoption import read_house_rules
from rules.refusal import Refusal

NEW = "damage = 4\nranges = [1, 2, 3]\n"


def weapon(name, keys):
    return ruleset_for({}, read_house_rules(f'[weapons."{name}"]\n{keys}'.encode())).weapons[name]


@pytest.mark.parametrize(
    ("name", "keys", "pulse", "platoon_dice"),
    [
        ("Arc Lance", "", False, 0),
        ("Arc Lance", "pulse = true\nplatoon_dice = 3", True, 3),
        ("Micro Pulse Laser", "", True, 2),  # new, though named as a Clan weapon is
        ("Pulse Lance", "pulse = false", False, 0),
        ("Small Pulse Laser", "", True, 2),
        ("Small Pulse Laser", "pulse = false\nplatoon_dice = 0", False, 0),
    ],
)
def test_a_house_weapon_goes_by_its_keys_before_its_name(name, keys, pulse, platoon_dice):
    found = weapon(name, NEW + keys)
    assert (found.damage, found.pulse, found.platoon_dice) == (4, pulse, platoon_dice)


def test_a_file_that_writes_a_weapon_out_stays_valid_once_the_bot_has_one_of_that_name():
    found = weapon("AC/5", NEW + 'slots = 2\nshots_per_ton = 9\nfamily = "ultra"')
    assert (found.damage, found.family, found.shots_per_ton) == (4, "ultra", 9)
    with pytest.raises(Refusal, match="slots"):
        weapon("AC/5", "slots = 2")
