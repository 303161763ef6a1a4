import json

import rules.battletech.upgrades  # noqa: F401 - declares the steps
from rules.audience import EVERYONE
from rules.battletech.design.traits import Trait
from rules.battletech.forces.roster_file import read_roster
from rules.battletech.unit_files import read_design
from rules.records import Row
from rules.upgrades import OldGame
from tests.support.unit_files import blk

NAMES = ["Targeting Computer", "Artemis IV", "Artemis V", "Hatchet", "Sword", "Hitch"]
AFRESH = read_design(blk(equipment={"Body": NAMES}))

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


def from_roster(design):
    entry = {"name": "Badger Tank", "gunnery": 4, "piloting": 5, "design": design}
    file = {"format": "fire-mission-roster", "version": 1, "units": [entry]}
    return read_roster(json.dumps(file))[0].design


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
    assert from_roster(bare).body == read_design(blk()).body
