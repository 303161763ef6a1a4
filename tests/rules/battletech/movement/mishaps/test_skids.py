import pytest

from rules.battletech.damage.steps import Fell, MotiveRolled
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.ground import Terrain
from rules.battletech.mines.minefields import lay
from rules.battletech.movement.mishaps.steps import Collided
from rules.battletech.state.passengers import seat
from rules.battletech.state.steps import CheckKind
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.this_turn import Mode
from rules.report import Caution
from tests.support.battle import battle_with, deploy, rolls, steps
from tests.support.ground import JUMPER, by_edition, end_turn, ground, set_ground, set_terrain
from tests.support.mishaps import blows_on, build, falls_of, numbers, pave, where
from tests.support.movement import ATLAS, HOVER, PLATOON, TANK, VTOL, go

pytestmark = pytest.mark.editions

CORNER = "F5 R F"  # from 0815 it turns in 0810, and a skid of 3 hexes ends in 0807


def street(design=JUMPER, rolled="piloting=2", level=0, **particulars):
    """The Jenner weighs 35 tons, and the Manticore 60."""
    battle = battle_with(rolled)
    pave(battle, *range(1, 16), level=level)
    set_ground(battle, "0910", level=level)
    return battle, deploy(battle, design, "0815", **particulars)


def run(battle, unit, path=CORNER):
    return go(battle, unit, path, Mode.RUN)


@pytest.mark.editions("master-rules", "total-warfare")
def test_a_mech_falls_and_slides_half_as_far_as_it_ran():
    battle, jenner = street()
    moved = run(battle, jenner)
    assert (where(jenner), jenner.prone, moved.stopped) == (["0807"], True, True)
    assert (falls_of(battle, jenner), blows_on(battle, jenner)) == ([(0, 4)], [2 * 3])
    assert numbers(battle, CheckKind.SKID) == [5 + 1]


def test_a_roll_that_passes_takes_the_corner():
    battle, jenner = street(rolled="piloting=6")
    moved = run(battle, jenner)
    assert (where(jenner), moved.stopped, jenner.turn.skidded) == (["0910"], False, False)


def test_a_skid_counts_for_and_against_it_until_the_turn_ends():
    battle, tank = street(TANK)
    run(battle, tank)
    assert dict(tank.target_modifiers(battle.rules))["target skidded"] == 2
    assert dict(tank.movement_modifiers(battle.rules)) == {"ran": 2, "skidded": by_edition(0, 1)}
    assert len(steps(battle, MotiveRolled)) == by_edition(0, 1)
    end_turn(battle)
    assert dict(tank.target_modifiers(battle.rules))["target skidded"] == 0


@pytest.mark.editions("master-rules", "total-warfare")
def test_a_move_in_parts_skids_as_a_whole_one_does():
    battle, jenner = street()
    for part in ("F5", "R", "F"):
        run(battle, jenner, part)
    assert where(jenner) == ["0807"]


@pytest.mark.editions("master-rules", "total-warfare")
def test_a_turn_before_the_first_hex_fells_a_mech_where_it_stands():
    battle, jenner = street()
    run(battle, jenner, "R F")
    assert (where(jenner), jenner.prone, numbers(battle, CheckKind.SKID)) == (["0815"], True, [4])


@pytest.mark.editions("master-rules", "total-warfare")
def test_moving_on_after_a_skid_bends_the_rules():
    battle, jenner = street(rolled="piloting=2,12,12")
    run(battle, jenner)
    assert steps(battle, Caution) == []
    go(battle, jenner, "", Mode.RUN)
    assert (len(steps(battle, Caution)), jenner.prone) == (1, False)


@pytest.mark.editions("master-rules", "total-warfare")
def test_terrain_shortens_a_skid_in_total_warfare():
    battle, jenner = street()
    set_terrain(battle, "heavy-woods", "0809")
    run(battle, jenner)
    assert where(jenner) == [by_edition("0807", "0809")]


def test_higher_ground_stops_it_short():
    battle, tank = street(TANK)
    set_ground(battle, "0808", level=1)
    run(battle, tank)
    assert (where(tank), blows_on(battle, tank), tank.immobilized) == (["0809"], [3], False)


def test_closed_terrain_stops_and_immobilizes_a_vehicle():
    battle, tank = street(TANK)
    set_terrain(battle, "heavy-woods", "0808")
    run(battle, tank)
    assert (where(tank), blows_on(battle, tank), tank.immobilized) == (["0809"], [12], True)


@pytest.mark.editions("master-rules", "total-warfare")
@pytest.mark.parametrize(
    ("design", "drop", "end", "falls"),
    [
        (TANK, 1, "0808", []),
        (TANK, 2, "0809", [2]),
        (JUMPER, 2, "0808", [0]),
        (JUMPER, 3, "0809", [0, 3]),
    ],
)
def test_a_drop_beyond_its_limit_is_a_fall(design, drop, end, falls):
    battle, unit = street(design, level=drop)
    pave(battle, 9, 8)
    run(battle, unit)
    assert (where(unit), [levels for levels, _ in falls_of(battle, unit)]) == ([end], falls)


@pytest.mark.editions("master-rules", "total-warfare")
@pytest.mark.parametrize(("design", "fate"), [(TANK, Fate(Loss.SUNK)), (JUMPER, None)])
def test_water_sinks_a_vehicle_and_stops_a_mech(design, fate):
    battle, unit = street(design)
    set_terrain(battle, "water", "0809", "0808")
    run(battle, unit)
    assert (where(unit), unit.fate) == (["0809"], fate)


@pytest.mark.editions("master-rules", "total-warfare")
def test_a_swamp_may_catch_it():
    battle, jenner = street(rolled="piloting=2,12,2")
    set_terrain(battle, "swamp", "0809")
    run(battle, jenner)
    assert (where(jenner), jenner.stuck) == (["0809"], True)


@pytest.mark.editions("master-rules", "total-warfare")
def test_it_slides_through_mines():
    battle, jenner = street(rolled="piloting=2 mine=2,2")
    for row in (9, 8):
        lay(battle, Hex(8, row), 10, None)
    run(battle, jenner)
    assert rolls(battle, "mine") == [2, 2]


@pytest.mark.editions("master-rules", "total-warfare")
@pytest.mark.parametrize(("cf", "left", "stopped"), [(40, 10, True), (30, 0, False)])
def test_a_building_is_charged_and_stops_it_if_it_stands(cf, left, stopped):
    battle, tank = street(TANK)
    build(battle, "0809", cf=cf)
    run(battle, tank)
    assert (ground(battle, "0809").cf, blows_on(battle, tank)) == (left, [cf // 10])
    assert (where(tank) == ["0810"]) == stopped


@pytest.mark.editions("master-rules", "total-warfare")
def test_it_charges_a_unit_in_its_way_and_drives_it_back():
    battle, tank = street(TANK, "piloting=2 to-hit=12")
    atlas = deploy(battle, ATLAS, "0809")
    atlas.turn.mode = Mode.WALK
    run(battle, tank)
    assert [step.check.needed.value for step in steps(battle, Collided)] == [5 + 2]
    assert (blows_on(battle, atlas), blows_on(battle, tank)) == ([30], [10])
    assert (where(tank, atlas), len(atlas.phase.owed)) == (["0809", "0808"], 1)


@pytest.mark.parametrize(("dodge", "swings"), [(5, 0), (4, 1)])
def test_a_unit_that_has_not_moved_may_dodge(dodge, swings):
    battle, tank = street(TANK, f"piloting=2,{dodge} to-hit=2")
    atlas = deploy(battle, ATLAS, "0809")
    run(battle, tank)
    assert (len(steps(battle, Collided)), atlas.prone) == (swings, False)
    assert where(tank, atlas) == ["0807", "0809"]


def test_it_slides_on_through_a_unit_that_it_destroys():
    battle, tank = street(TANK, "piloting=2 to-hit=12")
    victim = deploy(battle, HOVER, "0809", immobilized=True)
    victim.armor = dict.fromkeys(victim.armor, 0)
    run(battle, tank)
    assert (victim.destroyed, where(tank)) == (True, ["0807"])


@pytest.mark.editions("master-rules", "total-warfare")
def test_a_mech_that_comes_to_rest_in_a_mechs_hex_pushes_it_on():
    battle, jenner = street(rolled="piloting=2,12,12,12")
    atlas = deploy(battle, ATLAS, "0807")
    run(battle, jenner)
    assert where(jenner, atlas) == ["0807", "0806"]


def test_troops_get_out_of_the_way():
    battle, tank = street(TANK)
    platoon = deploy(battle, PLATOON, "0809")
    run(battle, tank)
    assert (where(tank, platoon), platoon.troopers) == (["0807", "0809"], 28)


def test_sliding_off_the_map_takes_it_and_its_passengers_out_of_play():
    battle, tank = street(TANK)
    tank.hex, platoon = Hex(8, 7), deploy(battle, PLATOON)
    seat(battle, platoon, tank)
    run(battle, tank)
    assert {(unit.hex, unit.fate) for unit in (tank, platoon)} == {(None, Fate(Loss.LEFT_THE_MAP))}


@pytest.mark.parametrize(
    ("path", "roll", "end"),
    [(CORNER, 5, "0910"), (CORNER, 3, "0808"), ("F2 R F", 2, "0812"), ("F R F", 2, "0914")],
)
def test_a_sideslip_goes_by_the_margin_and_less_far_than_it_had_flown(path, roll, end):
    battle, vtol = street(VTOL, f"piloting={roll}", elevation=3)
    run(battle, vtol, path)
    assert (where(vtol), vtol.elevation, vtol.turn.skidded) == ([end], 3, False)


def test_it_may_go_on_after_a_sideslip_with_no_second_roll():
    battle, vtol = street(VTOL, "piloting=4", elevation=3)
    run(battle, vtol)
    run(battle, vtol, "F")
    assert (where(vtol), rolls(battle, "piloting"), steps(battle, Caution)) == (["0909"], [4], [])


def test_a_vtol_that_slips_into_trees_crashes():
    battle, vtol = street(VTOL, elevation=2)
    set_ground(battle, "0808", surface=(Terrain.LIGHT_WOODS,))
    run(battle, vtol)
    assert (where(vtol), vtol.elevation) == (["0809"], 0)
    assert [step.crash for step in steps(battle, Fell)] == [True]


def test_a_hovercraft_skids_or_sideslips_by_edition():
    battle, pegasus = street(HOVER, "piloting=4")
    run(battle, pegasus)
    assert (where(pegasus), pegasus.turn.skidded) == by_edition((["0807"], True), (["0809"], False))
