import pytest

from rules.battletech.design.designs import Kind
from rules.battletech.design.traits import Trait
from rules.battletech.unit_files import read_design
from tests.support.unit_files import blk


def unit(*unit_type, **changes):
    return read_design(blk(*unit_type, **changes))


def placed(design):
    return [(item.name, item.location) for item in design.items]


def test_the_figures_of_a_tank():
    tank = unit(Model="(Mk. II)", motion_type="HOVER", cruiseMP="7.0", tonnage=35)
    assert (tank.name, tank.kind, tank.motion) == ("Badger Tank (Mk. II)", Kind.VEHICLE, "hover")
    assert (tank.tons, tank.mp, tank.warnings) == (35, 7, ())


@pytest.mark.parametrize(
    ("unit_type", "order"),
    [
        ("Tank", "front right left rear"),
        ("Tank", "front right left rear turret"),
        ("Tank", "front right left rear-right rear-left rear turret"),
        ("Tank", "front right left rear-right rear-left rear turret front-turret"),
        ("VTOL", "front right left rear rotor"),
        ("VTOL", "front right left rear rotor turret"),
        ("Aero", "nose right-wing left-wing aft"),
    ],
)
def test_armor_is_listed_with_right_before_left(unit_type, order):
    armor = {location: points for points, location in enumerate(order.split(), 1)}
    assert unit(unit_type, armor=list(armor.values())).armor == armor


@pytest.mark.parametrize(
    ("unit_type", "like", "kind"),
    [
        ("Naval", "Tank", Kind.VEHICLE),
        ("SupportTank", "Tank", Kind.VEHICLE),
        ("LargeSupportTank", "Tank", Kind.VEHICLE),
        ("SupportVTOL", "VTOL", Kind.VTOL),
        ("AeroSpaceFighter", "Aero", Kind.FIGHTER),
        ("ConvFighter", "Aero", Kind.FIGHTER),
    ],
)
def test_the_other_names_of_unit_types(unit_type, like, kind):
    assert unit(like, UnitType=unit_type).kind is kind


def test_each_line_of_equipment_is_one_item():
    tank = unit(
        equipment={
            "Turret": ["Autocannon/20:OMNI", "Autocannon/20"],
            "Left": ["Machine Gun(ST)"],
            "Body": ["Cargo:SIZE:3.0", "IS Vehicular Stealth", "Tea Urn"],
        }
    )
    assert placed(tank) == [
        ("Cargo", "body"),
        ("Tea Urn", "body"),
        ("AC/20", "turret"),
        ("AC/20", "turret"),
        ("Machine Gun", "left"),
    ]
    assert tank.unknown == ["Tea Urn"]


@pytest.mark.parametrize(
    ("place", "on_superheavy", "on_tank"),
    [
        ("Front Left", "left", "left"),
        ("Front Right", "right", "right"),
        ("Rear Left", "rear-left", "left"),
        ("Rear Right", "rear-right", "right"),
        ("Rear Turret", "turret", "turret"),
        ("Front Turret", "front-turret", "turret"),
    ],
)
def test_equipment_goes_to_the_nearest_location(place, on_superheavy, on_tank):
    equipment = {place: ["PPC"]}
    assert placed(unit(armor=[9] * 8, equipment=equipment)) == [("PPC", on_superheavy)]
    assert placed(unit(equipment=equipment)) == [("PPC", on_tank)]


def test_equipment_in_a_missing_turret_is_kept_with_a_warning():
    tank = unit(armor=[9] * 4, equipment={"Turret": ["PPC"]})
    assert placed(tank) == [("PPC", "body")]
    assert '"turret"' in tank.warnings[0]


def test_which_engines_are_fusion():
    codes = [*range(12), "o", None]
    assert [code for code in codes if unit(engine_type=code).fusion] == [0, 2, 3, 4, 5, "o", None]


def test_a_vehicle_has_case_if_it_lists_it_or_is_clan():
    assert not unit().case
    assert unit(equipment={"Body": ["ISCASE"]}).case
    assert unit(type="Clan Level 2").case


def test_a_vehicle_jumps_a_hex_for_each_jet():
    assert unit(equipment={"Body": ["VehicleJumpJet"] * 3}).jump_mp == 3


@pytest.mark.parametrize(
    ("trait", "codes"),
    [
        (Trait.REACTIVE_ARMOR, [2, 38]),
        (Trait.REFLECTIVE_ARMOR, [3, 37]),
        (Trait.HARDENED_ARMOR, [4]),
        (Trait.STEALTH_ARMOR, [8, 22]),
        (Trait.FERRO_LAMELLOR_ARMOR, [16]),
        (Trait.MIMETIC_ARMOR, [36]),
    ],
)
def test_special_armor(trait, codes):
    assert {unit(armor_type=code, engine_type=0).built_with for code in codes} == {(trait,)}


@pytest.mark.parametrize("code", [-1, 0, 1, 5, 6, 14, 19, 20, 21, 27, 28, 29, 30, 39, 41])
def test_armor_that_plays_as_standard_is_not_named(code):
    assert unit(armor_type=code, internal_type=-1, barrating=10) == unit()


@pytest.mark.parametrize(
    ("blocks", "traits", "unmodeled"),
    [
        ({"engine_type": 1}, [Trait.COMBUSTION_ENGINE], []),
        ({"engine_type": 2}, [], []),
        ({"engine_type": 3}, [Trait.XXL_ENGINE], []),
        ({"engine_type": 6}, [Trait.FUEL_CELL_ENGINE], []),
        ({"engine_type": 7}, [Trait.FISSION_ENGINE], []),
        ({"engine_type": 99}, [], ["Type 99 engine"]),
        ({"internal_type": 2}, [], []),
        ({"internal_type": 4}, [Trait.REINFORCED_STRUCTURE], []),
        ({"cockpit_type": 1}, [Trait.SMALL_COCKPIT], []),
        ({"omni": 1}, [Trait.OMNI], []),
        ({"barrating": 5}, [Trait.COMMERCIAL_ARMOR], []),
        ({"barrating": 6}, [], ["BAR 6 armor"]),
        ({"armor_type": 18}, [], ["Type 18 armor"]),
        ({"armor_type": 7, "Front_armor_type": 0, "Rear_armor_type": 1}, [], []),
        (
            {"armor_type": 7, "Front_armor_type": 4, "Rear_armor_type": 4},
            [Trait.HARDENED_ARMOR],
            [],
        ),
        ({"armor_type": 7, "Front_armor_type": 4, "Rear_armor_type": 0}, [], ["Patchwork armor"]),
    ],
)
def test_what_a_machine_is_built_with(blocks, traits, unmodeled):
    design = unit(**{"engine_type": 0} | blocks)
    assert (list(design.built_with), list(design.unmodeled)) == (traits, unmodeled)


@pytest.mark.parametrize(
    ("unit_type", "blocks", "word"),
    [
        ("Infantry", {"armordivisor": 3.0}, "divisor 3.0"),
        ("Infantry", {"motion_type": "Beast:Horse"}, "beast"),
    ],
)
def test_other_things_that_are_not_modeled(unit_type, blocks, word):
    [name] = unit(unit_type, **blocks).unmodeled
    assert word in name


def test_a_fighter():
    equipment = {"Left Wing": ["(R) Small Laser"], "Fuselage": ["IS Ammo SRM-2"], "Wings": ["TAG"]}
    fighter = unit("Aero", sink_type=1, equipment=equipment)
    assert (fighter.mp, fighter.heat_sinks, fighter.double_sinks) == (6, 12, True)
    assert placed(fighter) == [
        ("SRM 2 ammo", "body"),
        ("TAG", "body"),
        ("Small Laser", "left-wing"),
    ]
    assert fighter.items[-1].rear
    assert not fighter.conventional
    assert unit("Aero", UnitType="ConvFighter").conventional


def test_a_platoon_with_a_field_gun_and_tag():
    guns = {"Field Guns": ["ISThumper", "ISThumperAmmo"]}
    platoon = unit("Infantry", squad_size=6, squadn=3, Secondary="InfantryTAG", equipment=guns)
    assert platoon.troopers == 18
    assert placed(platoon) == [("Light TAG", "body"), ("Thumper", "body"), ("Thumper ammo", "body")]


def test_an_old_clan_platoon_is_a_point():
    point = unit("Infantry", type="Clan", squad_size=None, squadn=None, cruiseMP=1)
    assert point.troopers == 25


def test_battle_armor():
    equipment = {
        "Squad": ["CLBASRM2:Body", "BA-SRM2 Ammo:Body:Shots3#"],
        "Trooper 2": ["ISBAMG:LA"],
    }
    squad = unit("BattleArmor", armor_type=35, equipment=equipment)
    assert (squad.armor, squad.structure) == (dict.fromkeys("1234", 7), dict.fromkeys("1234", 1))
    assert (squad.mp, squad.jump_mp, squad.built_with) == (1, 3, (Trait.FIRE_RESISTANT_ARMOR,))
    assert placed(squad) == [("SRM 2", "body"), ("SRM 2 ammo", "body"), ("Machine Gun", "2")]
    assert (squad.items[1].weapon, squad.items[1].shots) == ("Clan SRM 2", 3)


def test_a_diving_suit_does_not_jump():
    assert unit("BattleArmor", motion_type="UMU").jump_mp == 0


@pytest.mark.parametrize(("technology", "suits"), [("IS", 4), ("Clan", 5)])
def test_old_battle_armor_has_the_usual_number_of_suits(technology, suits):
    squad = unit("BattleArmor", type=technology, Tonnage=5, **{"Trooper Count": None})
    assert len(squad.armor) == suits


@pytest.mark.parametrize(
    ("clean", "blemished"),
    [
        (b"</cruiseMP>\n", b""),
        (b"</armor>", b"</Armor>\nstray text"),
        (b"<armor>", b"<ARMOR>\n# front first"),
        (b"</tonnage>", b"</tonnage>\n<tonnage>\n99\n</tonnage>"),
        (b"</tonnage>", b"</tonnage>\n<history>\n<p>\nIt is <b>old</b>.\n</history>"),
    ],
)
def test_blemishes_change_nothing(clean, blemished):
    assert read_design(blk().replace(clean, blemished)) == unit()


@pytest.mark.parametrize(
    ("blocks", "arms"),
    [
        ({"Primary": "InfantryAssaultRifle"}, "Infantry Rifle"),
        ({"Primary": "Submachine Gun"}, "Infantry Rifle"),
        ({"Primary": "Laser Rifle (Marx XX)"}, "Infantry Laser"),
        ({"Primary": "Auto-Rifle", "Secondary": "InfantryLRM"}, "Infantry Rifle"),
        ({"Primary": "Auto-Rifle", "Secondary": "InfantryLRM", "secondn": 2}, "Infantry LRM"),
        ({"Secondary": "InfantryHeavySRM", "secondn": 2}, "Infantry SRM"),
        ({"Secondary": "Flamer (Man-Pack)", "secondn": 1}, "Infantry Flamer"),
        ({"Secondary": "Machine Gun (Portable)", "secondn": 1}, "Infantry MG"),
        ({"equipment": {"Platoon": ["Infantry MG"]}}, "Infantry MG"),
    ],
)
def test_a_platoon_has_one_kind_of_small_arms(blocks, arms):
    assert placed(unit("Infantry", **blocks)) == [(arms, "body")]
