import pytest

from rules.battletech.damage.heat import heat_phase
from rules.battletech.damage.steps import Exploded
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.steps import CheckKind, CheckRolled
from rules.battletech.targeting.to_hit import Attack, attacker_state
from rules.battletech.units.fates import Fate, Loss
from tests.support.battle import battle_with, deploy, hit, rolls, steps
from tests.support.ground import MASTER_RULES, TOTAL_WARFARE, set_terrain
from tests.support.unit_files import blk, mtf

pytestmark = pytest.mark.editions

ARMED = {"LT": ["ISAC5 Ammo", "ISCASE"], "RT": ["ISSRM6 Ammo", "ISCASE"]}

# From each heat up: MP lost, to-hit, and the numbers against shutdown and explosion.
SCALE = {
    0: (0, 0, None, None),
    5: (1, 0, None, None),
    8: (1, 1, None, None),
    10: (2, 1, None, None),
    13: (2, 2, None, None),
    14: (2, 2, 4, None),
    15: (3, 2, 4, None),
    17: (3, 3, 4, None),
    18: (3, 3, 6, None),
    19: (3, 3, 6, 4),
    20: (4, 3, 6, 4),
    22: (4, 3, 8, 4),
    23: (4, 3, 8, 6),
    24: (4, 4, 8, 6),
    25: (5, 4, 8, 6),
    26: (5, 4, 10, 6),
    28: (5, 4, 10, 8),
    30: (5, 4, None, 8),
}


def heated(heat, rolled="", slots=None, slots_hit=(), **particulars):
    """A 'Mech with ten sinks, after a Heat Phase that leaves it at `heat`."""
    battle = battle_with(rolled)
    mech = deploy(battle, mtf(walk_mp=6, slots=slots), "0808", heat=heat + 10, **particulars)
    for slot in slots_hit:
        mech.hit_slot(*slot)
    heat_phase(battle, mech)
    return battle, mech


def numbers(battle, trial):
    return [step.check.needed.value for step in steps(battle, CheckRolled) if step.trial is trial]


@pytest.mark.parametrize("heat", range(33))
def test_the_heat_scale(heat):
    mp, to_hit, shutdown, explosion = SCALE[max(level for level in SCALE if level <= heat)]
    battle, mech = heated(heat, "shutdown=12 explosion=12", ARMED)
    assert mech.walking_mp(battle.rules) == 6 - mp
    assert dict(attacker_state(Attack(battle=battle, attacker=mech, item=0)))["heat"] == to_hit
    assert numbers(battle, CheckKind.SHUTDOWN) == ([shutdown] if shutdown else [])
    assert numbers(battle, CheckKind.AMMUNITION) == ([explosion] if explosion else [])
    assert mech.shut_down == (heat >= 30)


@pytest.mark.parametrize(
    ("heat", "needed"), [(9, []), (10, [4]), (14, [6]), (19, [8, 4]), (23, [10, 6]), (28, [12, 8])]
)
def test_inferno_ammunition_has_a_roll_of_its_own(heat, needed):
    battle, _ = heated(heat, "shutdown=12 explosion=12,12", {"LT": ["ISSRM2 Inferno Ammo"]})
    assert numbers(battle, CheckKind.AMMUNITION) == needed


def test_the_bin_with_the_most_damage_in_a_shot_goes_off():
    battle, _ = heated(19, "shutdown=12 explosion=3", ARMED)
    assert [(step.item, step.points) for step in steps(battle, Exploded)] == [("SRM 6 ammo", 180)]


def test_a_shutdown_brings_a_piloting_roll_at_once():
    battle, mech = heated(14, "shutdown=3 piloting=8")
    assert (mech.shut_down, mech.prone, numbers(battle, CheckKind.PILOTING)) == (True, False, [8])


def test_an_unconscious_warrior_cannot_stop_a_shutdown():
    battle, mech = heated(14, knocked_out_on=1)
    assert (mech.shut_down, rolls(battle, "shutdown")) == (True, [])


@pytest.mark.parametrize(
    ("heat", "rolled", "runs"),
    [(13, "", True), (18, "shutdown=6", True), (18, "shutdown=5", False), (30, "", False)],
)
def test_restarting(heat, rolled, runs):
    battle, mech = heated(heat, rolled, shut_down=True)
    assert (mech.shut_down, rolls(battle, "piloting")) == (not runs, [])


@pytest.mark.parametrize(("heat", "wounds"), [(14, 0), (15, 1), (25, 1), (26, 2)])
@pytest.mark.editions(MASTER_RULES, TOTAL_WARFARE)
def test_life_support(heat, wounds):
    assert heated(heat, "shutdown=12", slots_hit=[("HD", 1)])[1].wounds == wounds


@pytest.mark.parametrize(("shut_down", "heat"), [(False, 13), (True, 3)])
def test_engine_hits_make_heat_while_it_runs(shut_down, heat):
    assert heated(3, slots_hit=[("CT", 1), ("CT", 2)], shut_down=shut_down)[1].heat == heat


@pytest.mark.parametrize(("terrain", "heat"), [("clear", 12), ("water", 10), ("deep-water", 6)])
def test_sinks_under_water(terrain, heat):
    battle = battle_with()
    set_terrain(battle, terrain, Hex(8, 8))
    mech = deploy(battle, mtf(slots={"LL": ["Heat Sink"] * 2}), "0808", heat=22)
    heat_phase(battle, mech)
    assert mech.heat == heat


def test_a_double_sink_is_lost_whole_and_once():
    battle = battle_with("critical=10")
    mech = deploy(battle, mtf(heat_sinks="11 Double", slots={"LT": ["ISDoubleHeatSink"] * 3}))
    hit(battle, mech, 17, "LT")
    assert mech.cooling == 20


@pytest.mark.editions("master-rules")
def test_a_burning_aerospace_fighter_heats_up_and_a_conventional_one_rolls():
    battle = battle_with("survive=7")
    aerospace = deploy(battle, blk("Aero"), heat=10, burns=[6])
    conventional = deploy(battle, "Mechbuster", burns=[6])
    heat_phase(battle, aerospace)
    heat_phase(battle, conventional)
    assert (aerospace.heat, aerospace.fate, conventional.fate) == (4, None, Fate(Loss.BURNED))
