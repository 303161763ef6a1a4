"""Gyros, cockpits and engines, and what explodes."""

import pytest

from rules.battletech.damage.explosives import explosive_force
from rules.battletech.damage.heat import heat_phase, heat_to_come
from rules.battletech.damage.piloting_rolls import make_rolls_owed, rolls_owed
from rules.battletech.damage.steps import CriticalCheck, Exploded
from rules.battletech.design.designs import Part
from rules.battletech.movement.ejecting import eject_by_choice
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.conditions import Condition, ConditionKind
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from tests.support.battle import battle_with, deploy, hit, rolls, steps
from tests.support.builds import AMMO, bulwark, piloting_modifier, through_armor
from tests.support.ground import by_edition, end_turn
from tests.support.unit_files import blk, mtf

pytestmark = pytest.mark.editions

CONSOLE = {"cockpit": "Command Console", "slots": {"HD": ["Cockpit"]}}


def to_hit(battle, mech):
    return sum(value for _, value in mech.attack_modifiers(battle.rules, None, 0))


def torso_mounted(rolled=""):
    """Its head has two sensors, its center a third and the cockpit, and its sides life support."""
    slots = {"CT": ["Cockpit", "Sensors"], "LT": ["Life Support"], "RT": ["Life Support"]}
    file = mtf(cockpit="Torso-Mounted Cockpit", slots=slots)
    head = b"Life Support\nSensors\nCockpit\n-Empty-\nSensors\nLife Support"
    battle = battle_with(rolled)
    return battle, deploy(
        battle, file.replace(head, b"Sensors\nSensors" + b"\n-Empty-" * 4), "0808"
    )


def test_a_heavy_duty_gyro_hit_by_hit():
    battle, mech = bulwark("critical=8,8,8,8 slot=4,5,6,7", gyro="Heavy Duty Gyro")
    found = []
    while not mech.prone:
        mech.phase.owed.clear()
        through_armor(battle, mech, "CT")
        after = [
            mech.rolls_after(battle.rules, mode, entered=True) for mode in (Mode.RUN, Mode.JUMP)
        ]
        found.append((piloting_modifier(battle, mech), len(rolls_owed(battle, mech)), *after))
    older = [(1, 0, [], []), (3, 1, [0], [0])]
    core = [(1, 0, [], [1]), (2, 0, [], [0]), (3, 0, [], [-1])]
    assert found[:-1] == by_edition(older, older, core)
    assert not mech.able_to_stand(battle.rules)


def test_an_interface_cockpit_needs_no_gyro():
    battle, mech = bulwark("critical=10 slot=4,5", cockpit="Interface Cockpit")
    through_armor(battle, mech, "CT")
    assert (mech.prone, piloting_modifier(battle, mech), rolls_owed(battle, mech)) == (False, 0, [])


def test_a_torso_cockpit_outlives_the_head():
    battle, mech = torso_mounted()
    hit(battle, mech, 14, "HD")
    assert (mech.structure["HD"], mech.armor["CT"], mech.wounds) == (0, 18, 0)
    assert (mech.fate, mech.fatal_damage, mech.cannot_fire(battle.rules, 1)) == (None, None, None)
    assert (to_hit(battle, mech), piloting_modifier(battle, mech)) == (4, 1)
    mech.hit_slot("CT", 12)
    assert mech.cannot_fire(battle.rules, 1)
    hit(battle, mech, 34, "CT")
    assert (mech.destroyed, mech.wounds) == (True, 6)


@pytest.mark.parametrize(("heat", "wounds"), [(0, 0), (1, 1), (14, 1), (15, 2)])
def test_life_support_in_a_torso_cockpit(heat, wounds):
    battle, mech = torso_mounted()
    mech.hit_slot("LT", 1)
    mech.heat = heat + 10
    heat_phase(battle, mech)
    assert mech.wounds == wounds


@pytest.mark.parametrize(
    ("build", "ejects"),
    [
        ({"cockpit": "Torso-Mounted Cockpit"}, False),
        ({"structure": "Industrial"}, False),
        ({"structure": "Industrial", "slots": {"HD": ["Ejection Seat"]}}, True),
    ],
)
def test_who_can_eject(build, ejects):
    battle, mech = bulwark(**build)
    if ejects:
        assert eject_by_choice(battle, mech).troopers == 1
    else:
        with pytest.raises(Refusal, match="no ejection seat"):
            eject_by_choice(battle, mech)


def test_auto_eject_needs_a_seat():
    battle, mech = bulwark("critical=6", structure="Industrial", slots={"LT": [AMMO]})
    mech.auto_eject = True
    through_armor(battle, mech, "LT")
    assert (len(steps(battle, Exploded)), mech.abandoned) == (1, False)


@pytest.mark.parametrize(
    ("cockpit", "structure", "modifier", "checks"),
    [
        ("Industrial", "Industrial", 1, (2,)),
        ("Primitive", "Standard", 0, (2, 2, 0)),
        ("Primitive", "Industrial", 1, (2,)),
        ("Primitive Industrial", "Industrial", 2, (2,)),
    ],
)
def test_industrial_and_primitive_cockpits(cockpit, structure, modifier, checks):
    battle, mech = bulwark("critical=2", cockpit=f"{cockpit} Cockpit", structure=structure)
    through_armor(battle, mech, "LT")
    assert to_hit(battle, mech) == modifier
    assert steps(battle, CriticalCheck)[0].modifier == by_edition(*checks)


def test_a_second_warrior_takes_over_from_a_dead_one():
    battle, mech = bulwark("critical=8,8 slot=3,4", **CONSOLE)
    through_armor(battle, mech, "HD")
    assert (mech.warriors, mech.fate, mech.fatal_damage) == (1, None, None)
    through_armor(battle, mech, "HD")
    assert mech.fate == Fate(Loss.COCKPIT)


@pytest.mark.parametrize(("rolled", "stopped"), [("2,3", False), ("3,2", False), ("2,2", True)])
def test_a_mech_stops_only_when_both_warriors_are_out(rolled, stopped):
    battle, mech = bulwark(f"consciousness={rolled}", **CONSOLE)
    hit(battle, mech, 1, "HD")
    battle = end_turn(battle, f"consciousness={rolled}" if mech.phase.wounded else "")
    assert mech.unconscious == stopped
    assert mech.suffers(ConditionKind.ONE_WARRIOR_OUT, battle.turn)
    battle = end_turn(battle)
    assert not mech.unconscious
    assert mech.suffers(ConditionKind.ONE_WARRIOR_OUT, battle.turn) == stopped


def test_the_last_warrior_awake_rolls_alone():
    battle, mech = bulwark("consciousness=2", **CONSOLE)
    mech.conditions.append(Condition(ConditionKind.ONE_WARRIOR_OUT))
    hit(battle, mech, 1, "HD")
    make_rolls_owed(battle, mech)
    assert (mech.unconscious, rolls(battle, "consciousness")) == (True, [2])


@pytest.mark.parametrize(
    ("engine", "heats", "each_hit"),
    [
        ("Fusion", [0, 1, 2, 3, 5], 5),
        ("Fission", [0, 1, 2, 3, 5], 5),
        ("XXL", [2, 4, 6, 6, 10], 5),
        ("ICE", [0, 0, 0, 3, 5], 0),
        ("Fuel Cell", [0, 0, 0, 3, 5], 0),
    ],
)
def test_the_heat_of_engines(engine, heats, each_hit):
    battle, mech = bulwark(engine=f"200 {engine} Engine")
    mech.heat, found = mech.cooling, []
    for mode, hexes in ((None, 0), (Mode.WALK, 2), (Mode.RUN, 5), (Mode.JUMP, 1), (Mode.JUMP, 5)):
        mech.turn.mode, mech.turn.hexes = mode, hexes
        found.append(heat_to_come(battle, mech))
    mech.hit_slot("CT", 1)
    assert (found, heat_to_come(battle, mech) - heats[-1]) == (heats, each_hit)


@pytest.mark.parametrize(("rolled", "explodes"), [("9,6", False), ("10", True), ("9,7", True)])
def test_a_hit_may_set_off_an_engine_that_burns_fuel(rolled, explodes):
    battle, mech = bulwark(f"critical=10 slot=1,2 explosion={rolled}", engine="200 ICE Engine")
    through_armor(battle, mech, "CT")
    assert mech.fate == (Fate(Loss.FUEL_EXPLOSION) if explodes else None)


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("ISLongTomAmmo", (100, 125)),
        ("ISSniperAmmo", (100, 200)),
        ("ISThumperAmmo", (100, 300)),
        ("ISArrowIVAmmo", (100,)),
        ("ISMG Ammo (200)", (400,)),
        ("ISAMS Ammo", (24,)),
        ("ISSRM6 Ammo", (180,)),
        ("ISGauss Ammo", (0,)),
    ],
)
def test_what_a_full_bin_explodes_for(battle, line, points):
    tank = deploy(battle, blk(equipment={"Body": [line]}))
    (bin_,) = tank.items(Part.AMMO)
    assert explosive_force(battle.rules, tank, bin_) == by_edition(*points)


@pytest.mark.parametrize(("line", "slots", "points"), [("ISRotaryAC5", 6, 5), ("ISUltraAC5", 5, 0)])
def test_of_jammed_autocannons_only_a_rotary_explodes(line, slots, points):
    battle, mech = bulwark(slots={"LT": [line] * slots})
    (gun,) = mech.weapons(battle.rules)
    assert explosive_force(battle.rules, mech, gun) == 0
    mech.conditions.append(Condition(ConditionKind.AUTOCANNON_JAM, gun))
    assert explosive_force(battle.rules, mech, gun) == by_edition(points, points, 0)


def test_a_pod_explodes_while_it_is_ready():
    battle, mech = bulwark(slots={"LT": ["B-Pod"]})
    pod = mech.slots("LT")[1]
    assert explosive_force(battle.rules, mech, pod) == by_edition(2, 2, 0)
    mech.conditions.append(Condition(ConditionKind.MALFUNCTION, pod))
    assert explosive_force(battle.rules, mech, pod) == 0


def test_exploding_infernos_add_heat():
    battle, mech = bulwark("critical=8", slots={"LT": ["ISSRM2 Inferno Ammo", "ISCASE"]})
    through_armor(battle, mech, "LT")
    assert mech.turn.heat == {HeatSource.EXPLOSION: 30}
