import pytest

import data
from rules.battletech.design.designs import Part
from rules.battletech.design.equipment_names import Equipment, identify
from rules.battletech.design.weapons import standard_weapons

SPELLINGS = data.read("battletech/equipment.toml")


def test_every_weapon_and_its_bin_go_by_their_own_names():
    for key, weapon in standard_weapons().items():
        shots = int(weapon.one_shot)
        assert identify(key, clan=False) == Equipment(
            weapon.name, Part.WEAPON, weapon.slots, key, shots
        )
        if weapon.shots_per_ton:
            assert identify(f"{key} Ammo", clan=False) == Equipment(
                f"{weapon.name} ammo", Part.AMMO, 1, key, weapon.shots_per_ton
            )


@pytest.mark.parametrize("prefix", ["", "IS", "IS ", "CL", "Clan "])
def test_no_spelling_is_shadowed_by_another(prefix):
    things = [(name, "weapon", also) for name, also in SPELLINGS["weapons"].items()] + [
        (name, part, entry.get("also", []))
        for part, entries in SPELLINGS["parts"].items()
        for name, entry in entries.items()
    ]
    for name, part, also in things:
        for spelling in (name, *also):
            found = identify(prefix + spelling, clan=False)
            assert (found.name, found.part) == (name, part)


def test_every_munition_word_is_read():
    for munition, also in SPELLINGS["munitions"].items():
        for word in (munition, *also):
            found = identify(f"IS Ammo LRM-10 {word}", clan=False)
            assert (found.weapon, found.munition or "standard") == ("LRM 10", munition)


def test_blanks_are_empty_slots():
    assert {identify(blank, clan=False) for blank in SPELLINGS["blanks"]} == {None}


def test_a_suits_weapons_are_the_ones_of_their_names():
    for name in SPELLINGS["battle_armor"]:
        assert identify(f"CLBA{name}", clan=True).name == name
        for prefix in ("IS", "CL", "Clan"):
            usual = identify(f"{prefix}BA{name}", clan=False)
            assert identify(f"BA{prefix}{name}", clan=False) == usual


def test_some_bare_names_are_inner_sphere_weapons_on_a_clan_unit():
    for name in SPELLINGS["always_inner_sphere"]:
        assert identify(name, clan=True).weapon == name


@pytest.mark.parametrize(
    ("written", "clan", "key"),
    [
        ("Auto Cannon/20", False, "AC/20"),
        ("ISLBXAC10", False, "LB 10-X AC"),
        ("particle cannon", False, "PPC"),
        ("CLERPPC", False, "Clan ER PPC"),
        ("ISERPPC", True, "ER PPC"),
        ("ER PPC", True, "Clan ER PPC"),
        ("SRM-2", True, "Clan SRM 2"),
        ("CLAntiMissileSystem", False, "Clan Anti-Missile System"),
        ("CLSniper", True, "Sniper"),
        ("CLArrowIVSystem", True, "Clan Arrow IV"),
        ("ISLightTAG", False, "Clan Light TAG"),
        ("ISC3MasterUnit", False, "TAG"),
        ("ISC3MasterBoostedSystemUnit", False, "TAG"),
    ],
)
def test_the_prefix_or_else_the_unit_decides_whose_weapon_it_is(written, clan, key):
    assert identify(written, clan=clan).weapon == key


@pytest.mark.parametrize(
    ("written", "key", "shots", "munition"),
    [
        ("IS Ammo AC/20", "AC/20", 5, None),
        ("ISAC2 Ammo", "AC/2", 45, None),
        ("IS Ammo MG - Full", "Machine Gun", 200, None),
        ("IS Machine Gun Ammo - Half", "Machine Gun", 100, None),
        ("ISMG Ammo (100)", "Machine Gun", 100, None),
        ("ISMG Ammo (999)", "Machine Gun", 200, None),
        ("CLHeavyMG Ammo (100)", "Clan Heavy Machine Gun", 100, None),
        ("Clan Heavy Machine Gun Ammo - Half", "Clan Heavy Machine Gun", 50, None),
        ("ISLBXAC10 CL Ammo", "LB 10-X AC", 10, "cluster"),
        ("Clan LB 5-X Cluster Ammo", "Clan LB 5-X AC", 20, "cluster"),
        ("Clan Ammo LRM-20 (Clan) Artemis V-capable", "Clan LRM 20", 6, "artemis-v"),
        ("Clan Ammo ATM-6 HE", "Clan ATM 6", 10, "he"),
        ("IS Ammo MML-7 LRM", "MML 7", 17, None),
        ("ISMML7 SRM Artemis-capable Ammo", "MML 7", 14, "srm artemis"),
        ("ISNarc Pods", "Narc", 6, None),
        ("ISLongTomArtillery Ammo", "Long Tom", 5, None),
        ("Ammo Arrow", "Arrow IV", 5, None),
        ("ISArrowIVHomingAmmo", "Arrow IV", 5, "homing"),
        ("ISArrowIV Inferno-IV Ammo", "Arrow IV", 5, "inferno"),
        ("CLArrowIV FASCAM Ammo", "Clan Arrow IV", 5, "mines"),
        ("BA-SRM2 Ammo", "SRM 2", 2, None),
        ("BACL Ammo LRM-4", "Clan LRM 4", 2, None),
        ("BAISLRM3 Ammo", "LRM 3", 2, None),
        ("Clan Machine Gun Ammo - Proto", "Clan Machine Gun", 200, None),
        ("Clan Light Machine Gun Ammo - Proto (20)", "Clan Light Machine Gun", 20, None),
    ],
)
def test_bins(written, key, shots, munition):
    found = identify(written, clan=False)
    assert found.part is Part.AMMO
    assert (found.weapon, found.shots, found.munition) == (key, shots, munition)


@pytest.mark.parametrize("written", ["ISSRM4 (OS)", "ISSRM4OS", "OS SRM-4", "ISSRM4 (I-OS)"])
def test_a_one_shot_launcher_holds_its_salvo(written):
    assert identify(written, clan=False) == Equipment("SRM 4", Part.WEAPON, 1, "SRM 4", shots=1)


@pytest.mark.parametrize(
    "written",
    [
        "ISLongTomMortar",
        "ISSniperRifleAmmo",
        "ISCaselessAC10",
        "ISBAGaussRifle",
        "IS Ammo AC/200",
        "Medium Laser Ammo",
        "Hatchet Ammo",
        "Пушка",
    ],
)
def test_what_only_resembles_a_known_name_is_unknown(written):
    found = identify(written, clan=False)
    assert (found.name, found.part, found.weapon) == (written, Part.UNKNOWN, None)


@pytest.mark.parametrize(
    ("written", "weapon"),
    [
        ("ISBAPlasmaRifle", "Man-Portable Plasma Rifle"),
        ("BADavidLightGaussRifle", "David Light Gauss Rifle"),
        ("CLBAMedium Recoilless Rifle", "Medium Recoilless Rifle"),
        ("CLAdvancedSRM2OS", "Advanced SRM 2"),
        ("BA-Advanced SRM-3 Ammo", "Advanced SRM 3"),
        ("CLBALRM4", "Clan LRM 4"),
    ],
)
def test_battle_armor_has_weapons_of_its_own(written, weapon):
    assert identify(written, clan=False).weapon == weapon
