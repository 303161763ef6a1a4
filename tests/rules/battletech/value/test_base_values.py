import pytest

from rules.battletech.design.catalog import catalog
from rules.battletech.design.weapons import standard_weapons
from rules.battletech.ruleset.editions import ruleset_for
from rules.battletech.unit_files import read_design
from rules.battletech.units.house_weapons import refit
from rules.battletech.value.designs import base_value
from rules.battletech.value.points import Value
from rules.battletech.value.prices import estimate, price_of
from rules.house.document import HouseRules
from tests.support.battle import deploy
from tests.support.editions import master_rules
from tests.support.unit_files import blk, mtf

LASER, BIN, XL = "Medium Laser", "ISSRM2 Ammo", ["Fusion Engine"] * 3


def value(file, house=None):
    return base_value(read_design(file), ruleset_for({}, house and HouseRules(text=house)))


def rounded(points):
    return pytest.approx(points, abs=0.5)


@pytest.mark.editions
@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("Atlas AS7-D", 1897),
        ("Enforcer ENF-4R", 1032),
        ("Raven RVN-3L", 708),
        ("Scorpion SCP-1N", 1019),
        ("No-Dachi NDA-1K", 1708),
        ("Atlas AS7-K", 2175),
        ("Mad Cat (Timber Wolf) Prime", 2737),
        ("Black Lanner Prime", 2268),
        ("Loki (Hellbringer) Prime", 2654),
        ("Marksman Artillery Vehicle", 688),
        ("Pegasus Scout Hover Tank", 640),
        ("Warrior H-7 Attack Helicopter", 295),
        ("Stuka STU-K5", 1790),
        ("Elemental Battle Armor", 447),
        ("IS Standard Battle Armor", 231),
        ("Foot Platoon (Rifle)", 90),
    ],
)
def test_the_catalog(battle, name, points):
    assert base_value(catalog()[name], battle.rules).points == points


# The bare 'Mech weighs 50 tons and runs 6. It has 123 armor, 83 structure and a heat budget of 14.
ARMOR, STRUCTURE, GYRO = 123 * 2.5, 83 * 1.5, 25
BODY = ARMOR + STRUCTURE + GYRO


@pytest.mark.parametrize(
    ("build", "defense", "offense"),
    [
        ({}, BODY * 1.2, 50 * 1.12),
        ({"armor_type": "Hardened"}, (BODY + ARMOR) * 1.2, 50),
        ({"armor_type": "Stealth"}, BODY * 1.4, 50 * 1.12),
        ({"structure": "Reinforced"}, (BODY + STRUCTURE) * 1.2, 50 * 1.12),
        ({"gyro": "Heavy Duty Gyro"}, (BODY + GYRO) * 1.2, 50 * 1.12),
        ({"cockpit": "Small Cockpit"}, BODY * 1.2 * 0.95, 50 * 1.12 * 0.95),
        ({"cockpit": "Torso-Mounted Cockpit"}, (BODY + 65) * 1.2 * 0.95, 50 * 1.12 * 0.95),
        ({"myomer": "Triple-Strength"}, BODY * 1.3, 75 * 1.37),
        ({"jump_mp": 5, "slots": {"LT": ["Jump Jet"] * 5}}, BODY * 1.3, 50 * 1.5),
        ({"slots": {"LT": XL, "RT": XL}}, (BODY - STRUCTURE / 2) * 1.2, 50 * 1.12),
        ({"slots": {"LT": ["MASC"], "RT": ["Supercharger"]}}, BODY * 1.4, 50 * 1.63),
        ({"slots": {"LT": ["Void Signature System"]}}, BODY * 1.3, 50 * 1.12),
        ({"slots": {"LT": ["ISGuardianECM"] * 2}}, (BODY + 61) * 1.2, 50 * 1.12),
        ({"slots": {"LA": ["Medium Shield"] * 5}}, (BODY + 135) * 1.2, 50),
        ({"slots": {"LA": [f"{LASER} (armored)"]}}, (BODY + 2.3) * 1.2, 96 * 1.12),
    ],
)
def test_what_a_mech_is_built_with(build, defense, offense):
    assert value(mtf(**build)).points == rounded(defense + offense)


@pytest.mark.parametrize(
    ("slots", "weapons"),
    [
        ({"LT": [LASER] * 6}, 5 * 46 + 23),  # the fifth passes the budget
        ({"LT": [LASER], "CT": [f"{LASER} (R)"]}, 46 + 23),
        ({"LT": ["Small Laser"], "CT": [f"{LASER} (R)"], "LA": [LASER]}, 4.5 + 46 + 46),
        ({"LT": [LASER, "Machine Gun", "SRM 2", "ISTargeting Computer"]}, 46 * 1.25 + 5 + 21),
        ({"LT": ["LRM 5", "ISArtemisIV"], "RT": ["SRM 2"]}, 45 * 1.2 + 21),
        ({"LT": ["ISSRM2OS"]}, 21 / 5),
        ({"LT": ["Machine Gun"] * 3 + ["ISMGA"]}, 15 * 1.67),
        ({"LT": ["Rotary AC/5"] * 6 + ["ISPPC"] * 3 + [LASER]}, 247 + 176 + 23),
        ({"LT": ["ISLightPPC"] * 2 + ["ISPPCCapacitor", "ISCASE"]}, 88 + 44),
        ({"LT": ["SRM 2", *[BIN] * 8, "ISCASE"]}, 21 + 21),
        ({"LA": ["Hatchet"] * 4}, 15),
        ({"LA": [LASER, "ISAES"]}, 46 * 1.25 + 5),
    ],
)
def test_what_a_mech_is_armed_with(slots, weapons):
    assert value(mtf(slots=slots)).points == rounded(BODY * 1.2 + (50 + weapons) * 1.12)


@pytest.mark.parametrize(
    ("slots", "techbase", "penalty"),
    [
        ({"LT": [BIN]}, "Inner Sphere", 15),
        ({"LT": [BIN, "ISCASE"]}, "Inner Sphere", 0),
        ({"LA": [BIN], "LT": ["ISCASE"]}, "Inner Sphere", 0),
        ({"LA": [BIN], "RT": ["ISCASE"]}, "Inner Sphere", 15),
        ({"LT": [BIN]}, "Clan", 0),
        ({"LL": [BIN]}, "Clan", 15),
        ({"CT": [BIN, "ISCASEII"]}, "Inner Sphere", 0),
        ({"LT": [*XL, BIN, "ISCASE"], "RT": XL}, "Inner Sphere", 15 + STRUCTURE / 2),
        ({"LT": ["ISGauss Ammo"]}, "Inner Sphere", 0),
    ],
)
def test_explosive_ammunition(slots, techbase, penalty):
    points = value(mtf(slots=slots, techbase=techbase)).points
    assert points == rounded((BODY - penalty) * 1.2 + 50 * 1.12)


HULL = 105 * 2.5 + 25 * 1.5


@pytest.mark.parametrize(
    ("blocks", "defense", "offense"),
    [
        ({}, HULL * 0.9 * 1.2, 25 * 1.12),
        ({"motion_type": "WiGE"}, HULL * 0.7 * 1.3, 25 * 1.12),
        ({"motion_type": "Naval"}, HULL * 0.6 * 1.2, 25 * 1.12),
        ({"cruiseMP": 0}, HULL * 0.9, 25 * 0.54),
        ({"equipment": {"Body": ["Flotation Hull"]}}, HULL * 1.2, 25 * 1.12),
        ({"equipment": {"Turret": [LASER] * 6}}, HULL * 0.9 * 1.2, 301 * 1.12),
        ({"equipment": {"Front": [LASER], "Rear": [LASER] * 2}}, HULL * 0.9 * 1.2, 140 * 1.12),
        ({"equipment": {"Body": ["ISAMS", *["ISAMS Ammo"] * 4]}}, (HULL + 64) * 1.08, 25 * 1.12),
    ],
)
def test_a_vehicle(blocks, defense, offense):
    assert value(blk(**blocks)).points == rounded(defense + offense)


def test_a_fighter_pays_once_for_each_kind_of_ammunition_and_halves_its_aft_weapons():
    fighter = blk("Aero", equipment={"Nose": ["SRM 2", LASER, BIN, BIN], "Aft": [LASER]})
    defense = (120 * 2.5 + 6 * 2 - 15) * 1.2
    assert value(fighter).points == rounded(defense + (21 + 46 + 23 + 6) * 1.5)


def test_what_is_left_out_makes_a_value_approximate():
    assert value(mtf()) == Value(604)
    assert value(mtf(slots={"LT": ["Doom Ray"]})) == Value(604, approximate=True)
    assert value(blk("Infantry")).approximate


def test_every_weapon_has_a_price():
    figures = master_rules().value
    assert figures.weapons.keys() == standard_weapons().keys() >= figures.suit_weapons.keys()


@pytest.mark.parametrize(
    "key", [LASER, "PPC", "AC/10", "AC/20", "LRM 15", "SRM 6", "Ultra AC/5", "Clan ER PPC"]
)
def test_an_estimate_comes_near_the_listed_price(key):
    rules = master_rules()
    assert estimate(rules, rules.weapons[key]) == pytest.approx(price_of(rules, key).weapon, 0.05)


def test_a_house_rule_moves_a_price_with_the_damage():
    armed = mtf(slots={"LT": [LASER]})
    assert value(armed) == Value(656)
    assert value(armed, '[weapons."Medium Laser"]\ndamage = 10') == Value(707, approximate=True)
    assert value(armed, "[weapons.PPC]\ndamage = 11") == Value(656)


def test_a_house_weapon_is_priced_like_its_twin(battle):
    unit = deploy(battle, mtf(slots={"LT": ["Doom Ray"]}))
    house = HouseRules(text='[weapons."Doom Ray"]\nheat = 3\ndamage = 5\nranges = [3, 6, 9]')
    rules = ruleset_for({}, house)
    refit(unit, rules.weapons)
    assert base_value(unit.design, rules) == Value(656, approximate=True)
