"""Physical attacks across levels, water and walls, and where they leave the two units."""

import pytest

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import Bridge, Terrain
from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.melee.planning import plan
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from rules.report import Caution
from tests.support.attacks import ATLAS, duel, fight, lost, needed
from tests.support.battle import deploy, steps
from tests.support.ground import JUMPER, TANK, VTOL, by_edition, set_ground, set_terrain
from tests.support.mishaps import blows_on, build, falls_of, where
from tests.support.movement import go

pytestmark = pytest.mark.editions

DFA = "death-from-above"
AROUND = ["0828", "0929", "0930", "0830", "0730", "0729"]


def in_reach(battle, attacker, target, kind):
    """The location table, True for an attack that has none, or None."""
    order = MeleeOrder(attacker=attacker.id, target=target.id, kind=kind)
    attacker.turn.hexes = 1
    try:
        return plan(battle, order).table or True
    except Refusal:
        return None


@pytest.mark.parametrize(
    ("design", "prone", "level", "expected"),
    [
        (ATLAS, False, 2, [None, None, None, None, None]),
        (ATLAS, False, 1, ["kick", None, "kick", None, "normal"]),
        (ATLAS, False, 0, ["punch", "kick", "normal", True, "normal"]),
        (ATLAS, False, -1, [None, "punch", "punch", None, "normal"]),
        (ATLAS, False, -2, [None, None, None, None, None]),
        (ATLAS, True, 1, ["normal", None, "normal", None, "normal"]),
        (ATLAS, True, 0, [None, "normal", "normal", None, "normal"]),
        (TANK, False, 1, ["normal", None, "normal", None, "normal"]),
        (TANK, False, 0, [None, "normal", "normal", None, "normal"]),
        (TANK, False, -1, [None, None, None, None, None]),
    ],
)
def test_what_reaches_and_on_which_table(design, prone, level, expected):
    battle, atlas, target = duel(target=design, hexes=1)
    set_ground(battle, "0829", level=level)
    if prone:
        target.prone = True
    kinds = ("punch", "kick", "club", "push", "charge")
    assert [in_reach(battle, atlas, target, kind) for kind in kinds] == expected


def test_a_kick_from_the_bank_is_harder_and_strikes_high():
    battle, atlas, target = duel(hexes=1, rolled="to-hit=12 location=6")
    set_terrain(battle, "water", "0829")
    fight(battle, atlas, target, "kick")
    assert (needed(battle), set(lost(target))) == ([by_edition(3, 3, 4) + 1], {"HD"})


def test_the_table_may_overrule_the_levels():
    battle, atlas, target = duel(hexes=1)
    set_ground(battle, "0829", level=3)
    fight(battle, atlas, target, "kick", to_hit=2)
    assert lost(target) == {"RL": 20}


@pytest.mark.parametrize(("elevation", "expected"), [(1, "normal"), (2, None)])
def test_a_low_vtol_can_be_punched_and_never_charged(elevation, expected):
    battle, atlas, vtol = duel(target=VTOL, hexes=1)
    vtol.elevation = elevation
    assert [in_reach(battle, atlas, vtol, kind) for kind in ("punch", "charge")] == [expected, None]


@pytest.mark.parametrize(
    ("built", "joined", "expected"),
    [
        (["0829"], False, None),
        (["0830"], False, "kick"),
        (["0829", "0830"], False, None),
        (["0829", "0830"], True, "kick"),
    ],
)
def test_a_unit_indoors_is_struck_only_from_inside_the_same_building(built, joined, expected):
    battle, atlas, target = duel(hexes=1)
    build(battle, *built, height=2, exits=(Direction.NORTH, Direction.SOUTH) if joined else ())
    assert in_reach(battle, atlas, target, "kick") == expected


@pytest.mark.parametrize(
    ("terrain", "expected"), [("light-woods", "normal"), ("heavy-woods", None)]
)
def test_a_charge_needs_a_hex_that_it_could_enter(terrain, expected):
    battle, tank, target = duel(TANK, hexes=1)
    set_terrain(battle, terrain, "0829")
    assert in_reach(battle, tank, target, "charge") == expected


@pytest.mark.editions("master-rules", "total-warfare")
@pytest.mark.parametrize(
    ("right", "left", "end"), [(0, 0, "0930"), (-3, 0, "0730"), (3, 3, "0830"), (3, -3, "0730")]
)
def test_a_missed_charge_carries_on_to_the_safer_side(right, left, end):
    battle, atlas, target = duel(hexes=1, rolled="to-hit=2")
    set_ground(battle, "0930", level=right)
    set_ground(battle, "0730", level=left)
    fight(battle, atlas, target, "charge", hexes=3)
    assert (where(atlas, target), atlas.prone) == ([end, "0829"], (right, left) == (3, -3))


def pounce(rolled="to-hit=12", start=32, beside=0, level=0):
    """A Jenner, with 5 jumping MP, jumps from level 0 to 0830, next to an Atlas in 0829."""
    battle, jenner, target = duel(JUMPER, hexes=1, rolled=rolled)
    jenner.hex = Hex(8, start)
    set_ground(battle, "0830", level=beside)
    set_ground(battle, "0829", level=level)
    go(battle, jenner, "0830", Mode.JUMP)
    return battle, jenner, target


@pytest.mark.parametrize(("level", "expected"), [(-4, "punch"), (5, "punch"), (6, None)])
def test_death_from_above_is_one_jump_from_where_it_began(level, expected):
    battle, jenner, target = pounce(beside=4, level=level)
    assert in_reach(battle, jenner, target, DFA) == expected


@pytest.mark.parametrize(("start", "cautions"), [(34, 0), (35, 1)])
def test_it_needs_the_mp_to_get_there(start, cautions):
    battle, jenner, target = pounce(start=start)
    fight(battle, jenner, target, DFA)
    assert len(steps(battle, Caution)) == cautions


@pytest.mark.parametrize(
    ("closed", "end"), [([], "0828"), ([0], "0929"), ([0, 1, 2, 4, 5], "0830")]
)
def test_the_target_of_a_hit_must_leave_its_hex(closed, end):
    battle, jenner, target = pounce()
    set_ground(battle, *(AROUND[side] for side in closed), surface=(Terrain.IMPASSABLE,))
    fight(battle, jenner, target, DFA)
    assert (where(jenner, target), blows_on(battle, target)) == (["0829", end], [11])


def test_the_target_of_a_miss_steps_clear_and_the_attacker_falls_in_its_place():
    battle, jenner, target = pounce("to-hit=2")
    deploy(battle, ATLAS, "0828")
    set_ground(battle, "0929", level=-2)
    fight(battle, jenner, target, DFA)
    assert (where(jenner, target), falls_of(battle, jenner)) == (["0829", "0729"], [(2, 12)])
    assert (lost(target), target.phase.owed) == ({}, [])


def test_a_target_that_cannot_step_clear_stays():
    battle, jenner, target = pounce("to-hit=2")
    set_ground(battle, *AROUND, level=3)
    fight(battle, jenner, target, DFA)
    assert (where(jenner, target), jenner.prone) == (["0830", "0829"], True)


def test_a_stuck_mech_pushes_without_following_and_cannot_charge():
    battle, atlas, target = duel(hexes=1)
    atlas.stuck_on = battle.turn
    assert in_reach(battle, atlas, target, "charge") is None
    fight(battle, atlas, target, "push")
    assert where(atlas, target) == ["0830", "0828"]


def test_a_missed_charge_does_not_drive_a_tank_into_the_river():
    battle, tank, target = duel(TANK, hexes=1, rolled="to-hit=2")
    set_terrain(battle, "water", "0930", "0730")
    fight(battle, tank, target, "charge", hexes=3)
    assert (where(tank), tank.destroyed) == (["0830"], False)


def test_a_bridge_shelters_from_above():
    battle, jenner, target = pounce()
    set_ground(battle, "0829", bridge=Bridge(deck=2, cf=90))
    target.under_bridge = True
    assert in_reach(battle, jenner, target, DFA) is None
