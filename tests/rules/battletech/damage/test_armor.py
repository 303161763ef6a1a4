"""Special armor and structure, on the Bulwark's left torso (16 armor, 12 structure)."""

import pytest

from rules.battletech.damage.blow import Harm
from rules.battletech.damage.heat import heat_to_come
from rules.battletech.damage.piloting_rolls import fall
from rules.battletech.damage.steps import CriticalCheck, MotiveRolled, SystemRolled
from rules.battletech.design.traits import Trait
from rules.battletech.editing.by_hand import repair
from rules.battletech.editing.corrections import correct
from rules.battletech.forces.recruits import LastingDamage
from rules.battletech.forces.soundness import damage_faults
from rules.battletech.units.causes import HeatSource
from tests.support.artillery import fire
from tests.support.battle import battle_with, hit, steps
from tests.support.builds import built_with, bulwark, piloting_modifier, through_armor
from tests.support.ground import by_edition, end_turn
from tests.support.unit_files import blk

pytestmark = pytest.mark.editions

ARMORS = [
    *("Hardened", "Ferro-Lamellor", "Reactive", "Reflective", "Ballistic-Reinforced"),
    *("Impact-Resistant", "Anti-Penetrative Ablation", "Heat-Dissipating", "Commercial"),
]


def modifiers(battle):
    return [check.modifier for check in steps(battle, CriticalCheck) + steps(battle, SystemRolled)]


def test_the_figures_name_only_kinds_of_harm(battle):
    armors = battle.rules.damage.armor.values()
    named = {harm for each in armors for harm in (*each.takes, *each.rounds_up, *each.brittle_to)}
    assert named <= {*Harm, "any"}


@pytest.mark.parametrize(
    ("armor", "harm", "points", "lost", "lost_in_core"),
    [
        ("Standard", Harm.ENERGY, 5, 5, 5),
        ("Ferro-Lamellor", Harm.OTHER, 9, 7, 7),
        ("Ferro-Lamellor", Harm.MISSILE, 1, 0, 0),
        ("Reactive", Harm.MISSILE, 5, 2, 3),
        ("Reactive", Harm.ARTILLERY, 1, 1, 1),
        ("Reactive", Harm.BALLISTIC, 5, 5, 5),
        ("Reflective", Harm.ENERGY, 5, 2, 3),
        ("Reflective", Harm.PHYSICAL, 5, 10, 10),
        ("Reflective", Harm.ARTILLERY, 5, 10, 10),
        ("Reflective", Harm.MISSILE, 5, 5, 5),
        ("Ballistic-Reinforced", Harm.BALLISTIC, 15, 7, 7),
        ("Ballistic-Reinforced", Harm.MISSILE, 1, 1, 1),
        ("Ballistic-Reinforced", Harm.ENERGY, 5, 5, 5),
        ("Impact-Resistant", Harm.PHYSICAL, 10, 7, 7),
        ("Impact-Resistant", Harm.FALL, 5, 4, 2),
    ],
)
def test_what_a_hit_costs(armor, harm, points, lost, lost_in_core):
    battle, mech = bulwark(armor_type=armor)
    hit(battle, mech, points, "LT", harm=harm)
    assert 16 - mech.armor["LT"] == by_edition(lost, lost, lost_in_core)


def test_armor_that_is_gone_lessens_nothing():
    battle, mech = bulwark(armor_type="Reflective", armor={"LT": 0})
    hit(battle, mech, 8, "LT", harm=Harm.ENERGY)
    assert mech.structure["LT"] == 4


def test_the_structure_behind_reflective_armor_takes_no_double():
    battle, mech = bulwark(armor_type="Reflective", armor={"LT": 5})
    hit(battle, mech, 10, "LT", harm=Harm.PHYSICAL)
    assert (mech.armor["LT"], mech.structure["LT"], mech.phase.damage) == (0, 5, 10)


def test_a_fall_costs_reflective_armor_double():
    battle, mech = bulwark("fall=2 fall-location=7", armor_type="Reflective")
    fall(battle, mech)
    assert sum(mech.design.armor.values()) - sum(mech.armor.values()) == 10


def test_hardened_armor_keeps_half_points_and_counts_whole_ones():
    battle, mech = bulwark(armor_type="Hardened")
    found = []
    for points in (5, 5, 21, 4):
        hit(battle, mech, points, "LT")
        found.append((mech.armor["LT"], mech.chipped_armor.copy(), mech.structure["LT"]))
    assert found == [(14, ["LT"], 12), (11, [], 12), (1, ["LT"], 12), (0, [], 9)]
    assert (mech.phase.damage, piloting_modifier(battle, mech)) == (19, 1)


def test_a_half_point_is_lasting_damage_that_can_be_edited_and_repaired():
    battle, mech = bulwark(armor_type="Hardened")
    hit(battle, mech, 1, "LT")
    correct(battle, mech, {"half point gone, armor LTR": "yes"})
    assert LastingDamage.of(mech).chipped_armor == ["LT", "LTR"]
    repair(battle, mech, "LT")
    assert mech.chipped_armor == []
    assert any(damage_faults(LastingDamage(chipped_armor=["nose"]), mech.design))


@pytest.mark.parametrize(("points", "expected"), [(5, [-2]), (41, [0, 0])])
def test_checks_through_hardened_armor(points, expected):
    battle, mech = bulwark("location=2", armor_type="Hardened")
    hit(battle, mech, points)
    assert modifiers(battle) == expected


@pytest.mark.parametrize(("rolled", "location"), [("", "HD"), ("location=2", None)])
def test_a_hit_that_comes_to_nothing_neither_wounds_nor_checks(rolled, location):
    battle, mech = bulwark(rolled, armor_type="Ferro-Lamellor")
    hit(battle, mech, 1, location)
    assert (mech.wounds, modifiers(battle)) == (0, [])


@pytest.mark.parametrize(
    ("armor", "older", "core"),
    [
        ("Standard", (10, [-2]), (10, [-2])),
        ("Hardened", (10, []), (10, [])),
        ("Ferro-Lamellor", (10, []), (8, [-2])),
        ("Reactive", (10, []), (10, [-2])),
        ("Reflective", (10, [0]), (10, [-2])),
        ("Anti-Penetrative Ablation", (10, []), (10, [])),
        ("Impact-Resistant", (10, [-1]), (10, [-2])),
    ],
)
def test_an_armor_piercing_round(armor, older, core):
    battle, mech = bulwark(armor_type=armor)
    hit(battle, mech, 10, "LT", harm=Harm.BALLISTIC, pierces=-2)
    assert (16 - mech.armor["LT"], modifiers(battle)) == by_edition(older, older, core)


@pytest.mark.parametrize(("harm", "expected"), [(Harm.BALLISTIC, [0]), (Harm.OTHER, [-1, 0])])
def test_only_a_round_loses_its_own_check_by_reaching_the_structure(harm, expected):
    battle, mech = bulwark()
    hit(battle, mech, 17, "LT", harm=harm, pierces=-1)
    assert modifiers(battle) == expected


def test_ablative_armor_and_a_location_roll_of_2():
    battle, mech = bulwark("location=2", armor_type="Anti-Penetrative Ablation")
    hit(battle, mech, 5)
    assert modifiers(battle) == by_edition([0], [0], [])


@pytest.mark.parametrize(("points", "checks"), [(5, []), (6, [0])])
def test_a_hit_over_its_barrier_goes_through_commercial_armor(points, checks):
    battle, mech = bulwark(armor_type="Commercial")
    hit(battle, mech, points, "LT")
    assert modifiers(battle) == checks


def test_heat_dissipating_armor():
    battle, mech = bulwark(armor_type="Heat-Dissipating")
    mech.heat, mech.burns = 10, [6]
    mech.turn.add_heat(HeatSource.ENEMY_FIRE, 3)
    forecast = heat_to_come(battle, mech)
    end_turn(battle)
    assert mech.heat == forecast == by_edition(4, 4, 0)


@pytest.mark.parametrize(("roll", "left"), [(3, (16, 4, 11)), (2, (0, 0, 10))])
def test_a_hit_on_a_slot_of_reactive_armor(roll, left):
    slots = {"LT": ["Reactive Armor", "Flamer"]}
    battle, mech = bulwark(
        f"critical=8 slot=1 explosion={roll}", armor_type="Reactive", slots=slots
    )
    through_armor(battle, mech, "LT")
    assert (mech.armor["LT"], mech.armor["LTR"], mech.structure["LT"]) == left
    assert mech.criticals == ["Flamer"]


@pytest.mark.parametrize(
    ("structure", "points", "left", "chipped", "center", "checks"),
    [
        ("Reinforced", 5, 10, ["LT"], 20, [-1]),
        ("Reinforced", 26, 0, [], 18, []),
        ("Composite", 5, 2, [], 20, [0]),
        ("Composite", 10, 0, [], 16, []),
        ("Industrial", 5, 7, [], 20, [2]),
    ],
)
def test_structure(structure, points, left, chipped, center, checks):
    battle, mech = bulwark(structure=structure, armor={"LT": 0})
    hit(battle, mech, points, "LT")
    assert (mech.structure["LT"], mech.chipped_structure, mech.armor["CT"]) == (
        left,
        chipped,
        center,
    )
    assert modifiers(battle) == checks


def test_an_industrial_mech_can_take_four_hits_from_one_check():
    battle, mech = bulwark("critical=12", structure="Industrial", slots={"LT": ["Heat Sink"] * 5})
    through_armor(battle, mech, "LT")
    assert len(mech.criticals) == 4


@pytest.mark.parametrize(
    ("kind", "place"), [("Tank", "front"), ("Aero", "nose"), ("BattleArmor", "1")]
)
@pytest.mark.parametrize(
    ("trait", "harm"), [(Trait.REFLECTIVE_ARMOR, Harm.ENERGY), (Trait.REACTIVE_ARMOR, Harm.MISSILE)]
)
def test_other_units_halve_too(battle, kind, place, trait, harm):
    unit = built_with(battle, blk(kind), trait)
    hit(battle, unit, 6, place, harm=harm)
    assert unit.design.armor[place] - unit.armor[place] == 3


def test_a_suit_of_reflective_armor_is_not_brittle(battle):
    squad = built_with(battle, blk("BattleArmor"), Trait.REFLECTIVE_ARMOR)
    hit(battle, squad, 3, "1", harm=Harm.ARTILLERY)
    assert squad.armor["1"] == 4


def test_a_hardened_tank():
    battle = battle_with("location=2")
    tank = built_with(battle, blk(), Trait.HARDENED_ARMOR)
    hit(battle, tank, 9)
    assert (tank.armor["front"], tank.chipped_armor, modifiers(battle)) == (26, ["front"], [-2])
    assert sum(value for _, value in tank.driving_modifiers(battle.rules)) == 1


@pytest.mark.editions(since="total-warfare")
def test_an_armored_motive_system():
    battle = battle_with("location=3 motive=9")
    tank = built_with(battle, blk(), Trait.ARMORED_MOTIVE_SYSTEM)
    hit(battle, tank, 1)
    assert (steps(battle, MotiveRolled)[0].modifier, tank.mp_lost) == (-2, 0)


@pytest.mark.parametrize(
    "build",
    [
        *({"armor_type": armor} for armor in ARMORS),
        *({"structure": kind} for kind in ("Reinforced", "Composite", "Industrial")),
        {"cockpit": "Primitive Cockpit"},
    ],
    ids=str,
)
@pytest.mark.parametrize(
    ("roll", "armor", "internal", "checks"),
    [(2, 0, 0, 0), (4, 2, 0, 0), (8, 1, 5, 1), (12, 1, 10, 2)],
)
def test_apfs_does_just_what_its_text_says_to_any_build(build, roll, armor, internal, checks):
    battle, mech = bulwark(**build)
    battle = fire(
        battle, "Sniper", "apfs", target=mech, rolled=f"to-hit=12 location=7 apfs={roll}", range=10
    )
    assert (20 - mech.armor["CT"], 16 - mech.structure["CT"]) == (armor, internal)
    assert (modifiers(battle), mech.chipped_armor, mech.chipped_structure) == ([0] * checks, [], [])
