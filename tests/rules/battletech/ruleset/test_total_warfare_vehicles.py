import pytest

from rules.battletech.damage.by_kind.vehicle import check_criticals, driving_number, roll_motive
from rules.battletech.damage.steps import MotiveRolled, SystemRolled
from rules.battletech.design.locations import Side
from rules.battletech.forces.recruits import LastingDamage
from rules.battletech.forces.restoring import restore
from rules.battletech.gunnery.jams import unjam
from rules.battletech.targeting.readiness import check_can_fire
from rules.battletech.units.conditions import ConditionKind, dazed_on
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from tests.support.attacks import duel, fight, lost, modifiers, needed, shots
from tests.support.battle import battle_with, deploy, hit, steps

pytestmark = pytest.mark.editions(since="total-warfare")

TANK, HOVER, VTOL = (
    "Manticore Heavy Tank",
    "Pegasus Scout Hover Tank",
    "Warrior H-7 Attack Helicopter",
)


def struck(design, location, *totals, more=""):
    battle, unit, target = duel(design, rolled=f"critical={','.join(map(str, totals))} {more}")
    for _ in totals:
        check_criticals(battle, unit, location)
    return battle, unit, target


@pytest.mark.parametrize(
    ("design", "side", "modifier"),
    [
        (TANK, "front", 0),
        (TANK, "rear", 1),
        ("Hetzer Wheeled Assault Gun", "front", 2),
        (HOVER, "left", 5),
    ],
)
def test_a_motive_roll_goes_by_the_side_attacked_and_the_drive(design, side, modifier):
    battle = battle_with("location=5")
    hit(battle, deploy(battle, design), 1, side=Side(side))
    assert [step.modifier for step in steps(battle, MotiveRolled)] == [modifier]


def test_driving_penalties_count_once_and_lost_mp_repeats():
    battle = battle_with("motive=5,5,7")
    hover = deploy(battle, HOVER)
    for _ in range(3):
        roll_motive(battle, hover, Side.FRONT)
    assert (hover.walking_mp(battle.rules), driving_number(battle, hover).value) == (3, 5 + 2 + 3)


@pytest.mark.parametrize(
    ("design", "location", "totals", "results"),
    [
        (TANK, "front", [6, 6], ["driver", "weapon-jam"]),
        (TANK, "left", [6], ["crew-stunned"]),
        (TANK, "rear", [12], ["engine"]),
        (TANK, "left", [12, 12], ["engine", "crew-stunned"]),
        (HOVER, "rear", [12], ["fuel"]),
        ("Sprint Scout Helicopter", "left", [11], ["engine"]),
    ],
)
def test_a_result_that_cannot_apply_gives_way(design, location, totals, results):
    battle, _, _ = struck(design, location, *totals)
    assert [step.result for step in steps(battle, SystemRolled)] == results


def test_crew_sensor_and_stabilizer_hits_spoil_aim_and_driving():
    battle, tank, target = struck(TANK, "front", 6, 8, 9, 9, 10)
    tank.turn.mode = Mode.RUN
    general = {"ran": 2, "sensors": 2, "commander": 1}
    assert modifiers(battle, tank, target, "SRM 6") == general
    assert modifiers(battle, tank, target, "Medium Laser") == general | {"stabilizer": 2}
    assert driving_number(battle, tank).value == 5 + 2 + 1


def test_a_fourth_sensor_hit_stops_all_fire():
    battle, tank, _ = struck(TANK, "front", 9, 9, 9, 9)
    with pytest.raises(Refusal, match="lost its sensors"):
        check_can_fire(battle, tank)


def test_a_stunned_crew_loses_a_later_turn_for_each_hit():
    battle, tank, target = struck(TANK, "left", 8, 8)
    assert (tank.conditions, len(shots(battle, tank, target, "PPC"))) == (
        [dazed_on(2), dazed_on(3)],
        1,
    )
    battle.game.next_turn()
    with pytest.raises(Refusal, match="stunned crew"):
        shots(battle, tank, target, "PPC")


def test_each_jam_takes_a_turn_to_clear():
    battle, tank, target = struck(TANK, "turret", 7, 8, more="slot=3")
    with pytest.raises(Refusal, match="PPC is jammed; clear it"):
        shots(battle, tank, target, "PPC")
    unjam(battle, tank)
    assert (tank.jammed_weapons(ConditionKind.MALFUNCTION), tank.turret_jammed) == ([], True)
    unjam(battle, tank)
    assert not tank.turret_jammed


def test_an_engine_hit_leaves_only_weapons_with_ammunition():
    battle, tank, target = struck(TANK, "rear", 10)
    assert {shot.weapon.name for shot in shots(battle, tank, target, "all")} == {"LRM 10", "SRM 6"}
    assert (tank.immobile, tank.turret_locked) == (True, True)


@pytest.mark.parametrize(("case", "destroyed"), [(False, True), (True, False)])
def test_ammunition_destroys_a_vehicle_without_case(case, destroyed):
    battle = battle_with("critical=11")
    tank = deploy(battle, TANK)
    tank.design = tank.design.model_copy(update={"case": case})
    check_criticals(battle, tank, "turret")
    assert (tank.destroyed, tank.armor["rear"], tank.shots(0)) == (destroyed, 0 if case else 26, 0)


@pytest.mark.parametrize(("points", "taken"), [(1, 1), (10, 1), (11, 2)])
def test_a_rotor_takes_a_tenth_and_slows(points, taken):
    battle = battle_with()
    vtol = deploy(battle, VTOL, elevation=2)
    hit(battle, vtol, points, "rotor")
    assert (lost(vtol), vtol.walking_mp(battle.rules)) == ({"rotor": taken}, 8)


def test_a_dart_on_the_rotor_is_divided_part_by_part():
    battle = battle_with("critical=2,2")
    vtol = deploy(battle, VTOL, elevation=2)
    hit(battle, vtol, 1, "rotor", internal=20, critical_rolls=2)
    assert (vtol.armor["rotor"], vtol.structure["rotor"]) == (1, vtol.design.structure["rotor"] - 2)


def test_a_destroyed_rotor_is_a_crash():
    battle = battle_with("critical=11")
    vtol = deploy(battle, VTOL, elevation=2)
    check_criticals(battle, vtol, "rotor")
    assert (vtol.elevation, vtol.structure["rotor"], vtol.immobile) == (0, 0, True)


def test_lasting_damage_goes_with_a_vehicle_to_its_next_battle():
    battle, tank, _ = struck(TANK, "front", 6, 8, more="motive=6")
    roll_motive(battle, tank, Side.FRONT)
    later = deploy(battle, TANK)
    restore(battle, later, LastingDamage.of(tank))
    assert (driving_number(battle, later).value, later.stabilizers_hit) == (5 + 2 + 1, ["front"])


def test_a_destroyed_weapon_is_listed_by_name_and_is_jammed_no_more():
    _, tank, _ = struck(TANK, "front", 7, 11)
    assert (tank.criticals, tank.jammed_weapons(ConditionKind.MALFUNCTION)) == (
        ["Weapon Jam", "Medium Laser"],
        [],
    )


def test_a_commander_hit_spoils_a_charge_and_then_stuns_the_crew():
    battle, tank, target = duel(TANK, hexes=1, rolled="critical=9,10 to-hit=2")
    check_criticals(battle, tank, "front")
    check_criticals(battle, tank, "front")
    fight(battle, tank, target, "charge", hexes=3)
    assert needed(battle) == [5 + 1]
    battle.game.next_turn()
    with pytest.raises(Refusal, match="stunned crew"):
        fight(battle, tank, target, "charge", hexes=3)
