"""Physical weapons, stronger myomer, shields and spikes."""

import pytest

from rules.battletech.damage.blow import Harm
from rules.battletech.damage.steps import Attacked
from rules.battletech.design.traits import Trait
from rules.battletech.forces.recruits import LastingDamage
from rules.battletech.melee.contact import PiercingRolled
from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.melee.planning import plan
from rules.battletech.state.steps import CheckKind
from rules.battletech.tactics.attacks import Attacker
from rules.battletech.turn import phases
from rules.battletech.units.causes import HeatSource
from rules.refusal import Refusal
from tests.support.attacks import ATLAS, break_slot, duel, fight, lost, modifiers
from tests.support.battle import hit, steps
from tests.support.ground import PLATOON, by_edition
from tests.support.mishaps import numbers
from tests.support.unit_files import mtf

pytestmark = pytest.mark.editions

ARM = ["Lower Arm Actuator", "Hand Actuator"]
STUMP = ARM[:1]
HOT = {"myomer": "Triple-Strength"}


def holding(*slots, **keys):
    return mtf(mass=55, slots={"RA": list(slots)}, **keys)


def swing(battle, mech, target, kind, **order):
    order = MeleeOrder(attacker=mech.id, target=target.id, kind=kind, **order)
    last = plan(battle, order).swings[-1]
    return last.needed.value, last.damage


@pytest.mark.parametrize(
    ("slots", "kind", "modifier", "cold", "hot"),
    [
        ([*ARM, "Hatchet"], "hatchet", -1, 11, 22),
        ([*ARM, "Mace"], "mace", 1, 14, 28),
        ([*ARM, "Retractable Blade"], "retractable-blade", -2, 6, 12),
        ([*STUMP, "Lance"], "lance", 1, 11, 22),
        ([*ARM, "Small Vibroblade"], "vibroblade", -2, 7, 7),
        ([*ARM, "Medium Vibroblade"], "vibroblade", -2, 10, 10),
        ([*ARM, "Large Vibroblade"], "vibroblade", -2, 14, 14),
        ([*ARM, "Small Vibroblade"], "sword", -2, 7, 14),
        ([*STUMP, "Flail"], "flail", 0, 9, 9),
        ([*STUMP, "Wrecking Ball"], "wrecking-ball", 1, 8, 8),
        ([*STUMP, "Chainsaw"], "chainsaw", 0, 5, 5),
        ([*STUMP, "Dual Saw"], "dual-saw", 0, 7, 7),
        ([*STUMP, "Combine"], "combine", -2, 3, 3),
        ([*STUMP, "Mining Drill"], "mining-drill", -1, 4, 4),
        ([*STUMP, "Backhoe"], "backhoe", 1, 6, 12),
        ([*STUMP, "Rock Cutter"], "rock-cutter", 1, 5, 5),
        ([*STUMP, "Spot Welder"], "spot-welder", 0, 5, 5),
    ],
)
def test_each_weapon(slots, kind, modifier, cold, hot):
    battle, mech, target = duel(holding(*slots, **HOT), hexes=1)
    assert swing(battle, mech, target, kind) == (5 + modifier, cold)
    mech.heat = 9
    assert swing(battle, mech, target, kind) == (5 + modifier, hot)
    assert kind in [each.order.kind for each in Attacker(battle, mech).blows()]
    break_slot(mech, "RA", slots[-1])
    with pytest.raises(Refusal):
        swing(battle, mech, target, kind)


def test_myomer_doubles_a_kick_and_not_a_charge():
    battle, mech, target = duel(holding(**HOT), hexes=1)
    mech.heat = 9
    assert swing(battle, mech, target, "kick")[1] == 22
    assert swing(battle, mech, target, "charge", hexes=2)[1] == 11


def test_industrial_myomer_is_always_strong_and_clumsy():
    battle, mech, target = duel(holding(myomer="Industrial Triple-Strength"), hexes=1)
    assert swing(battle, mech, target, "kick") == (by_edition(3, 3, 4) + 2, 22)


def test_a_claw_takes_the_place_of_the_hand():
    battle, mech, target = duel(holding(*STUMP, "ISClaw"), hexes=1)
    assert swing(battle, mech, target, "punch") == (by_edition(5, 6, 4), 8)


def test_talons_need_their_foot():
    design = mtf(mass=55, jump_mp=3, slots={"LL": ["Talons"], "RL": ["Talons"]})
    battle, mech, target = duel(design, hexes=1)
    assert swing(battle, mech, target, "kick")[1] == 17
    assert swing(battle, mech, target, "death-from-above")[1] == 26
    break_slot(mech, "RL", "Foot")
    assert swing(battle, mech, target, "kick", limb="right")[1] == 11
    assert swing(battle, mech, target, "death-from-above")[1] == by_edition(26, 26, 17)


def test_aes_helps_the_limb_that_has_it():
    slots = {"RA": [*ARM, "ISAES"], "LA": ARM, "LL": ["ISAES"], "RL": ["ISAES"]}
    battle, mech, target = duel(mtf(slots=slots), hexes=1)
    left, right = (swing(battle, mech, target, "punch", limb=arm)[0] for arm in ("left", "right"))
    assert (left - right, swing(battle, mech, target, "kick")[0]) == (1, by_edition(2, 2, 3))


def test_a_quad_swings_a_tool_in_its_torso():
    battle, quad, target = duel(mtf(config="Quad", slots={"RT": ["Backhoe"]}), hexes=1)
    assert swing(battle, quad, target, "backhoe") == (6, 6)


def test_a_vibroblade_heats_though_it_misses():
    battle, mech, target = duel(holding(*ARM, "Large Vibroblade"), hexes=1, rolled="to-hit=2")
    fight(battle, mech, target, "vibroblade")
    assert mech.turn.heat == {HeatSource.WEAPONS: 7}


def test_a_missed_mace_unbalances():
    battle, mech, target = duel(holding(*ARM, "Mace"), hexes=1, rolled="to-hit=2 piloting=12")
    fight(battle, mech, target, "mace")
    phases.close_phase(battle)
    assert numbers(battle, CheckKind.PILOTING) == by_edition([7], [7], [])


def test_a_saw_rolls_a_die_against_a_platoon():
    rolled = "to-hit=12 burst=4"
    battle, mech, platoon = duel(holding(*STUMP, "Chainsaw"), PLATOON, hexes=1, rolled=rolled)
    fight(battle, mech, platoon, "chainsaw")
    assert platoon.design.troopers - platoon.troopers == 4 * 2


@pytest.mark.parametrize("roll", [8, 9, 10])
def test_a_lance_may_pierce(roll):
    rolled = f"to-hit=12 location=7 lance={roll}"
    battle, mech, atlas = duel(holding(*STUMP, "Lance"), hexes=1, rolled=rolled)
    fight(battle, mech, atlas, "lance")
    inside = atlas.design.structure["CT"] - atlas.structure["CT"]
    assert (lost(atlas), inside) == ({"CT": 11}, roll >= by_edition(10, 10, 9))
    assert [blow.harm for blow in steps(battle, Attacked)[0].blows] == [Harm.PHYSICAL]


def test_a_lance_does_not_pierce_hardened_armor():
    plated = mtf(armor_type="Hardened")
    battle, mech, target = duel(holding(*STUMP, "Lance"), plated, 1, "to-hit=12 location=7")
    fight(battle, mech, target, "lance")
    assert steps(battle, PiercingRolled) == []


def test_a_lance_is_couched_in_a_charge_in_core():
    battle, mech, atlas = duel(holding(*STUMP, "Lance"), hexes=1, rolled="to-hit=12")
    fight(battle, mech, atlas, "charge", hexes=3)
    assert len(steps(battle, PiercingRolled)) == by_edition(0, 0, 1)


@pytest.mark.parametrize("breaks", [False, True])
def test_spikes_blunt_a_blow_and_prick_the_limb(breaks):
    roll = by_edition(8 + breaks, 8 + breaks, 2 - breaks)
    spiky = mtf(slots={"RL": ["Spikes"]})
    battle, mech, target = duel(holding(), spiky, 1, f"to-hit=12 location=1 spikes={roll}")
    fight(battle, mech, target, "kick", limb="left")
    assert (lost(target), lost(mech)) == ({"RL": 7}, {"LL": 2})
    assert target.has(Trait.SPIKES) != breaks


def test_a_shield_takes_its_share_until_it_is_spent():
    battle, mech, _ = duel(holding(*ARM, "ISSmallShield"))
    for _ in range(4):
        hit(battle, mech, 4, "RA")
    hit(battle, mech, 4, "RT")
    assert lost(mech) == {"RA": 16 - 11, "RT": 4}
    assert LastingDamage.of(mech).shield_damage == {"RA": 11}


def test_critical_hits_wear_a_shield_down():
    battle, mech, _ = duel(holding(*ARM, *["ISLargeShield"] * 7))
    break_slot(mech, "RA", "Shield")
    break_slot(mech, "RA", "Shoulder")
    assert mech.guard(battle.rules, "RA") == (7 - 1 - 2, 25 - 5 - 2)


def test_a_shield_in_attack():
    battle, mech, atlas = duel(holding(*ARM, "ISMediumShield", "Medium Laser"), ATLAS, hexes=1)
    assert modifiers(battle, mech, atlas, "Medium Laser").get("shield") == by_edition(1, 1, None)
    assert swing(battle, mech, atlas, "punch")[1] == by_edition(6, 6, 8)
    bashes = [p.swings[0] for p in Attacker(battle, mech).blows() if p.order.kind == "shield"]
    assert [(b.needed.value, b.damage) for b in bashes] == by_edition([(2, 5)], [(2, 5)], [])
