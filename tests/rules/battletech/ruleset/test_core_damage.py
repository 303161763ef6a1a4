"""Explosions, critical hits, piloting and falls in the 2026 book, beside Total Warfare's."""

import pytest

from rules.battletech.damage.by_kind.mech import explode
from rules.battletech.damage.explosives import set_off
from rules.battletech.damage.heat import heat_phase
from rules.battletech.damage.piloting_rolls import fall, make_rolls_owed, rolls_owed
from rules.battletech.damage.steps import Damaged, Exploded, Fell, Located
from rules.battletech.design.designs import Part
from rules.battletech.editing.by_hand import repair
from rules.battletech.state.steps import CheckKind
from rules.battletech.units.this_turn import Mode
from tests.support.artillery import walk_into
from tests.support.battle import hit, rolls, steps
from tests.support.builds import AMMO, bulwark, numbers, piloting_modifier, through_armor
from tests.support.ground import CORE, by_edition, end_turn, set_ground, set_terrain

pytestmark = pytest.mark.editions(since="total-warfare")


def tw_or_core(total_warfare, core):
    return by_edition(None, total_warfare, core)


def blow_up(battle, mech, location, slot):
    explosion = set_off(battle.rules, mech, mech.slots(location)[slot])
    mech.hit_slot(location, slot, incidental=True)
    explode(battle, mech, explosion, location)


def blown_up(location, rolled="", **keys):
    battle, mech = bulwark(rolled, **keys)
    number = next(n for n, item in mech.slots(location).items() if item in mech.items(Part.AMMO))
    blow_up(battle, mech, location, number)
    return battle, mech


def with_hits(*slots, **keys):
    battle, mech = bulwark(**keys)
    for slot in slots:
        mech.hit_slot(*slot)
    return battle, mech


def speed(battle, mech):
    return mech.walking_mp(battle.rules), mech.running_mp(battle.rules)


def test_an_explosion_without_case():
    _, mech = blown_up("LT", "critical=6", slots={"LT": ["ISAC10 Ammo"]})
    assert (mech.structure["LT"], mech.structure["LA"]) == (0, 0)
    found = mech.destroyed, mech.structure["CT"], mech.armor["CTR"], mech.armor["CT"], mech.wounds
    assert found == tw_or_core((True, 0, 0, 0, 6), (False, 8, 0, 20, 1))


def test_an_explosion_with_case():
    _, mech = blown_up("LT", "critical=7", slots={"LT": ["ISAC10 Ammo", "ISCASE"]})
    found = mech.structure["LT"], mech.structure["LA"], mech.armor["LTR"], mech.wounds
    assert found == tw_or_core((0, 0, 0, 2), (2, 8, 0, 1))
    assert (mech.structure["CT"], mech.phase.damage) == (16, tw_or_core(12, 14))


def test_an_explosion_that_the_torso_of_an_assault_mech_outlasts():
    _, mech = blown_up("RT", "critical=5", mass=100, walk_mp=2, slots={"RT": ["ISLRM10 Ammo"]})
    found = mech.destroyed, mech.structure["RT"], mech.armor["RTR"]
    assert found == tw_or_core((True, 0, 0), (False, 1, 0))


@pytest.mark.parametrize(("save", "hits"), [(8, 0), (7, 1)])
def test_case_ii_in_an_arm(save, hits):
    keys = {"mass": 70, "armor": {"LA": 22}, "slots": {"LA": ["ISSRM6 Ammo", "ISCASEII"]}}
    _, mech = blown_up("LA", f"critical=8 case={save} slot=1", **keys)
    found = mech.armor["LA"], mech.structure["LA"], len(mech.criticals)
    assert found == tw_or_core((11, 10, hits), (12, 10, 0))


def test_a_gauss_rifle():
    slots = {"RA": ["ISGaussRifle"] * 7}
    battle, mech = bulwark(mass=70, slots=slots)
    blow_up(battle, mech, "RA", 3)
    assert steps(battle, Exploded)[0].points == tw_or_core(20, 14)
    assert (mech.structure["RA"], mech.structure["RT"], mech.armor["RTR"]) == (
        0,
        tw_or_core(6, 12),
        4,
    )


@pytest.mark.editions(CORE)
@pytest.mark.parametrize(("shots", "rear"), [(2, 14), (3, 9), (20, 4)])
def test_case_blows_out_the_excess_up_to_ten(shots, rear):
    battle, mech = bulwark(armor={"LTR": 14, "LT": 10}, slots={"LT": [AMMO, "ISCASE"]})
    mech.spend(mech.slots("LT")[1], 20 - shots)
    blow_up(battle, mech, "LT", 1)
    assert (mech.structure["LT"], mech.armor["LTR"]) == (2, rear)


@pytest.mark.editions(CORE)
@pytest.mark.parametrize(("structure", "left"), [("Reinforced", 7), ("Composite", 0)])
def test_structure_alters_the_damage_after_the_cap(structure, left):
    _, mech = blown_up("LT", structure=structure, slots={"LT": [AMMO, "ISCASE"]})
    assert (mech.structure["LT"], mech.structure["CT"]) == (left, 16)


@pytest.mark.parametrize(
    ("line", "slots"), [("ISAC20", 10), ("ISUltraAC20", 10), ("ISLBXAC10", 6), ("ISRotaryAC2", 3)]
)
def test_an_autocannon(line, slots):
    battle, mech = bulwark("critical=8,8 slot=1,1,2", slots={"LT": [line] * slots})
    (gun,) = mech.weapons(battle.rules)
    through_armor(battle, mech, "LT")
    assert mech.works(gun) == tw_or_core(False, True)
    through_armor(battle, mech, "LT")
    assert (mech.works(gun), rolls(battle, "slot")) == (False, [1, 1, 2])
    repair(battle, mech, "LT")
    assert (mech.works(gun), mech.slots_dented) == (True, [])


@pytest.mark.editions(CORE)
def test_a_sturdy_weapon_of_one_slot_is_hit_there_twice():
    battle, mech = bulwark("critical=10 slot=1,1", slots={"LT": ["ISAC2", "Flamer"]})
    rules = battle.rules
    damage = rules.damage.model_copy(update={"sturdy_families": (rules.weapons["AC/2"].family,)})
    through_armor(battle.played_by(rules.model_copy(update={"damage": damage})), mech, "LT")
    assert (mech.slots_dented, mech.criticals) == ([("LT", 1)], ["AC/2"])


def test_a_gyro_hit_and_heavy_damage():
    battle, mech = bulwark("critical=8 slot=4 piloting=8,9")
    hit(battle, mech, 22, "CT")
    make_rolls_owed(battle, mech)
    assert (numbers(battle, CheckKind.PILOTING), mech.prone) == tw_or_core(
        ([9], True), ([8, 8], False)
    )


def test_a_destroyed_gyro():
    assert piloting_modifier(*with_hits(("CT", 4), ("CT", 5))) == tw_or_core(6, 2)


def test_a_hip_and_a_lower_leg():
    battle, mech = bulwark("critical=10 slot=1,3 piloting=7,7", walk_mp=5)
    through_armor(battle, mech, "LL")
    make_rolls_owed(battle, mech)
    assert numbers(battle, CheckKind.PILOTING) == tw_or_core([7, 7], [7])
    assert (mech.prone, speed(battle, mech)) == (False, (3, 5))


def test_each_leg_rolls():
    battle, mech = bulwark("critical=8,8 slot=2,2")
    for leg in mech.legs:
        through_armor(battle, mech, leg)
    assert len(rolls_owed(battle, mech)) == 2


def test_a_foot():
    battle, mech = bulwark("critical=8 slot=4")
    through_armor(battle, mech, "LL")
    make_rolls_owed(battle, mech)
    assert (numbers(battle, CheckKind.PILOTING), speed(battle, mech)) == (
        tw_or_core([6], []),
        (3, 5),
    )


def test_the_least_mp_and_heat_on_top():
    battle, mech = with_hits(*((leg, slot) for leg in ("LL", "RL") for slot in (2, 3, 4)))
    assert speed(battle, mech) == tw_or_core((0, 0), (1, 2))
    mech.heat = 5
    assert speed(battle, mech) == (0, 0)


def test_a_lost_leg():
    battle, mech = bulwark()
    mech.structure["LL"] = 0
    assert (piloting_modifier(battle, mech), speed(battle, mech)) == tw_or_core(
        (5, (1, 1)), (4, (1, 2))
    )


@pytest.mark.editions(CORE)
def test_a_quads_first_hip_is_ignored():
    battle, quad = bulwark("critical=8,8 slot=1,1", config="Quad")
    found = []
    for leg in ("FLL", "RRL"):
        through_armor(battle, quad, leg)
        after = [
            len(quad.rolls_after(battle.rules, m, entered=True)) for m in (Mode.RUN, Mode.JUMP)
        ]
        owed = len(rolls_owed(battle, quad))
        found.append((quad.walking_mp(battle.rules), piloting_modifier(battle, quad), owed, *after))
    assert found == [(4, -2, 0, 0, 0), (3, -1, 1, 1, 1)]


@pytest.mark.parametrize(
    ("slots", "mode", "entered", "total_warfare", "core"),
    [
        ([("CT", 4), ("LL", 1), ("RL", 1)], Mode.WALK, True, 0, 0),
        ([("CT", 4), ("LL", 1), ("RL", 1)], Mode.RUN, True, 1, 3),
        ([("CT", 4), ("LL", 1)], Mode.RUN, False, 1, 0),
        ([("LL", 2), ("RL", 4)], Mode.RUN, True, 0, 0),
        ([("CT", 4), ("LL", 2), ("LL", 3), ("RL", 4)], Mode.JUMP, True, 1, 3),
    ],
)
def test_the_rolls_after_a_move(slots, mode, entered, total_warfare, core):
    battle, mech = with_hits(*slots)
    found = mech.rolls_after(battle.rules, mode, entered=entered)
    assert len(found) == tw_or_core(total_warfare, core)


def test_a_run_makes_those_rolls():
    battle, mech = with_hits(("CT", 4), ("LL", 1))
    battle = walk_into(battle, mech, "0807", mode=Mode.RUN, rolled="piloting=12,12")
    assert numbers(battle, CheckKind.PILOTING) == tw_or_core([10], [8, 8])


def test_a_fall():
    battle, mech = bulwark("fall=4 fall-location=7,7 piloting=6", mass=55)
    mech.hit_slot("CT", 4)
    fall(battle, mech)
    face = tw_or_core("CTR", "CT")
    assert [(step.location, step.points) for step in steps(battle, Damaged)] == [
        (face, 5),
        (face, 1),
    ]
    found = mech.facing, numbers(battle, CheckKind.INJURY), mech.wounds
    assert found == tw_or_core(("south", [8], 1), ("north", [5], 0))


@pytest.mark.editions(CORE)
def test_a_1_is_a_fall_on_its_back_and_each_level_counts():
    battle, mech = bulwark("fall=1 fall-location=7")
    fall(battle, mech, ("a hazard", 3), levels=2)
    found = steps(battle, Located)[0].location, mech.facing, numbers(battle, CheckKind.INJURY)
    assert found == ("CTR", "north", [7])


def test_a_fall_into_water():
    battle, mech = bulwark()
    set_ground(battle, "0808", depth=1)
    fall(battle, mech, levels=3)
    assert steps(battle, Fell)[0].points == tw_or_core(7 + 5, 10)


def test_two_head_hits_in_a_phase():
    battle, mech = bulwark("consciousness=7,4")
    mech.wounds = 1
    hit(battle, mech, 1, "HD")
    hit(battle, mech, 1, "HD")
    assert numbers(battle, CheckKind.CONSCIOUSNESS) == tw_or_core([5, 7], [])
    make_rolls_owed(battle, mech)
    assert (numbers(battle, CheckKind.WOUNDS), mech.unconscious) == tw_or_core(
        ([], True), ([7], False)
    )


def test_a_wound_on_the_move_is_rolled_for_at_once():
    battle, mech = bulwark()
    set_terrain(battle, "rubble", "0807")
    walk_into(battle, mech, "0807", rolled="piloting=2,2 consciousness=2")
    assert (mech.unconscious, mech.phase.wounded) == (True, False)


def test_a_wound_from_heat_is_rolled_for_before_the_turn_ends():
    battle, mech = with_hits(("HD", 1))
    mech.heat = 10 + 15
    end_turn(battle, "consciousness=2")
    assert mech.unconscious


@pytest.mark.parametrize(
    ("heat", "total_warfare", "core"), [(9, 0, 0), (12, 0, 1), (19, 1, 1), (20, 1, 2), (26, 2, 2)]
)
def test_life_support(heat, total_warfare, core):
    battle, mech = with_hits(("HD", 1), rolled="shutdown=12")
    mech.heat = 10 + heat
    heat_phase(battle, mech)
    assert mech.wounds == tw_or_core(total_warfare, core)
