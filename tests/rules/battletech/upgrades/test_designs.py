import json

import pytest

import rules.battletech.upgrades  # noqa: F401 - declares the steps
from rules.audience import EVERYONE
from rules.battletech.design.traits import Trait
from rules.battletech.forces.roster_file import read_roster
from rules.battletech.unit_files import read_design
from rules.battletech.units.critical_hits import ItemCritical
from rules.records import Row
from rules.refusal import Refusal
from rules.upgrades import OldGame
from tests.support.unit_files import blk, mtf

NAMES = ["Targeting Computer", "Artemis IV", "Artemis V", "Hatchet", "Sword", "Hitch"]
AFRESH = read_design(blk(engine_type=8, equipment={"Body": NAMES}))

# That tank in format 1.
POINTS = {
    "armor": {"front": 30, "left": 20, "right": 20, "rear": 10, "turret": 25},
    "structure": {"front": 5, "left": 5, "right": 5, "rear": 5, "turret": 5},
}
IN_A_ROSTER = {
    "kind": "vehicle", "chassis": "Badger Tank", "tons": 50.0, "mp": 4, "motion": "tracked",
    **POINTS,
    "items": [{"name": name, "part": "equipment", "location": "body"} for name in NAMES],
}  # fmt: skip
DOCUMENT = IN_A_ROSTER | {
    "model": "", "clan": False, "jump_mp": 0, "warnings": [], "fusion": False, "case": False,
    "items": [
        item | {"rear": False, "weapon": None, "shots": 0, "munition": None}
        for item in IN_A_ROSTER["items"]
    ],
}  # fmt: skip
SHEET = {
    "id": "000001", "kind": "vehicle", "design": "old", "name": "Badger Tank", "team": None,
    "gunnery": 4, "piloting": 5, "hex": None, "offboard": None, "facing": "north", "elevation": 0,
    "fate": None, **POINTS, "criticals": [], "wrecked": [], "spent": {}, "loads": {}, "filled": {},
    "jams": [], "pods": [], "burns": [],
    "turn": {
        "mode": None, "mp": 0, "hexes": 0, "fired": [], "targets": [], "twist": 0,
        "intercepted": [], "unjamming": False, "fought": False, "heat": {}, "braved": None,
    },
    "phase": {"damage": 0, "owed": [], "slots_hit_in": [], "harmed": {}},
    "mp_lost": 0, "immobilized": False, "turret_locked": False, "stunned_until": 0,
    "jammed_until": {}, "motive_penalties": [], "unstable": [], "malfunctions": [],
    "turret_jammed": False, "dazed_on": [],
}  # fmt: skip


def recruit(design, **more):
    entry = {"name": "Badger Tank", "gunnery": 4, "piloting": 5, "design": design, **more}
    file = {"format": "fire-mission-roster", "version": 1, "units": [entry]}
    return read_roster(json.dumps(file))[0]


def from_roster(design):
    return recruit(design).design


def old_mech(slots, **keys):
    """As a reader would have stored it that knew nothing in `slots`."""
    disguised = {at: [f"Odd {name}" for name in names] for at, names in slots.items()}
    design = read_design(mtf(slots=disguised, **keys)).model_dump(mode="json")
    for item in design["items"]:
        item["name"] = item["name"].removeprefix("Odd ")
        del item["trait"]
    return {key: value for key, value in design.items() if key not in ("built_with", "unmodeled")}


def by_slot(design):
    return {at: [s and design.items[s.item] for s in slots] for at, slots in design.slots.items()}


def warning(part, kind):
    return f'Its {part} is "{kind}", which the bot does not model; it counts as standard.'


def test_a_stored_design_becomes_the_same_document_as_one_read_afresh():
    row = Row("battletech.unit", "000001", EVERYONE, "old", json.dumps(SHEET))
    upgraded, documents = OldGame(1, [row], {"old": json.dumps(DOCUMENT)}).upgraded(row)
    assert (upgraded.document, documents) == (AFRESH.digest, {AFRESH.digest: AFRESH.body})


def test_a_roster_files_design_gains_its_traits():
    design = from_roster(IN_A_ROSTER)
    assert design.body == AFRESH.body
    assert [item.trait for item in design.items] == [
        Trait.TARGETING_COMPUTER,
        Trait.ARTEMIS_IV,
        Trait.ARTEMIS_V,
        Trait.HATCHET,
        Trait.SWORD,
        None,
    ]


def test_a_house_weapon_that_is_named_like_equipment_gains_none():
    sword = {"name": "Sword", "part": "weapon", "location": "front", "weapon": "Sword"}
    assert from_roster(IN_A_ROSTER | {"items": [sword]}).items[0].trait is None


def test_a_roster_file_lists_no_items_for_a_design_that_has_none():
    bare = {key: value for key, value in IN_A_ROSTER.items() if key != "items"}
    assert from_roster(bare).body == read_design(blk(engine_type=8)).body


@pytest.mark.parametrize("techbase", ["Inner Sphere", "Clan"])
def test_what_was_unknown_is_read_again(techbase):
    slots = {"LT": ["ISClaw"] * 3 + ["TSM"], "RT": ["ISLRM10"] * 2 + ["ISLRM10 Ammo", "Zapper"]}
    afresh = read_design(mtf(slots=slots, techbase=techbase))
    assert from_roster(old_mech(slots, techbase=techbase)).body == afresh.body


def test_an_item_that_proves_to_be_two_leaves_every_index_and_hit_where_it_was():
    slots = {"LT": ["ISPPC"] * 6, "RT": ["ISLRM10 Ammo"]}
    old = old_mech(slots)
    bin_ = old["slots"]["RT"][0]["item"]
    hurt = {"slots_hit": [["LT", 5]], "criticals": ["ISPPC"], "spent": {}}
    found = recruit(old, condition=hurt)
    design, second = found.design, len(old["items"])
    assert by_slot(design) == by_slot(read_design(mtf(slots=slots)))
    first = old["slots"]["LT"][0]["item"]
    assert [slot.item for slot in design.slots["LT"][:6]] == [first] * 3 + [second] * 3
    assert (design.slots["RT"][0].item, design.items[bin_].shots) == (bin_, 12)
    assert found.condition.critical_hits == [ItemCritical(second, ("LT", 5))]


def test_a_split_weapon_fires_from_its_inner_part_and_the_rest_is_named():
    design = from_roster(old_mech({"LA": ["ISAC20"] * 8, "LT": ["ISAC20"] * 2}))
    assert [design.items[n].location for n in design.weapon_keys] == ["LT"]
    assert (design.unknown, design.warnings) == (["Rest of AC/20"], ())


def test_a_hit_on_what_has_a_new_name_stays_on_the_sheet():
    claw = {"name": "ISClaw", "part": "unknown", "location": "front"}
    hurt = {"wrecked": [0], "criticals": ["ISClaw"]}
    found = recruit(IN_A_ROSTER | {"items": [claw]}, condition=hurt)
    assert found.design.items[0].trait is Trait.CLAW
    assert found.condition.critical_hits == [ItemCritical(0)]


@pytest.mark.parametrize(
    ("part", "kind", "traits", "unmodeled"),
    [
        ("armor", "Hardened(Inner Sphere)", (Trait.HARDENED_ARMOR,), ()),
        ("armor", "type 26", (Trait.BALLISTIC_REINFORCED_ARMOR,), ()),
        ("armor", "type 27", (), ()),
        ("armor", "BAR 6", (), ("BAR 6 armor",)),
        ("armor", "Patchwork", (), ("Patchwork armor",)),
        ("structure", "IS Composite", (Trait.COMPOSITE_STRUCTURE,), ()),
        ("gyro", "Heavy Duty Gyro", (Trait.HEAVY_DUTY_GYRO,), ()),
        ("cockpit", "Torso-Mounted Cockpit", (Trait.TORSO_COCKPIT,), ()),
        ("engine", "300 XXL Engine", (Trait.XXL_ENGINE,), ()),
    ],
)
def test_a_warning_tells_what_it_was_built_with(part, kind, traits, unmodeled):
    design = from_roster(old_mech({}) | {"warnings": [warning(part, kind), "It is odd."]})
    assert (design.built_with, design.unmodeled) == (traits, unmodeled)
    assert design.warnings == ("It is odd.",)


def test_a_suit_gets_its_own_ecm_and_the_least_stealth():
    suit = read_design(blk("BattleArmor")).model_dump(mode="json", exclude_defaults=True)
    ecm = {"name": "ECM Suite", "part": "equipment", "location": "body"}
    old = {"kind": "battle-armor", "items": [ecm], "warnings": [warning("armor", "stealth")]}
    design = from_roster(suit | old)
    assert (design.items[0].trait, *design.built_with) == (Trait.SUIT_ECM, Trait.BASIC_SUIT_STEALTH)
    assert len(design.warnings) == 1


@pytest.mark.parametrize("damage", [{"items": [7]}, {"slots": {"XX": [{"item": 0}]}}, {"kind": 1}])
def test_a_damaged_design_is_refused(damage):
    with pytest.raises(Refusal, match="Unit 1"):
        from_roster(old_mech({"LT": ["ISClaw"]}) | damage)
