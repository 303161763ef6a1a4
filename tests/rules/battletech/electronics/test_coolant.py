"""Coolant pods and radical heat sinks."""

import pytest

from rules.battletech.damage.explosives import explosive_force
from rules.battletech.damage.heat import heat_to_come
from rules.battletech.damage.steps import Exploded
from rules.battletech.design.traits import Trait
from rules.battletech.electronics.coolant import full_pods, has_left, radical_roll
from rules.battletech.gunnery.best_fire import best_fire
from rules.battletech.integrity import check_battle
from rules.battletech.turn.switching import switch
from rules.battletech.units.controls import Setting
from rules.refusal import Refusal
from rules.system import Milestone
from rules.turn.order import move_on
from tests.support.battle import battle_with, hit, steps
from tests.support.electronics import ECM, STEALTH, blue, carrying, red
from tests.support.ground import by_edition, end_turn
from tests.support.match import Match

pytestmark = pytest.mark.editions

POD, RADICAL = "Coolant Pod", "Radical Heat Sink System"


@pytest.mark.parametrize(
    ("setting", "heat", "after", "left"),
    [
        (Setting.AUTO, 23, 13, 2),
        (Setting.AUTO, 24, 4, 1),
        (Setting.OFF, 24, 14, 2),
        (Setting.ON, 21, 1, 1),
        (Setting.ON, 34, 14, 1),
    ],
)
def test_a_pod_sinks_one_more_for_each_heat_sink(battle, setting, heat, after, left):
    unit = red(battle, "0830", POD, POD)
    switch(battle, unit, Trait.COOLANT_POD, setting)
    unit.heat = heat
    assert heat_to_come(battle, unit) == after
    end_turn(battle, "shutdown=12")
    assert (unit.heat, len(full_pods(unit))) == (after, left)
    end_turn(battle)
    assert len(full_pods(unit)) == left


def test_double_sinks_gain_no_more_than_single(battle):
    unit = red(battle, "0830", POD, heat_sinks="10 Double")
    assert heat_to_come(battle, unit, 35) == 5


def test_a_hit_sets_a_pod_off():
    battle = battle_with("critical=8 slot=1")
    unit = red(battle, "0830", POD)
    hit(battle, unit, unit.armor["RT"] + 1, "RT")
    assert [step.points for step in steps(battle, Exploded)] == [by_edition(10, 10, 2)]
    check_battle(battle)


def test_only_a_full_pod_explodes(battle):
    unit = red(battle, "0830", POD)
    [pod] = full_pods(unit)
    assert explosive_force(battle.rules, unit, pod) == by_edition(10, 10, 2)
    switch(battle, unit, Trait.COOLANT_POD, Setting.ON)
    end_turn(battle)
    assert explosive_force(battle.rules, unit, pod) == 0
    with pytest.raises(Refusal):
        switch(battle, unit, Trait.COOLANT_POD, Setting.ON)


def test_radical_sinks_grow_riskier_with_use_and_recover_with_rest(battle):
    unit, numbers = red(battle, "0830", RADICAL), []
    for uses in "yyyyynnny":
        numbers.append(radical_roll(battle, unit))
        if uses == "y":
            switch(battle, unit, Trait.RADICAL_HEAT_SINKS, Setting.ON)
        end_turn(battle, "radical=12")
    assert numbers == [3, 5, 7, 10, 11, by_edition(13, 13, 11), 10, 7, 5]


def test_radical_sinks_that_fail_cool_once_more_and_then_leak(battle):
    unit = red(battle, "0830", RADICAL)
    unit.heat = 24
    end_turn(battle, "radical=2")
    assert unit.heat == 4
    assert not has_left(unit, Trait.RADICAL_HEAT_SINKS)
    unit.heat = 12
    assert (heat_to_come(battle, unit), heat_to_come(battle, unit, 8)) == (2, 11)


def test_the_bot_takes_only_a_small_risk_and_then_a_pod(battle):
    unit, pods = red(battle, "0830", RADICAL, POD), []
    for _ in range(3):
        unit.heat = 24
        end_turn(battle)
        pods.append(len(full_pods(unit)))
    assert pods == [1, 1, 0]


def test_advice_counts_stealth_and_a_triggered_pod_but_spends_none(battle):
    unit = red(battle, "0830", ECM, POD, left=["ER PPC"] * 3, **STEALTH)
    target = blue(battle, "0826")
    assert best_fire(battle, unit, [target]) is None
    switch(battle, unit, Trait.COOLANT_POD, Setting.ON)
    assert [each.shot.heat for each in best_fire(battle, unit, [target]).worthwhile] == [8]

    spare = red(battle, "0930", POD, left=["ER PPC"] * 3, heat_sinks="10 Single")
    spare.heat = 1
    assert [each.shot.heat for each in best_fire(battle, spare, [target]).worthwhile] == [8]


def test_a_started_game_takes_no_trigger_once_the_weapons_have_fired():
    match = Match("free")
    unit, enemy = match.add("red", carrying(POD), "0830"), match.add("blue", at="0825")
    match.start().fire(enemy, unit, "Medium Laser")
    switch(match.by("red"), unit, Trait.COOLANT_POD, Setting.OFF)
    move_on(match.by(None).game, Milestone.PHASE)
    with pytest.raises(Refusal):
        switch(match.by("red"), unit, Trait.COOLANT_POD, Setting.ON)
