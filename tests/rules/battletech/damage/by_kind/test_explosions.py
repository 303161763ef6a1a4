"""Explosions and heat in vehicles and fighters. The invented fighter has 6 SI and 12 heat sinks."""

import pytest

from rules.battletech.damage.heat import heat_phase, heat_to_come
from rules.battletech.damage.piloting_rolls import control_roll
from rules.battletech.damage.steps import Exploded
from rules.battletech.design.locations import Side
from rules.battletech.state.steps import CheckKind, Event, UnitEvent
from rules.battletech.units.conditions import ConditionKind
from rules.battletech.units.critical_hits import System, SystemCritical
from tests.support.battle import battle_with, deploy, hit, steps
from tests.support.builds import AMMO, numbers
from tests.support.unit_files import blk

pytestmark = pytest.mark.editions


def fighter(rolled="", nose=(), **particulars):
    battle = battle_with(rolled)
    return battle, deploy(battle, blk("Aero", equipment={"Nose": list(nose)}), **particulars)


@pytest.mark.parametrize(
    ("nose", "shots", "si"), [([], 9, 2), (["ISCASE"], 9, 4), (["ISCASEII"], 9, 5), ([], 1, 5)]
)
def test_heat_sets_off_a_fighters_ammunition(nose, shots, si):
    battle, skua = fighter("explosion=3", [AMMO, *nose], heat=12 + 19)
    skua.spend(skua.bins("AC/5")[0], 20 - shots)
    heat_phase(battle, skua)
    assert (skua.si, skua.wounds, skua.shots(skua.bins("AC/5")[0])) == (si, 1, 0)


def test_a_fighters_gauss_rifle_explodes():
    battle, skua = fighter("location=2 critical=8", ["ISGaussRifle"])
    hit(battle, skua, 5)
    assert ([step.points for step in steps(battle, Exploded)], skua.si) == ([20], 4)


@pytest.mark.parametrize(
    ("heat", "control", "injury"), [(4, [], []), (5, [5], []), (21, [8], [6]), (27, [10], [9])]
)
def test_heat_strains_a_pilot(heat, control, injury):
    battle, skua = fighter("shutdown=12 piloting=2 survive=5", heat=12 + heat, elevation=5)
    heat_phase(battle, skua)
    assert (numbers(battle, CheckKind.CONTROL), numbers(battle, CheckKind.INJURY)) == (
        control,
        injury,
    )
    lost = [step for step in steps(battle, UnitEvent) if step.event is Event.LOST_CONTROL]
    assert (len(lost), skua.wounds) == (len(control), len(injury))


def test_a_fighters_engine_hits_make_heat():
    battle, skua = fighter(heat=12, critical_hits=[SystemCritical(System.ENGINE)] * 2)
    assert heat_to_come(battle, skua) == 4


@pytest.mark.parametrize(("hits", "needed"), [(2, 7), (3, 10), (4, 10)])
def test_avionics(hits, needed):
    battle, skua = fighter(critical_hits=[SystemCritical(System.AVIONICS)] * hits)
    control_roll(battle, skua, "a test")
    assert numbers(battle, CheckKind.CONTROL) == [needed]


@pytest.mark.editions(since="total-warfare")
@pytest.mark.parametrize("case", [False, True])
def test_a_tanks_gauss_rifle_explodes_and_case_leaves_the_crew_stunned(case):
    battle = battle_with("location=2 critical=11")
    equipment = {"Front": ["ISGaussRifle"], "Body": ["ISCASE"] * case}
    tank = deploy(battle, blk(equipment=equipment))
    hit(battle, tank, 1, side=Side.FRONT)
    assert [step.points for step in steps(battle, Exploded)] == [20]
    assert (tank.destroyed, tank.armor["rear"]) == ((False, 0) if case else (True, 10))
    assert tank.suffers(ConditionKind.DAZED, battle.turn + 1) == case
