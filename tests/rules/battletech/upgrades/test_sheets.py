"""The literals are in the shapes that format 1 wrote."""

import json

import pytest

from rules.audience import EVERYONE
from rules.battletech.forces.roster_file import read_roster
from rules.battletech.units import UNITS
from rules.battletech.units.ammunition import Loaded
from rules.battletech.units.causes import HeatSource, OwedRoll, RollCause
from rules.battletech.units.conditions import Condition, ConditionKind, dazed_on
from rules.battletech.units.critical_hits import ItemCritical, System, SystemCritical
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.phase_start import Stage, as_it_stood
from rules.records import Row
from rules.upgrades import OldGame

TANK = {
    "chassis": "Tank", "kind": "vehicle", "tons": 20.0, "mp": 4, "motion": "tracked",
    "armor": {"front": 9, "left": 9, "right": 9, "rear": 9},
    "structure": {"front": 2, "left": 2, "right": 2, "rear": 2},
    "items": [
        {"name": "PPC", "part": "weapon", "location": "front", "weapon": "PPC"},
        {"name": "Small Laser", "part": "weapon", "location": "left", "weapon": "Small Laser"},
        {"name": "SRM 6 ammo", "part": "ammo", "location": "body", "weapon": "SRM 6", "shots": 15},
        {"name": "Sniper ammo", "part": "ammo", "location": "body", "weapon": "Sniper", "shots": 9},
    ],
}  # fmt: skip
MECH = {
    "chassis": "Mech", "kind": "mech", "heat_sinks": 10,
    "items": [
        {"name": "Gyro", "part": "gyro", "location": "CT"},
        {"name": "Hand", "part": "hand", "location": "LA"},
    ],
    "slots": {"CT": [{"item": 0}], "LA": [None, {"item": 1}]},
}  # fmt: skip
SHEET = {
    "id": "000001", "design": "d", "name": "It", "gunnery": 4, "piloting": 5, "fate": None,
    "armor": {}, "structure": {}, "criticals": [], "wrecked": [], "spent": {}, "loads": {},
    "filled": {}, "jams": [], "turn": {"heat": {}, "braved": None},
    "phase": {"damage": 0, "owed": [], "slots_hit_in": [], "harmed": {}},
}  # fmt: skip


def upgraded(design, **fields):
    body = json.dumps(SHEET | {"kind": design["kind"]} | fields)
    game = OldGame(1, [], {"d": json.dumps(design)})
    row, documents = game.upgraded(Row(UNITS.name, "000001", EVERYONE, "d", body))
    return UNITS.adapter.validate_json(row.body, context=documents)


def test_a_vehicle_keeps_its_hits_in_order():
    names = ["Stabilizer", "Small Laser", "Engine"]
    tank = upgraded(TANK, criticals=names, wrecked=[1, 0], unstable=["left"])
    assert tank.critical_hits == [
        SystemCritical(System.STABILIZER, "left"),
        ItemCritical(1),
        SystemCritical(System.ENGINE),
        ItemCritical(0, incidental=True),
    ]
    assert tank.criticals == names


def test_jams_and_stuns_become_conditions():
    jams = {"jams": [0], "jammed_until": {"0": 2}, "malfunctions": [1], "turret_jammed": True}
    assert upgraded(TANK, **jams, stunned_until=3, dazed_on=[2, 3]).conditions == [
        Condition(ConditionKind.AUTOCANNON_JAM, 0),
        Condition(ConditionKind.MAIN_WEAPON_JAM, 0, until=2),
        Condition(ConditionKind.MALFUNCTION, 1),
        Condition(ConditionKind.TURRET_JAM),
        Condition(ConditionKind.STUNNED, until=3),
        dazed_on(2),
        dazed_on(3),
    ]


def test_a_mech_keeps_its_slots_and_lists_the_same_names():
    slots = [["LA", 2], ["CT", 1]]
    mech = upgraded(
        MECH, structure={"CT": 5, "LA": 0}, slots_hit=slots, criticals=["Gyro"], wrecked=[1, 0]
    )
    assert (mech.slots_hit, mech.criticals) == ({("LA", 2): 1, ("CT", 1): 0}, ["Gyro"])


def test_the_harm_of_this_phase_still_waits_for_the_next():
    harmed = {
        "criticals": [[], ["Crew Stunned", "PPC"]],
        "wrecked": [[], [0]],
        "mp_lost": [0, 3],
        "dazed_on": [[], [2]],
    }
    now = {field: after for field, (_, after) in harmed.items()}
    tank = upgraded(TANK, **now, phase=SHEET["phase"] | {"harmed": {"weapons": harmed}})
    stood = as_it_stood(tank, Stage.WEAPONS)
    assert (tank.works(0), tank.mp_lost, tank.conditions) == (False, 3, [dazed_on(2)])
    assert (stood.critical_hits, stood.mp_lost, stood.conditions) == ([], 0, [])


def test_heat_and_rolls_owed_become_values():
    turn = {"heat": {"enemy fire": 4, "anti-missile system": 1}, "braved": [3, 4]}
    phase = SHEET["phase"] | {"owed": ["upper leg hit", "being kicked", "the table's word"]}
    mech = upgraded(MECH, turn=turn, phase=phase)
    assert mech.turn.heat == {HeatSource.ENEMY_FIRE: 4, HeatSource.ANTI_MISSILE: 1}
    assert mech.turn.fire_rolled_in == (3, 4)
    assert mech.phase.owed == [
        OwedRoll(RollCause.CRITICAL_HIT, "upper-leg"),
        OwedRoll(RollCause.PHYSICAL_ATTACK, "being kicked"),
        OwedRoll(RollCause.BY_HAND),
    ]


@pytest.mark.parametrize(
    ("words", "fate"),
    [
        ("abandoned", Fate(Loss.ABANDONED)),
        ("left side destroyed", Fate(Loss.LOCATION, "left")),
        ("sold for scrap", Fate(Loss.OTHER, "sold for scrap")),
    ],
)
def test_a_fate_keeps_its_words(words, fate):
    assert (upgraded(TANK, fate=words).fate, str(fate)) == (fate, words)


def test_a_roster_file_keeps_its_damage_and_its_rounds():
    condition = {
        "criticals": ["Driver", "PPC"],
        "wrecked": [0],
        "filled": {"2": "inferno"},
        "loads": {"3": "cbu"},
    }
    units = [{"condition": condition, "design": TANK}]
    file = {"format": "fire-mission-roster", "version": 1, "units": units}
    (recruit,) = read_roster(json.dumps(file))
    assert recruit.condition.critical_hits == [SystemCritical(System.DRIVER), ItemCritical(0)]
    assert recruit.condition.loads == {2: Loaded("inferno"), 3: Loaded("cbu", shells=True)}
