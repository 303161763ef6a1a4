from collections import Counter

import pytest

from rules.battletech.design.catalog import catalog
from rules.battletech.design.designs import Kind, Part

# Tons, MP, jumping MP and points of armor.
FIGURES = {
    "Locust LCT-1V": (20, 8, 0, 64),
    "Stinger STG-3R": (20, 6, 6, 48),
    "Wasp WSP-1A": (20, 6, 6, 48),
    "Commando COM-2D": (25, 6, 0, 64),
    "UrbanMech UM-R60": (30, 2, 2, 96),
    "Valkyrie VLK-QA": (30, 5, 5, 96),
    "Jenner JR7-D": (35, 7, 5, 64),
    "Panther PNT-9R": (35, 4, 4, 104),
    "Raven RVN-3L": (35, 6, 0, 80),
    "Cicada CDA-2A": (40, 8, 0, 64),
    "Blackjack BJ-1": (45, 4, 4, 136),
    "Hatchetman HCT-3F": (45, 4, 4, 104),
    "Enforcer ENF-4R": (50, 4, 4, 144),
    "Hunchback HBK-4G": (50, 4, 0, 160),
    "Trebuchet TBT-5N": (50, 5, 0, 120),
    "Griffin GRF-1N": (55, 5, 5, 152),
    "Scorpion SCP-1N": (55, 6, 0, 112),
    "Wolverine WVR-6R": (55, 5, 5, 152),
    "Catapult CPLT-C1": (65, 4, 4, 160),
    "Catapult CPLT-C3": (65, 4, 4, 160),
    "Thunderbolt TDR-5S": (65, 4, 0, 208),
    "Archer ARC-2R": (70, 4, 0, 208),
    "Warhammer WHM-6R": (70, 4, 0, 160),
    "Helepolis HEP-3H": (75, 3, 0, 208),
    "Marauder MAD-3R": (75, 4, 0, 184),
    "Mad Cat (Timber Wolf) Prime": (75, 5, 0, 230),
    "Awesome AWS-8Q": (80, 3, 0, 240),
    "Zeus ZEU-6S": (80, 4, 0, 184),
    "BattleMaster BLR-1G": (85, 4, 0, 232),
    "Stalker STK-3F": (85, 3, 0, 216),
    "Atlas AS7-D": (100, 3, 0, 304),
    "Atlas AS7-K": (100, 3, 0, 304),
    "Fire Falcon Prime": (25, 8, 0, 76),
    "Uller (Kit Fox) Prime": (30, 6, 0, 76),
    "Uller (Kit Fox) C": (30, 6, 0, 76),
    "Uller (Kit Fox) V": (30, 6, 0, 76),
    "Puma (Adder) Prime": (35, 6, 0, 115),
    "Dragonfly (Viper) Prime": (40, 8, 8, 134),
    "Black Hawk (Nova) Prime": (50, 5, 5, 160),
    "Black Lanner Prime": (55, 7, 0, 153),
    "Cauldron-Born (Ebon Jaguar) Prime": (65, 5, 0, 182),
    "Loki (Hellbringer) Prime": (65, 5, 0, 128),
    "Man O' War (Gargoyle) Prime": (80, 5, 0, 211),
    "Kintaro KTO-C": (55, 5, 0, 179),
    "No-Dachi NDA-1K": (70, 5, 0, 192),
    "Flashman FLS-C": (75, 5, 0, 216),
    "Highlander HGN-732": (90, 3, 3, 277),
    "Atlas AS7-CM": (100, 3, 0, 304),
    "Devastator DVS-2": (100, 3, 0, 296),
    "Mobile Long Tom LT-MOB-25": (75, 3, 0, 64),
    "Marksman Artillery Vehicle": (65, 4, 0, 125),
    "Thumper Artillery Vehicle": (60, 4, 0, 176),
    "Chaparral Missile Artillery Tank": (50, 4, 0, 88),
    "Demolisher Heavy Tank": (80, 3, 0, 160),
    "Manticore Heavy Tank": (60, 4, 0, 176),
    "Pegasus Scout Hover Tank": (35, 8, 0, 104),
    "Hetzer Wheeled Assault Gun": (40, 4, 0, 96),
    "Warrior H-7 Attack Helicopter": (21, 9, 0, 24),
    "Sprint Scout Helicopter": (10, 13, 0, 17),
    "Stuka STU-K5": (100, 5, 0, 240),
    "Mechbuster": (50, 5, 0, 48),
    "Foot Platoon (Rifle)": (0, 1, 0, 0),
    "Jump Platoon (Rifle)": (0, 1, 3, 0),
    "Motorized Platoon (Rifle)": (0, 3, 0, 0),
    "Elemental Battle Armor": (0, 1, 3, 50),
    "IS Standard Battle Armor": (0, 1, 3, 36),
}
MECHS = [name for name, design in catalog().items() if design.kind is Kind.MECH]


def names(design, part):
    return Counter(item.name for item in design.items if item.part is part)


def test_every_design_has_its_figures():
    assert {
        name: (design.tons, design.mp, design.jump_mp, sum(design.armor.values()))
        for name, design in catalog().items()
    } == FIGURES


@pytest.mark.parametrize("name", FIGURES)
def test_all_equipment_is_known_and_every_bin_has_its_weapon(name):
    design = catalog()[name]
    assert (design.unknown, design.warnings) == ([], ())
    weapons = {item.weapon for item in design.items if item.part is Part.WEAPON}
    assert {item.weapon for item in design.items if item.part is Part.AMMO} <= weapons


@pytest.mark.parametrize("name", MECHS)
def test_every_mech_is_legally_built(name):
    mech = catalog()[name]
    for location, structure in mech.structure.items():
        armor = mech.armor[location] + mech.armor.get(f"{location}R", 0)
        assert armor <= (9 if location == "HD" else 2 * structure)
    assert names(mech, Part.JUMP_JET).total() == mech.jump_mp
    in_engine = min(mech.heat_sinks, mech.tons * mech.mp // 25)
    assert names(mech, Part.HEAT_SINK).total() == mech.heat_sinks - in_engine
    assert sum(map(len, mech.slots.values())) == (66 if mech.quad else 78)


def test_the_atlas():
    atlas = catalog()["Atlas AS7-D"]
    assert sum(atlas.structure.values()) == 152
    assert names(atlas, Part.WEAPON) == {"AC/20": 1, "LRM 20": 1, "SRM 6": 1, "Medium Laser": 4}
    assert names(atlas, Part.AMMO) == {"AC/20 ammo": 2, "LRM 20 ammo": 2, "SRM 6 ammo": 1}
    center = [atlas.items[slot.item] for slot in atlas.slots["CT"]]
    assert [item.name for item in center] == [
        *["Engine"] * 3,
        *["Gyro"] * 4,
        *["Engine"] * 3,
        *["Medium Laser"] * 2,
    ]
    assert center[-1].rear


@pytest.mark.parametrize(
    ("name", "weapon"),
    [
        ("Mobile Long Tom LT-MOB-25", "Long Tom"),
        ("Marksman Artillery Vehicle", "Sniper"),
        ("Helepolis HEP-3H", "Sniper"),
        ("Thumper Artillery Vehicle", "Thumper"),
        ("Chaparral Missile Artillery Tank", "Arrow IV"),
        ("Catapult CPLT-C3", "Arrow IV"),
        ("Raven RVN-3L", "TAG"),
        ("Sprint Scout Helicopter", "TAG"),
    ],
)
def test_the_carriers_of_guns_and_tag(name, weapon):
    assert names(catalog()[name], Part.WEAPON)[weapon] == 1


def test_the_other_kinds_have_their_own_figures():
    designs = catalog()
    assert designs["Stuka STU-K5"].si == 10
    assert designs["Mechbuster"].conventional
    assert designs["Warrior H-7 Attack Helicopter"].kind is Kind.VTOL
    assert designs["Demolisher Heavy Tank"].structure["turret"] == 8
    assert designs["Elemental Battle Armor"].structure == dict.fromkeys("12345", 1)
    platoons = [designs[f"{kind} Platoon (Rifle)"] for kind in ("Foot", "Jump", "Motorized")]
    assert [platoon.troopers for platoon in platoons] == [28, 21, 28]
