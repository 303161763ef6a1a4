"""The invented Bulwark has 12 armor on each limb, 16 on each side torso and 20 on the center.

Its structure is 8 in an arm, 12 in a leg or side torso and 16 in the center.
"""

import pytest

from rules.battletech.damage.piloting_rolls import make_rolls_owed, rolls_owed
from rules.battletech.damage.steps import CriticalCheck, Exploded, Fell
from rules.battletech.design.locations import Side
from rules.battletech.state.steps import Event, UnitEvent
from rules.battletech.units.causes import OwedRoll, RollCause
from rules.battletech.units.fates import Fate, Loss
from tests.support.battle import hit, rolls, steps
from tests.support.builds import AMMO, bulwark, through_armor
from tests.support.ground import MASTER_RULES, TOTAL_WARFARE, by_edition

pytestmark = pytest.mark.editions

XL = ["Fusion Engine"] * 3


def test_armor_alone_earns_no_check():
    battle, mech = bulwark()
    hit(battle, mech, 12, "LA")
    assert (mech.armor["LA"], mech.structure["LA"], rolls(battle, "critical")) == (0, 8, [])


def test_damage_moves_inward_armor_first_with_a_check_in_each_location_that_lives():
    battle, mech = bulwark()
    hit(battle, mech, 12 + 8 + 16 + 2, "LA")
    assert (mech.structure["LA"], mech.armor["LT"], mech.structure["LT"]) == (0, 0, 10)
    assert [check.location for check in steps(battle, CriticalCheck)] == ["LT"]


def test_a_hit_from_behind_stays_behind():
    battle, mech = bulwark()
    hit(battle, mech, 23, "LA", Side.REAR)
    assert (mech.armor["LTR"], mech.armor["LT"]) == (1, 16)


def test_a_lost_torso_takes_its_arm_and_later_hits_pass_both():
    battle, mech = bulwark(slots={"LA": ["Medium Laser"]})
    hit(battle, mech, 28, "LT")
    assert (mech.armor["LA"], mech.structure["LA"], mech.armor["LTR"]) == (0, 0, 0)
    assert mech.structure["LL"] == 12
    assert not any(map(mech.works, mech.weapons(battle.rules)))
    hit(battle, mech, 5, "LA")
    assert mech.armor["CT"] == 15


def test_a_location_roll_of_2_that_reaches_structure_earns_two_checks():
    battle, mech = bulwark("location=2")
    hit(battle, mech, 21)
    assert len(rolls(battle, "critical")) == 2


@pytest.mark.parametrize(
    ("roll", "hits"), [*((n, 0) for n in range(2, 8)), (8, 1), (9, 1), (10, 2), (11, 2), (12, 3)]
)
def test_the_critical_table(roll, hits):
    battle, mech = bulwark(f"critical={roll}", slots={"LT": ["Heat Sink"] * 4})
    through_armor(battle, mech, "LT")
    assert mech.criticals == ["Heat Sink"] * hits
    assert mech.cooling == 10 - hits


def test_a_12_blows_a_limb_off_and_nothing_in_it_explodes():
    battle, mech = bulwark("critical=12", slots={"RA": [AMMO]})
    through_armor(battle, mech, "RA")
    assert (mech.armor["RA"], mech.structure["RA"], mech.armor["RT"]) == (0, 0, 16)
    assert steps(battle, Exploded) == []


@pytest.mark.parametrize(
    ("location", "rolled", "fate"),
    [
        ("HD", "critical=12", Fate(Loss.LOCATION, "HD")),
        ("HD", "critical=8 slot=3", Fate(Loss.COCKPIT)),
        ("CT", "critical=12 slot=1,2,8", Fate(Loss.ENGINE)),
    ],
)
def test_fatal_criticals(location, rolled, fate):
    battle, mech = bulwark(rolled)
    through_armor(battle, mech, location)
    assert mech.fate == fate
    assert (mech.wounds == 6) == (location == "HD")


@pytest.mark.parametrize(("area", "wounds"), [(False, 0), (True, 6)])
def test_only_a_blast_kills_the_warrior_with_the_center_torso(area, wounds):
    battle, mech = bulwark()
    hit(battle, mech, 36, "CT", area=area)
    assert (mech.fate, mech.wounds) == (Fate(Loss.LOCATION, "CT"), wounds)


@pytest.mark.parametrize(("slots", "destroyed"), [(3, True), (2, False)])
def test_engine_slots_go_with_a_side_torso(slots, destroyed):
    battle, mech = bulwark(engine="200 XL Engine", slots={"LT": XL[:slots], "RT": XL[:slots]})
    hit(battle, mech, 28, "LT")
    assert mech.destroyed == destroyed


def test_an_entered_slot_that_cannot_be_hit_is_rolled_again():
    battle, mech = bulwark(
        "critical=10 slot=1,9,3,3", slots={"LT": ["Endo Steel", "TAG", "Flamer"]}
    )
    through_armor(battle, mech, "LT")
    assert rolls(battle, "slot") == [1, 9, 3, 3, 2]
    assert mech.criticals == ["Flamer", "TAG"]


def test_criticals_move_inward_from_a_location_with_nothing_to_hit():
    battle, mech = bulwark("critical=8 slot=1")
    through_armor(battle, mech, "LT")
    assert mech.criticals == ["Engine"]


def test_criticals_are_lost_where_the_last_slot_went_in_this_phase():
    battle, mech = bulwark("critical=12", slots={"LT": ["Flamer"]})
    through_armor(battle, mech, "LT")
    assert mech.criticals == ["Flamer"]
    assert [step.event for step in steps(battle, UnitEvent)] == [Event.CRITICALS_WASTED]


def test_an_armored_slot_shrugs_off_its_first_hit():
    battle, mech = bulwark("critical=8,8", slots={"LT": ["Medium Laser (armored)"]})
    through_armor(battle, mech, "LT")
    assert mech.criticals == []
    through_armor(battle, mech, "LT")
    assert mech.criticals == ["Medium Laser"]


@pytest.mark.editions(MASTER_RULES, TOTAL_WARFARE)
def test_an_explosion_runs_through_structure_and_kills():
    battle, mech = bulwark("critical=8", slots={"LT": [AMMO]})
    through_armor(battle, mech, "LT")
    assert [step.points for step in steps(battle, Exploded)] == [100]
    assert (mech.structure["CT"], mech.armor["RT"], mech.wounds) == (0, 16, 6)


@pytest.mark.parametrize("location", ["LT", "LA"])
@pytest.mark.editions(MASTER_RULES, TOTAL_WARFARE)
def test_case_stops_an_explosion_at_its_torso(location):
    slots = {"LA": [AMMO], "LT": ["ISCASE"]} if location == "LA" else {"LT": [AMMO, "ISCASE"]}
    battle, mech = bulwark(f"critical=8 slot={3 if location == 'LA' else 1}", slots=slots)
    through_armor(battle, mech, location)
    assert (mech.structure["LT"], mech.structure["CT"], mech.armor["CT"]) == (0, 16, 20)
    assert (mech.destroyed, mech.wounds, len(rolls(battle, "consciousness"))) == (False, 2, 2)


def test_case_ii_lets_one_point_in_and_blows_out_the_rear_armor():
    battle, mech = bulwark("critical=8", slots={"LT": [AMMO, "ISCASEII"]})
    through_armor(battle, mech, "LT")
    assert (mech.structure["LT"], mech.armor["LTR"], mech.armor["LT"]) == (10, 0, 16)


@pytest.mark.parametrize(("spent", "points"), [(18, [10]), (20, [])])
def test_a_bin_explodes_for_what_is_left(spent, points):
    battle, mech = bulwark("critical=8", slots={"LT": [AMMO]})
    mech.spend(mech.bins("AC/5")[0], spent)
    through_armor(battle, mech, "LT")
    assert [step.points for step in steps(battle, Exploded)] == points


def test_a_gauss_rifle_explodes_once_and_its_ammunition_never():
    slots = {"LT": ["ISGaussRifle"] * 7 + ["ISGauss Ammo", "ISCASE"]}
    battle, mech = bulwark("critical=10 slot=8,1", slots=slots)
    through_armor(battle, mech, "LT")
    exploded = [(step.item, step.points) for step in steps(battle, Exploded)]
    assert exploded == [("Gauss Rifle", by_edition(20, 20, 14))]


@pytest.mark.parametrize(("slot", "explodes"), [(3, True), (1, False)])
def test_in_a_destroyed_location_only_an_explosive_counts(slot, explodes):
    battle, mech = bulwark(f"critical=8 slot={slot}", slots={"LA": [AMMO]})
    hit(battle, mech, 20, "LA")
    assert mech.intact("LT") != explodes
    assert mech.criticals == (["AC/5 ammo"] if explodes else [])


def test_auto_eject_saves_the_warrior_with_wounds():
    battle, mech = bulwark("critical=8", slots={"LT": [AMMO]})
    mech.auto_eject = True
    through_armor(battle, mech, "LT")
    warrior = battle.roster()["Bulwark BW-1 pilot"]
    assert (mech.fate, mech.structure["CT"]) == (Fate(Loss.ABANDONED), by_edition(0, 0, 7))
    assert (warrior.wounds, warrior.destroyed) == (by_edition(2, 2, 1), False)


@pytest.mark.parametrize(("wounds", "needed"), list(enumerate([3, 5, 7, 10, 11])))
def test_the_consciousness_table(wounds, needed):
    for roll, out in ((needed, False), (needed - 1, True)):
        battle, mech = bulwark(f"consciousness={roll}")
        mech.wounds = wounds
        hit(battle, mech, 1, "HD")
        make_rolls_owed(battle, mech)
        assert (mech.wounds, mech.unconscious) == (wounds + 1, out)


def test_the_sixth_wound_kills():
    battle, mech = bulwark()
    mech.wounds = 5
    hit(battle, mech, 1, "HD")
    assert mech.fate == Fate(Loss.WARRIOR_KILLED)


@pytest.mark.editions(MASTER_RULES, TOTAL_WARFARE)
def test_consciousness_rolls_stop_at_the_first_failure():
    battle, mech = bulwark("critical=8 consciousness=2", slots={"LT": [AMMO, "ISCASE"]})
    through_armor(battle, mech, "LT")
    assert (mech.wounds, rolls(battle, "consciousness")) == (2, [2])


@pytest.mark.parametrize(
    ("location", "slots", "owed", "modifier", "mp"),
    [
        ("CT", "4", ["gyro"], 3, 5),
        ("LL", "1", ["hip"], 2, 3),
        ("LL", "2", ["upper-leg"], 1, 4),
        ("LL", "3,4", ["lower-leg", "foot"], 2, 3),
        ("LL", "4,1", ["foot", "hip"], 2, 3),
    ],
)
@pytest.mark.editions(MASTER_RULES, TOTAL_WARFARE)
def test_leg_and_gyro_hits(location, slots, owed, modifier, mp):
    battle, mech = bulwark(f"critical={10 if ',' in slots else 8} slot={slots}", walk_mp=5)
    through_armor(battle, mech, location)
    assert rolls_owed(battle, mech) == [OwedRoll(RollCause.CRITICAL_HIT, part) for part in owed]
    assert sum(value for _, value in mech.piloting_modifiers(battle.rules)) == modifier
    assert mech.walking_mp(battle.rules) == mp


def test_two_hips():
    battle, mech = bulwark("critical=8,8 slot=1,1")
    through_armor(battle, mech, "LL")
    through_armor(battle, mech, "RL")
    assert mech.walking_mp(battle.rules) == by_edition(0, 0, 2)


def test_a_biped_falls_with_its_leg_and_then_limps():
    battle, mech = bulwark()
    hit(battle, mech, 24, "LL")
    assert (mech.prone, len(steps(battle, Fell))) == (True, 1)
    assert (mech.walking_mp(battle.rules), mech.running_mp(battle.rules)) == (
        1,
        by_edition(1, 1, 2),
    )
    hit(battle, mech, 24, "RL")
    assert (mech.walking_mp(battle.rules), mech.destroyed) == (0, False)
    assert not mech.able_to_stand(battle.rules)
    assert len(steps(battle, Fell)) == 1


def test_a_quad_leg_by_leg():
    battle, quad = bulwark(config="Quad")
    found = []
    for leg in (None, "FLL", "RRL", "FRL"):
        if leg:
            hit(battle, quad, 24, leg)
        modifier = sum(value for _, value in quad.piloting_modifiers(battle.rules))
        found.append((quad.walking_mp(battle.rules), modifier, quad.prone))
    older, core = [(3, 0), (1, 5), (0, 5)], [(3, 1), (2, 2), (1, 4)]
    assert found == [(4, -2, False), *((*each, True) for each in by_edition(older, older, core))]
    assert quad.able_to_stand(battle.rules) == by_edition(False, False, True)


def test_a_jump_jet_costs_a_jumping_mp():
    battle, mech = bulwark("critical=8", jump_mp=2, slots={"LT": ["Jump Jet"] * 2})
    through_armor(battle, mech, "LT")
    assert mech.jumping_mp(battle.rules) == 1
