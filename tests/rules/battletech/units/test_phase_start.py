from rules.battletech.units.conditions import Condition, ConditionKind
from rules.battletech.units.phase_start import Stage, as_it_stood, under_attack
from tests.support.battle import battle_with, deploy


def test_a_jam_of_its_own_does_not_hasten_a_stun_from_the_same_phase():
    tank = deploy(battle_with(), "Manticore Heavy Tank")
    with under_attack(tank, Stage.WEAPONS):
        tank.conditions.append(Condition(ConditionKind.STUNNED, until=3))
    jam = Condition(ConditionKind.AUTOCANNON_JAM, 2)
    tank.conditions.append(jam)
    assert as_it_stood(tank, Stage.WEAPONS).conditions == [jam]


def test_later_damage_counts_at_once_and_does_not_hasten_that_of_the_attack():
    mech = deploy(battle_with(), "Atlas AS7-D")
    with under_attack(mech, Stage.WEAPONS):
        mech.structure["LA"] = 0
        mech.hit_slot("CT", 4)
    mech.structure["RA"] = 0
    mech.hit_slot("CT", 1)
    stood = as_it_stood(mech, Stage.WEAPONS)
    assert (stood.intact("LA"), stood.intact("RA")) == (True, False)
    assert list(stood.slots_hit) == [("CT", 1)]


def test_a_later_correction_stands():
    mech = deploy(battle_with(), "Atlas AS7-D")
    with under_attack(mech, Stage.WEAPONS):
        mech.wounds, mech.prone = 1, True
    mech.wounds = 3
    stood = as_it_stood(mech, Stage.WEAPONS)
    assert (stood.wounds, stood.prone) == (3, False)


def test_a_plan_on_the_copy_of_an_unharmed_unit_leaves_the_unit_alone():
    mech = deploy(battle_with(), "Atlas AS7-D")
    sheet, copy = mech.model_dump(), as_it_stood(mech, Stage.WEAPONS)
    copy.turn.fired.append(0)
    copy.spend(copy.bins("AC/20")[0])
    assert mech.model_dump() == sheet
