import pytest

from rules.audience import Viewer
from rules.battletech.design.designs import Part
from rules.battletech.editing.by_hand import repair
from rules.battletech.editing.corrections import correct
from rules.battletech.forces.recruits import LastingDamage
from rules.battletech.targeting.readiness import ready_weapon
from rules.battletech.units import BattleArmor, Fighter, Infantry, Mech, Vehicle
from rules.battletech.units.base import DESTROYED
from rules.battletech.units.conditions import Condition, ConditionKind
from rules.battletech.units.critical_hits import System, SystemCritical
from rules.battletech.units.kept import Kept
from rules.battletech.units.this_turn import ThisPhase, ThisTurn
from rules.refusal import Refusal
from tests.support.battle import battle_with, deploy

TANK, CARRIER = "Manticore Heavy Tank", "Chaparral Missile Artillery Tank"


def test_a_roster_file_has_a_place_for_every_lasting_field_and_no_other():
    sheets = (Mech, Vehicle, Fighter, Infantry, BattleArmor)
    lasting = {name for sheet in sheets for name in sheet.fields_kept(Kept.BETWEEN_BATTLES)}
    assert lasting == set(LastingDamage.model_fields)


def test_a_mech_loses_and_regains_equipment_with_its_location():
    battle = battle_with()
    mech = deploy(battle, "Atlas AS7-D")
    laser = next(n for n, item in mech.items(Part.WEAPON).items() if item.location == "LA")
    mech.structure["LA"] = 0
    assert (mech.works(laser), mech.criticals) == (False, [])
    repair(battle, mech, "LA")
    assert mech.works(laser)


@pytest.mark.parametrize(
    ("kind", "until", "turn", "can_be_cleared"),
    [
        (ConditionKind.MALFUNCTION, None, 9, True),
        (ConditionKind.AUTOCANNON_JAM, None, 9, False),
        (ConditionKind.MAIN_WEAPON_JAM, 2, 2, False),
        (ConditionKind.MAIN_WEAPON_JAM, 2, 3, None),
    ],
)
def test_a_jam_stops_one_weapon_while_it_lasts(kind, until, turn, can_be_cleared):
    battle = battle_with()
    tank = deploy(battle, TANK)
    jammed, other, *_ = tank.items(Part.WEAPON)
    tank.conditions.append(Condition(kind, jammed, until))
    fault = tank.weapon_fault(battle.rules, turn, jammed)
    assert (fault and fault.can_be_cleared) is can_be_cleared
    assert tank.weapon_fault(battle.rules, turn, other) is None


def test_what_a_dead_trooper_carried_serves_no_command():
    battle = battle_with()
    squad = deploy(battle, "IS Standard Battle Armor")
    weapon = next(iter(squad.items(Part.WEAPON)))
    items = list(squad.design.items)
    items[weapon] = items[weapon].model_copy(update={"location": "2"})
    squad.design = squad.design.model_copy(update={"items": tuple(items)})
    assert ready_weapon(battle, squad, [weapon]) == weapon
    squad.structure["2"] = 0
    assert squad.weapon_fault(battle.rules, battle.turn, weapon) == DESTROYED
    with pytest.raises(Refusal):
        ready_weapon(battle, squad, [weapon])


def test_shells_are_secret_and_outlast_a_repair_and_other_rounds_are_not():
    battle = battle_with()
    tank = deploy(battle, CARRIER)
    shells, *_, missiles = tank.items(Part.AMMO)
    tank.load(missiles, "inferno")
    tank.load_shells({shells: "cbu"})
    seen = tank.model_copy(update={"team": "red"}).as_seen_by(Viewer("bob", "blue"))
    assert (seen.holds(shells), seen.holds(missiles)) == (None, "inferno")
    repair(battle, tank, None)
    repaired = battle.units[tank.id]
    assert (repaired.holds(shells), repaired.holds(missiles)) == ("cbu", None)


@pytest.mark.editions(since="total-warfare")
def test_a_stabilizer_marked_by_hand_is_a_critical_hit_like_any_other():
    battle = battle_with()
    tank = deploy(battle, TANK)
    correct(battle, tank, {"stabilizer front hit": "true"})
    assert tank.critical_hits == [SystemCritical(System.STABILIZER, "front")]
    correct(battle, tank, {"stabilizer front hit": "false"})
    assert (tank.criticals, tank.stabilizers_hit) == ([], [])


@pytest.mark.parametrize("passing", [ThisTurn, ThisPhase])
def test_what_is_left_out_of_a_stored_turn_comes_back_as_it_was(passing):
    assert not any(vars(passing()).values())
    assert passing().model_dump() == {}
