import pytest

import rules.battletech.upgrades  # noqa: F401 - declares the steps
from rules.audience import EVERYONE
from rules.battletech.ruleset.editions import ruleset_for
from rules.house.document import MAX_CHARACTERS, HouseRules
from rules.records import ONLY
from rules.upgrades import OldGame, OldRecord

OTHERS = """# Its damage = 9, and Pulse is no matter here.
[weapons."Arc Lance"]
damage = 5
ranges = [1, 2, 3]
[standard]
guns.Sniper = { damage = [9] }
"""


def upgraded(text):
    record = OldRecord("house-rules", ONLY, EVERYONE, {}, {"text": text})
    OldGame(1, rows=(), documents={}).upgrade_record(record)
    return record.document["text"]


@pytest.mark.parametrize(
    "entry",
    [
        '[weapons."{}"]  # ours\n  Damage = 4\nranges = [1, 2, 3]\n',
        'weapons."{0}".damage = 4\nweapons."{0}".ranges = [1, 2, 3]\n',
        '[weapons]\n"{}" = {{ ranges = [1, 2, 3], "damage" = 4 }}\n',
        '[weapons]\n"{}" = {{damage=4,ranges=[1,2,3]}}\n',
    ],
)
@pytest.mark.parametrize(("name", "dice"), [("Pulse Lance", 0), ("Micro Pulse Laser", 2)])
def test_a_stored_weapon_keeps_what_its_name_gave_it(entry, name, dice):
    rules = ruleset_for({}, HouseRules(text=upgraded(entry.format(name))))
    weapon = rules.weapons[name]
    assert (weapon.damage, weapon.pulse, weapon.platoon_dice) == (4, True, dice)


def test_the_rest_of_the_file_stays_as_it_was_written():
    ours = '[weapons."Pulse Lance"]\n{}damage = 4\nranges = [1, 2, 3]\n'
    assert upgraded(OTHERS + ours.format("")) == OTHERS + ours.format("pulse = true\n")


def test_a_file_with_no_room_for_the_key_is_kept():
    ours = '[weapons."Pulse Lance"]\ndamage = 4\nranges = [1, 2, 3]\n'
    full = ours.ljust(MAX_CHARACTERS - 1, "\n")
    assert upgraded(full) == full
