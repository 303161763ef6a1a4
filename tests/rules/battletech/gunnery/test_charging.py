"""PPC capacitors."""

import pytest

from rules.battletech.damage.heat import heat_to_come
from rules.battletech.damage.steps import Exploded
from rules.battletech.gunnery.notation import read_picks
from rules.battletech.turn import charges
from rules.battletech.units.capacitors import charged_pair
from rules.battletech.units.causes import HeatSource
from rules.refusal import Refusal
from tests.support.arms import carrying, hits, odds
from tests.support.attacks import break_slot, duel, fire, shots
from tests.support.battle import steps
from tests.support.builds import through_armor
from tests.support.ground import (
    by_edition,
    end_turn,
    next_command,
)

pytestmark = pytest.mark.editions

GUNNER = carrying("PPC", "ISPPCCapacitor", heat_sinks="1 Single")


def charged(rolled=""):
    battle, mech, target = duel(GUNNER, hexes=4)
    charges.charge(battle, mech, ())
    return next_command(end_turn(battle), rolled), mech, target


def test_the_ppc_is_silent_while_it_charges():
    battle, mech, target = duel(GUNNER, hexes=4)
    charges.charge(battle, mech, ())
    assert mech.turn.heat == {HeatSource.CAPACITORS: 5}
    with pytest.raises(Refusal, match="charging"):
        shots(battle, mech, target, "PPC")


def test_a_charge_makes_heat_while_it_is_held_and_is_spent_by_one_shot():
    battle, mech, target = charged()
    battle = end_turn(battle)
    assert mech.heat == 2 * (5 - 1)
    assert odds(battle, mech, target, "all", to_hit=2).mean == 15
    mech.heat = 0
    fire(battle, mech, target, "all")
    assert (hits(battle), heat_to_come(battle, mech)) == ([15], 10 + 5 - 1)
    battle = end_turn(battle, "shutdown=12")
    assert (mech.turn.heat, shots(battle, mech, target, "all")[0].salvo.each) == ({}, 10)


@pytest.mark.parametrize("roll", [2, 3])
def test_a_natural_2_wrecks_the_ppc_before_2026(roll):
    battle, mech, target = charged(f"to-hit={roll}")
    fire(battle, mech, target, "all")
    assert mech.criticals == (["PPC"] if roll == 2 and by_edition(True, True, False) else [])


def test_a_wrecked_capacitor_holds_nothing():
    battle, mech, target = charged()
    (ppc,) = mech.charges
    assert charged_pair(battle.rules, mech, ppc + 1) == (ppc, ppc + 1)
    break_slot(mech, "RT", "Capacitor")
    assert shots(battle, mech, target, "all")[0].salvo.each == 10
    end_turn(battle)
    assert mech.charges == {}


def test_draining_takes_back_a_charge_of_this_turn():
    battle, mech, target = duel(GUNNER, hexes=4)
    charges.charge(battle, mech, ())
    charges.drain(battle, mech)
    assert (heat_to_come(battle, mech), len(shots(battle, mech, target, "all"))) == (0, 1)


def test_a_ppc_that_has_fired_cannot_charge():
    battle, mech, target = duel(GUNNER, hexes=4)
    fire(battle, mech, target, "all")
    with pytest.raises(Refusal, match="free to charge"):
        charges.charge(battle, mech, ())


def test_each_capacitor_serves_one_ppc():
    battle, mech, _ = duel(carrying("Light PPC", "PPC", "ISPPCCapacitor"))
    with pytest.raises(Refusal, match="free to charge"):
        charges.charge(battle, mech, read_picks(battle.rules, mech, "Light PPC"))
    assert [mech.design.items[n].name for n in charges.charge(battle, mech, ())] == ["PPC"]


@pytest.mark.parametrize("slot", [1, 4])
def test_a_hit_on_either_sets_a_charge_off(slot):
    battle, mech, _ = charged(f"critical=8,2,2 slot={slot}")
    through_armor(battle, mech, mech.design.items[min(mech.charges)].location)
    exploded = [step.points for step in steps(battle, Exploded)]
    assert (exploded, mech.charges) == ([by_edition(15, 15, 2 * 4)], {})


def test_a_capacitor_with_no_charge_is_inert():
    battle, mech, _ = duel(GUNNER, rolled="critical=8 slot=4")
    through_armor(battle, mech, mech.design.items[min(mech.weapons(battle.rules))].location)
    assert (steps(battle, Exploded), mech.criticals) == ([], ["PPC Capacitor"])
