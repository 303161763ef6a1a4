"""What a file's gear makes of troops."""

import pytest

from rules.battletech.unit_files import read_design
from tests.support.troops import platoon, suits


@pytest.mark.parametrize(
    ("troops", "mp"),
    [
        (suits("ISBAJumpBooster"), (1, 4)),
        (suits("BAPartialWing"), (1, 4)),
        (suits("ISMechanicalJumpBooster", jumpingMP=0), (2, 1)),
        (suits("CLBAMyomerBooster", "CLBAMyomerBooster"), (3, 3)),
        (suits("CLBAMyomerBooster", weightclass=3), (2, 3)),
        (platoon("MarikKit3035", motion_type="Tracked", encumberingarmor="true"), (2, 0)),
        (platoon("Spacesuit", motion_type="Jump"), (1, 2)),
    ],
)
def test_gear_changes_mp(troops, mp):
    design = read_design(troops)
    assert (design.mp, design.jump_mp, design.unknown) == (*mp, [])


def test_the_weapons_of_suits_are_known():
    gear = ["CLBAHeavyGL", "ISBAHeavyMortar", "ISBARL4", "Machine Gun (Bearhunter AC)"]
    design = read_design(suits(*gear, "InfantryAssaultRifle:APM:LA"))
    assert list(design.weapon_keys.values()) == [
        "Heavy Grenade Launcher",
        "Heavy Mortar",
        "Rocket Launcher 4",
        "Bearhunter AC",
        "Infantry Rifle",
    ]
