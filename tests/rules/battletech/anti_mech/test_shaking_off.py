"""Hits on a swarmed unit, and every way to be rid of the swarm."""

import pytest

from rules.battletech.anti_mech import swatting
from rules.battletech.anti_mech.orders import SwatOrder
from rules.battletech.damage.piloting_rolls import fall
from rules.battletech.entering import leave_the_map, meet_hazards
from rules.battletech.grid.hexes import Hex
from rules.battletech.melee.orders import Limb
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.moving import move
from rules.battletech.movement.orders import Move
from rules.battletech.movement.paths import parse_path
from rules.battletech.movement.planning import draft, permitted
from rules.battletech.state.steps import CheckKind, CheckRolled
from rules.battletech.turn.resolution import attack_now
from rules.battletech.units.this_turn import Mode
from tests.support.attacks import break_slot, lost, needed
from tests.support.battle import hit, rolls, steps
from tests.support.ground import by_edition, set_terrain
from tests.support.troops import TANK, platoon, suits, swarmed

pytestmark = pytest.mark.editions


def go(battle, unit, path, mode, **order):
    legs = parse_path(path, unit.hex, unit.facing, jump=mode is Mode.JUMP)
    plan = draft(Mover(battle, unit), Move(unit.id, legs=legs, mode=mode, **order))
    move(battle, permitted(battle, plan))


def shaking_numbers(battle):
    checks = (s for s in steps(battle, CheckRolled) if s.trial is CheckKind.SHAKING_OFF)
    return [step.check.needed.value for step in checks]


def test_a_swarming_platoon_takes_torso_hits_on_five_or_six():
    battle, troops, mech = swarmed(platoon(), rolled="rider=4,5")
    troops.troopers = 7
    for location in ("RA", "CT", "LT"):
        hit(battle, mech, 10, location)
    assert lost(mech) == {"RA": 10, "CT": 10, "LT": 3}
    assert troops.destroyed


def test_a_swat_that_misses_punches_the_mech_and_one_that_hits_removes_them():
    battle, troops, mech = swarmed(rolled="to-hit=8,9 location=1 trooper=2")
    attack_now(battle, SwatOrder(attacker=mech.id))
    assert needed(battle) == [9, 9]
    assert (lost(mech), lost(troops), troops.hex) == (
        {by_edition("LA", "LA", "RA"): 5},
        {"2": 5},
        mech.hex,
    )


def test_the_second_arm_holds_back_after_a_hit():
    battle, _, mech = swarmed(rolled="to-hit=12")
    attack_now(battle, SwatOrder(attacker=mech.id))
    assert (needed(battle), lost(mech)) == ([9], {})


def test_actuators_and_magnetic_claws_hinder_a_swat():
    battle, _, mech = swarmed(suits("BABattleClawMagnets"))
    break_slot(mech, "LA", "Lower Arm")
    (swing,) = swatting.plan(battle, SwatOrder(attacker=mech.id, limb=Limb.LEFT)).swings
    assert (swing.needed.value, swing.damage) == (5 + 4 + 2 + 1, 2)


@pytest.mark.parametrize(("roll", "left", "hex_"), [(9, 28 - 9, Hex.parse("0806")), (8, 28, None)])
def test_a_jump_may_throw_them_off_where_it_lands(roll, left, hex_):
    battle, troops, mech = swarmed(platoon(), rolled=f"piloting={roll}")
    go(battle, mech, "0806", Mode.JUMP)
    assert shaking_numbers(battle) == [9]
    assert (troops.troopers, troops.hex, mech.prone) == (left, hex_, False)


@pytest.mark.parametrize(("mode", "numbers"), [(Mode.WALK, []), (Mode.RUN, [9])])
def test_a_vehicle_rolls_once_at_flank_speed(mode, numbers):
    battle, _, tank = swarmed(target=TANK)
    go(battle, tank, "F1", mode)
    go(battle, tank, "F1", mode)
    assert shaking_numbers(battle) == numbers


def test_dropping_prone_needs_a_plain_roll():
    battle, troops, mech = swarmed(platoon())
    go(battle, mech, "", Mode.WALK, prone=True)
    assert (shaking_numbers(battle), troops.swarms, troops.troopers) == ([5], False, 22)


def test_a_fall_throws_them_off():
    battle, troops, mech = swarmed(platoon())
    fall(battle, mech)
    assert (troops.hex, troops.troopers, rolls(battle, "rider")) == (mech.hex, 22, [])


@pytest.mark.parametrize(("water", "drowned"), [("water", False), ("deep-water", True)])
def test_they_drown_on_a_mech_that_goes_under(water, drowned):
    battle, troops, mech = swarmed()
    set_terrain(battle, water, "0806")
    mech.place(Hex.parse("0806"))
    meet_hazards(battle, mech)
    assert (troops.destroyed, troops.swarms) == (drowned, not drowned)


def test_they_outlive_what_they_swarm_and_do_not_leave_the_map_on_it():
    battle, troops, mech = swarmed()
    hit(battle, mech, 99, "HD")
    assert (troops.hex, troops.destroyed) == (mech.hex, False)
    battle, troops, mech = swarmed()
    leave_the_map(battle, mech)
    assert (troops.hex, troops.destroyed) == (Hex.parse("0808"), False)
