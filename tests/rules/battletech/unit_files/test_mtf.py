import pytest

from rules.battletech.design.designs import Part
from rules.battletech.design.traits import Trait
from rules.battletech.unit_files import read_design
from tests.support.unit_files import mtf


def mech(**changes):
    return read_design(mtf(**changes))


def items(design, part):
    return [item for item in design.items if item.part is part]


def slot_names(design, location):
    return [slot and design.items[slot.item].name for slot in design.slots[location]]


def test_the_figures_of_a_mech():
    design = mech(mass=65, walk_mp=5, jump_mp=3, heat_sinks="13 Single")
    assert (design.name, design.tons, design.mp, design.jump_mp) == ("Bulwark BW-1", 65, 5, 3)
    assert (design.heat_sinks, design.clan, design.quad, design.warnings) == (13, False, False, ())


def test_each_armor_key_goes_to_its_location():
    locations = ["HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL", "CTR", "LTR", "RTR"]
    armor = {location: points for points, location in enumerate(locations)}
    assert mech(armor=armor).armor == armor


@pytest.mark.parametrize("model", ["BW-1", ""])
def test_the_old_layout_gives_the_same_design(model):
    assert mech(model=model, old=True) == mech(model=model)


def test_a_clan_name_goes_in_brackets_once():
    assert mech(clanname="Stone Ox").name == "Bulwark (Stone Ox) BW-1"
    assert mech(chassis="Bulwark (Ox)", clanname="Ox").name == "Bulwark (Ox) BW-1"


def test_a_quad_may_use_a_bipeds_names():
    quad = mtf(config="Quad", armor={"FLL": 5, "RRL": 7}, slots={"FRL": ["Small Laser"]})
    renamed = quad
    for own, borrowed in {
        b"Front Left Leg": b"Left Arm",
        b"Front Right Leg": b"Right Arm",
        b"Rear ": b"",
        b"FLL": b"LA",
        b"FRL": b"RA",
        b"RLL": b"LL",
        b"RRL": b"RL",
    }.items():
        renamed = renamed.replace(own, borrowed)
    design = read_design(renamed)
    assert design == read_design(quad)
    assert (design.armor["FLL"], design.armor["RRL"]) == (5, 7)
    assert slot_names(design, "FRL")[4:] == ["Small Laser", None]


@pytest.mark.parametrize(
    ("kind", "double"),
    [("Single", False), ("Compact", False), ("IS Double", True), ("Laser", True)],
)
def test_kinds_of_heat_sink(kind, double):
    assert mech(heat_sinks=f"12 {kind}").double_sinks is double


def test_slots_keep_their_places_and_lists_their_true_length():
    design = mech(slots={"LT": ["-Empty-", "Jump Jet"], "HD": ["Small Laser"]})
    assert slot_names(design, "LT") == [None, "Jump Jet", *[None] * 10]
    assert slot_names(design, "HD")[2:] == ["Cockpit", "Small Laser", "Sensors", "Life Support"]


def test_short_lists_are_padded():
    content = mtf().replace(b"Left Torso:\n" + b"-Empty-\n" * 12, b"Left Torso:\n-Empty-\n")
    assert read_design(content) == mech()


@pytest.mark.parametrize(
    ("line", "slots", "clan", "count"),
    [
        ("Medium Laser", 2, False, 2),
        ("LRM 20", 10, False, 2),
        ("ISERLargeLaser", 4, False, 2),
        ("CLERLargeLaser", 4, False, 4),
        ("IS Ammo LRM-20", 3, False, 3),
        ("Heat Sink", 6, False, 6),
        ("Double Heat Sink", 6, False, 2),
        ("Double Heat Sink", 6, True, 3),
        ("ISDoubleHeatSink", 6, True, 2),
        ("Laser Heat Sink", 6, True, 3),
        ("Jump Jet", 4, False, 4),
        ("Improved Jump Jet", 4, False, 2),
        ("ISArtemisIV", 2, False, 2),
        ("CLArtemisV", 4, True, 2),
        ("ISC3MasterUnit", 10, False, 2),
        ("Hatchet", 4, False, 1),
        ("Zap Cannon", 4, False, 1),
        ("Zap Cannon Ammo", 2, False, 2),
    ],
)
def test_slots_are_divided_into_items(line, slots, clan, count):
    design = mech(techbase="Clan" if clan else "Inner Sphere", slots={"RT": [line] * slots})
    assert len({slot.item for slot in design.slots["RT"] if slot}) == count
    assert design.warnings == ()


def test_the_vital_systems_are_one_item_each():
    design = mech(slots={"LT": ["Engine"] * 3, "RT": ["Fusion Engine"] * 3})
    for part in (Part.ENGINE, Part.GYRO, Part.SENSORS, Part.LIFE_SUPPORT):
        assert len(items(design, part)) == 1
    assert design.slots["LT"][0] == design.slots["RT"][2] == design.slots["CT"][9]
    assert items(design, Part.ENGINE)[0].location == "CT"


@pytest.mark.parametrize("mark", ["", " (Split)"])
@pytest.mark.parametrize(("outer", "inner"), [("RA", "RT"), ("LA", "LT"), ("LT", "CT")])
def test_a_split_weapon_is_one_item_in_the_inner_location(outer, inner, mark):
    design = mech(slots={outer: [f"ISAC20{mark}"] * 8, inner: [f"ISAC20{mark}"] * 2})
    assert [(item.name, item.location) for item in items(design, Part.WEAPON)] == [("AC/20", inner)]
    assert design.warnings == ()


def test_a_weapon_short_of_slots_takes_none_from_its_neighbor():
    design = mech(slots={"RA": ["PPC"] * 2, "RT": ["PPC"] * 3})
    assert [item.location for item in items(design, Part.WEAPON)] == ["RT", "RA"]
    assert design.warnings == ("The PPC in RA fills 2 of its 3 slots, and counts as a whole one.",)


def test_marks_say_how_a_thing_is_mounted():
    lines = ["Medium Laser (r)  (OMNIPOD)", "Medium Laser (T)", "Cargo (omnipod):SIZE:1 (ARMORED)"]
    design = mech(slots={"LT": lines})
    assert slot_names(design, "LT")[:3] == ["Medium Laser", "Medium Laser", "Cargo"]
    assert [item.rear for item in items(design, Part.WEAPON)] == [True, False]
    assert [slot.armored for slot in design.slots["LT"][:3]] == [False, False, True]


def test_unknown_equipment_keeps_its_slots():
    design = mech(slots={"LT": ["Zap Cannon (R)", "Zap Cannon (R)", "Heat Sink"]})
    assert slot_names(design, "LT")[:3] == ["Zap Cannon", "Zap Cannon", "Heat Sink"]
    assert design.unknown == ["Zap Cannon"]


def test_a_bin_feeds_the_weapon_on_board_whoever_made_it():
    design = mech(slots={"LT": ["CLMG", "IS Ammo MG - Full"]})
    assert items(design, Part.AMMO)[0].weapon == "Clan Machine Gun"


def test_inner_sphere_case_is_where_the_slots_say():
    design = mech(slots={"LT": ["ISCASE"], "RT": ["ISCASEII"], "LA": ["ISSRM2 Ammo"]})
    assert (design.case, design.case_ii) == (("LT",), ("RT",))


@pytest.mark.parametrize("techbase", ["Clan", "Mixed (Clan Chassis)"])
def test_a_clan_mech_has_case_around_whatever_explodes(techbase):
    slots = {"LT": ["CLSRM2 Ammo"], "RT": ["CLGauss Ammo"], "RA": ["CLGaussRifle"] * 6}
    assert mech(techbase=techbase, slots=slots).case == ("LT", "RA")


def test_the_weapons_list_and_the_prose_are_not_read():
    listed = b"Weapons:9\n1 ISLRM20, Left Torso, Ammo:12\nPPC, Head\n\nLeft Arm:"
    prose = b"overview:<p>It is big.\nMedium Laser\nMass: considerable\n"
    assert read_design(mtf().replace(b"Left Arm:", listed) + prose) == mech()


@pytest.mark.parametrize(
    ("key", "kind", "trait"),
    [
        ("armor_type", "Hardened(Inner Sphere)", Trait.HARDENED_ARMOR),
        ("armor_type", "Ferro-Lamellor(Clan)", Trait.FERRO_LAMELLOR_ARMOR),
        ("armor_type", "Stealth", Trait.STEALTH_ARMOR),
        ("structure", "IS Composite", Trait.COMPOSITE_STRUCTURE),
        ("structure", "Reinforced", Trait.REINFORCED_STRUCTURE),
        ("cockpit", "Torso-Mounted Cockpit", Trait.TORSO_COCKPIT),
        ("gyro", "Heavy Duty Gyro", Trait.HEAVY_DUTY_GYRO),
        ("engine", "200 XXL Engine", Trait.XXL_ENGINE),
        ("engine", "200 I.C.E. Engine", Trait.COMBUSTION_ENGINE),
    ],
)
def test_what_a_mech_is_built_with(key, kind, trait):
    assert mech(**{key: kind}) == mech().model_copy(update={"built_with": (trait,)})


@pytest.mark.parametrize(
    ("key", "kind", "name"),
    [
        ("armor_type", "Wicker(Inner Sphere)", "Wicker armor"),
        ("gyro", "Clockwork Gyro", "Clockwork Gyro"),
        ("myomer", "Super-Cooled", "Super-Cooled myomer"),
    ],
)
def test_what_is_not_modeled_loads_as_standard_and_is_named(key, kind, name):
    assert mech(**{key: kind}) == mech().model_copy(update={"unmodeled": (name,)})


@pytest.mark.parametrize(
    ("head", "rest", "traits", "unmodeled"),
    [
        ("Ferro-Fibrous", "Standard(IS/Clan)", (), ()),
        ("IS Hardened", "Hardened(Inner Sphere)", (Trait.HARDENED_ARMOR,), ()),
        ("IS Hardened", "Standard", (), ("Patchwork armor",)),
    ],
)
def test_patchwork_is_one_kind_of_armor_if_its_patches_play_alike(head, rest, traits, unmodeled):
    armor = dict.fromkeys(mech().structure, f"{rest}:8") | {"HD": f"{head}:8"}
    design = mech(armor_type="Patchwork", armor=armor)
    assert (design.built_with, design.unmodeled, design.armor["HD"]) == (traits, unmodeled, 8)


def test_a_myomer_is_known_by_its_slots_whatever_the_heading_says():
    design = mech(myomer="Standard", slots={"LT": ["TSM"] * 6})
    assert design.built_with == (Trait.TRIPLE_STRENGTH,)


def test_an_industrial_cockpit_with_advanced_fire_control_is_a_standard_one():
    assert mech(cockpit="Industrial Cockpit").built_with == (Trait.INDUSTRIAL_COCKPIT,)
    assert mech(cockpit="Industrial Cockpit (AFC)") == mech()


def test_what_differs_only_in_weight_needs_no_warning():
    design = mech(
        armor_type="Light Ferro-Fibrous",
        structure="IS Endo-Composite",
        gyro="XL Gyro",
        cockpit="Small Cockpit",
        engine="200 XL Engine",
    )
    assert (design.warnings, design.built_with) == ((), (Trait.SMALL_COCKPIT,))


def test_patchwork_armor_keeps_its_points():
    design = mech(armor_type="Patchwork", armor={"LA": "Reactive(Inner Sphere):14"})
    assert design.armor["LA"] == 14


@pytest.mark.parametrize("model", ["BW-1", ""])
@pytest.mark.parametrize("after", [b"Version:1.0\n", b"Bulwark\n"])
def test_unknown_lines_among_the_names_are_passed_over(model, after):
    plain = mtf(model=model, old=True) + b"\noverview:A tale\nthat runs on\n"
    marked = plain.replace(after, after + b"Generator:Some Works 0.7\nLicense:\nmul id:1\n")
    design = read_design(marked)
    assert (design.chassis, design.model) == ("Bulwark", model)
    assert design == read_design(plain)
