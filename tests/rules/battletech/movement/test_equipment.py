"""What myomer, armor, jets, wings and hulls do to a move."""

import pytest

from rules.battletech.damage.by_kind.vehicle import immobilize
from rules.battletech.damage.heat import heat_to_come
from rules.battletech.damage.piloting_rolls import piloting_number
from rules.battletech.grid.hexes import Hex
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.ways.reach import reach_of
from rules.battletech.state.steps import CheckKind
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from tests.support.attacks import break_slot
from tests.support.battle import rolls
from tests.support.ground import set_ground
from tests.support.mishaps import numbers
from tests.support.movement import AHEAD, START, drafted, go, placed, planned
from tests.support.unit_files import blk, mtf

pytestmark = pytest.mark.editions

WING = ["Partial Wing"] * 3


def speeds(battle, unit):
    rules = battle.rules
    return unit.walking_mp(rules), unit.running_mp(rules), unit.jumping_mp(rules)


def heat_made(battle, mech):
    return heat_to_come(battle, mech, 100) - 100 + mech.cooling


def winged(mass=50):
    return mtf(mass=mass, jump_mp=4, slots={"LT": WING + ["Jump Jet"] * 4, "RT": WING})


@pytest.mark.parametrize(("heat", "mp"), [(0, (4, 6)), (8, (3, 5)), (9, (5, 8)), (10, (4, 6))])
def test_triple_strength_myomer_works_when_hot(heat, mp):
    battle, mech = placed(mtf(myomer="Triple-Strength"), heat=heat)
    assert speeds(battle, mech)[:2] == mp


def test_it_adds_nothing_once_a_leg_is_gone():
    battle, quad = placed(mtf(myomer="Triple-Strength", config="Quad"), heat=9)
    quad.structure["RLL"] = 0
    assert quad.walking_mp(battle.rules) == 2


@pytest.mark.parametrize(
    ("design", "expected"),
    [
        (mtf(armor_type="Hardened"), (4, 5, 0)),
        (mtf(myomer="Industrial Triple-Strength"), (4, 6, 0)),
        (winged(55), (4, 6, 6)),
        (winged(60), (4, 6, 5)),
        (mtf(slots={"LT": WING, "RT": WING}), (4, 6, 0)),
        (mtf(jump_mp=4, slots={"LA": ["ISSmallShield"]}), (4, 6, 4)),
        (mtf(jump_mp=4, slots={"LA": ["ISMediumShield"], "RA": ["ISMediumShield"]}), (2, 3, 2)),
        (mtf(jump_mp=4, slots={"LA": ["ISLargeShield"]}), (3, 5, 0)),
    ],
)
def test_mp(design, expected):
    assert speeds(*placed(design)) == expected


def test_a_wing_cools_and_its_hexes_make_no_heat():
    battle, mech = placed(winged())
    go(battle, mech, "0802", Mode.JUMP)
    assert heat_made(battle, mech) == 4 - 3


def test_each_hit_on_a_wing_costs_a_hex():
    battle, mech = placed(winged())
    break_slot(mech, "RT", "Wing")
    assert mech.jumping_mp(battle.rules) == 5
    mech.structure["RT"] = 0
    assert (mech.jumping_mp(battle.rules), heat_made(battle, mech)) == (4, 0)


@pytest.mark.parametrize(("to", "heat"), [("0807", 3), ("0802", 3), ("0801", 4)])
def test_improved_jets_make_half_the_heat(to, heat):
    jets = ["Improved Jump Jet"] * 2
    battle, mech = placed(mtf(jump_mp=7, slots={"LT": jets * 4, "RT": jets * 3}))
    go(battle, mech, to, Mode.JUMP)
    assert heat_made(battle, mech) == heat
    mech.hit_slot("LT", 1)
    mech.hit_slot("LT", 2)
    assert mech.jumping_mp(battle.rules) == 6


def test_prototype_jets_need_a_roll_to_land():
    battle, mech = placed(mtf(jump_mp=2, slots={"LT": ["ISPrototypeJumpJet"] * 2}), "piloting=7")
    go(battle, mech, "0806", Mode.JUMP)
    assert (numbers(battle, CheckKind.PILOTING), mech.prone) == ([8], True)


def test_aes_steadies_a_mech_only_from_every_leg():
    battle, mech = placed(mtf(slots={"LL": ["ISAES"], "RL": ["ISAES"]}))
    assert piloting_number(battle, mech).value == 3
    break_slot(mech, "LL", "Enhancement")
    assert piloting_number(battle, mech).value == 5


def test_umus_carry_a_mech_through_deep_water_alone():
    battle, mech = placed(mtf(slots={"LT": ["ISUMU"] * 4}))
    for row, depth in ((8, 2), (7, 6), (6, 2), (5, 1), (4, 2)):
        set_ground(battle, Hex(8, row), depth=depth)
    assert set(reach_of(Mover(battle, mech), Mode.JUMP).hexes) == {AHEAD, Hex(8, 6)}
    with pytest.raises(Refusal):
        planned(battle, mech, "0804", Mode.JUMP)
    moved = go(battle, mech, "0806", Mode.JUMP)
    assert (moved.mp, rolls(battle, "piloting"), heat_made(battle, mech)) == (2, [], 1 - 6)


def test_umus_do_nothing_on_land():
    battle, mech = placed(mtf(slots={"LT": ["ISUMU"] * 4}))
    assert drafted(battle, mech, "0807", Mode.JUMP).barred


@pytest.mark.parametrize(
    ("design", "mp"),
    [
        (blk(equipment={"Body": ["Amphibious Chassis"]}), 2),
        (blk(equipment={"Body": ["Limited Amphibious Chassis"]}), 3),
        (blk("BattleArmor", motion_type="UMU"), 1),
    ],
)
def test_what_crosses_water_by_its_equipment(design, mp):
    battle, unit = placed(design)
    set_ground(battle, AHEAD, depth=4)
    assert reach_of(Mover(battle, unit)).hexes[AHEAD].mp == mp
    assert (go(battle, unit, "F").mp, unit.hex, unit.destroyed) == (mp, AHEAD, False)


@pytest.mark.parametrize("hull", [[], ["Flotation Hull"]])
def test_a_flotation_hull_keeps_a_stalled_hovercraft_afloat(hull):
    battle, craft = placed(blk(motion_type="Hover", equipment={"Body": hull}))
    set_ground(battle, START, depth=2)
    immobilize(battle, craft)
    assert craft.destroyed == (not hull)


def test_a_vtol_lands_on_water_with_a_flotation_hull():
    battle, vtol = placed(blk("VTOL", equipment={"Body": ["Flotation Hull"]}), elevation=1)
    set_ground(battle, START, depth=2)
    go(battle, vtol, elevation=0)
    assert (vtol.elevation, vtol.destroyed) == (0, False)
