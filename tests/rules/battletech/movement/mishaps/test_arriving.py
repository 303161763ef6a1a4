import pytest

from rules.battletech.grid.hexes import Direction
from rules.battletech.movement.piloting import pilot
from rules.battletech.state.steps import CheckKind
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from tests.support.attacks import lost
from tests.support.battle import deploy, rolls
from tests.support.ground import JUMPER, by_edition, end_turn, ground, next_command, set_terrain
from tests.support.mishaps import build, numbers, where
from tests.support.movement import AHEAD, ATLAS, HOVER, PLATOON, TANK, go, placed, planned

pytestmark = pytest.mark.editions


@pytest.mark.parametrize(("design", "needed"), [(ATLAS, 6), (PLATOON, 6), (TANK, 7)])
@pytest.mark.parametrize("short", [0, 1])
def test_a_swamp_holds_a_unit_that_fails(design, needed, short):
    battle, unit = placed(design, f"piloting={needed - short}", "swamp")
    moved = go(battle, unit, "F2")
    assert (unit.stuck, moved.stopped, unit.prone) == (short, short, False)
    assert dict(unit.target_modifiers(battle.rules))["target stuck"] == -2 * short
    assert where(unit) == ["0807" if short else "0806"]


@pytest.mark.parametrize(
    ("design", "mode", "stuck"), [(HOVER, Mode.WALK, False), (JUMPER, Mode.JUMP, True)]
)
def test_a_hovercraft_never_sticks_and_a_mech_that_jumps_in_always_does(design, mode, stuck):
    battle, unit = placed(design, ahead="swamp")
    go(battle, unit, "F", mode)
    assert (unit.stuck, rolls(battle, "piloting")) == (stuck, [])


def bogged():
    battle, atlas = placed(rolled="piloting=2", ahead="swamp")
    go(battle, atlas, "F")
    return battle, atlas


def test_it_has_one_try_in_each_later_turn():
    battle, atlas = bogged()
    for roll in (5, 6):
        with pytest.raises(Refusal, match="stuck"):
            planned(battle, atlas, "F")
        battle = next_command(end_turn(battle), f"piloting={roll}")
        moved = go(battle, atlas, "F")
        assert (moved.mp, atlas.stuck) == ((0, True) if roll == 5 else (1, False))


def test_standing_up_is_no_second_try():
    battle, atlas = bogged()
    atlas.prone = True
    go(battle, atlas)
    assert (atlas.prone, atlas.stuck) == (False, True)


def test_a_piloting_roll_pulls_it_free_as_well():
    battle, atlas = bogged()
    battle = next_command(end_turn(battle), "piloting=7")
    assert pilot(battle, atlas, modifier=1)
    assert (numbers(battle, CheckKind.PULLING_FREE), atlas.stuck) == ([7], False)


@pytest.mark.parametrize("terrain", ["rubble", "deep-water"])
def test_a_jump_into_rubble_or_water_may_end_in_a_fall(terrain):
    battle, jenner = placed(JUMPER, "piloting=4", terrain)
    go(battle, jenner, "F", Mode.JUMP)
    assert (jenner.hex, jenner.prone) == (AHEAD, True)


@pytest.mark.parametrize(("roll", "damage"), [(6, {}), (5, {"RT": 4})])
def test_a_wall_hurts_a_mech_that_fails_and_suffers_either_way(roll, damage):
    battle, atlas = placed(rolled=f"piloting={roll}")
    build(battle, AHEAD)
    moved = go(battle, atlas, "F")
    assert (lost(atlas), ground(battle, "0807").cf) == (damage, 30)
    assert (atlas.prone, moved.stopped) == (False, False)


def test_backing_through_a_wall_hurts_the_rear():
    battle, tank = placed(TANK, "piloting=2 location=7", facing=Direction.SOUTH)
    build(battle, AHEAD)
    go(battle, tank, "B")
    assert lost(tank) == {"rear": 4}


def test_speed_counts_and_the_master_rules_roll_on_leaving():
    battle, jenner = placed(JUMPER, "piloting=12,12")
    build(battle, "0805", type="heavy", cf=90)
    go(battle, jenner, "F4")
    assert numbers(battle, CheckKind.BREAKING_IN) == [5 + 2 + 1]
    assert numbers(battle, CheckKind.BREAKING_OUT) == by_edition([5 + 2 + 1], [])
    assert ground(battle, "0805").cf == by_edition(82, 86)


def test_a_wall_within_one_building_is_rolled_for_once():
    battle, jenner = placed(JUMPER)
    build(battle, "0807", exits=(Direction.NORTH,))
    build(battle, "0806", exits=(Direction.SOUTH,))
    go(battle, jenner, "F2")
    assert (numbers(battle, CheckKind.BREAKING_IN), numbers(battle, CheckKind.BREAKING_OUT)) == (
        [6, 6],
        [],
    )


def test_infantry_walk_in_unharmed():
    battle, platoon = placed(PLATOON)
    build(battle, AHEAD)
    go(battle, platoon, "F")
    assert (rolls(battle, "piloting"), ground(battle, "0807").cf) == ([], 40)


def test_a_building_that_falls_on_a_unit_ends_its_move():
    battle, atlas = placed()
    build(battle, AHEAD, cf=10)
    moved = go(battle, atlas, "F2")
    assert (atlas.hex, moved.stopped, ground(battle, "0807").building) == (AHEAD, True, None)


@pytest.mark.parametrize(("cf", "story", "prone"), [(35, 2, False), (34, 0, True)])
def test_a_jump_lands_on_the_roof_if_it_bears_the_weight(cf, story, prone):
    battle, jenner = placed(JUMPER)
    build(battle, AHEAD, height=2, cf=cf)
    go(battle, jenner, "F", Mode.JUMP)
    assert (jenner.story, jenner.prone) == (story, prone)


def test_a_fall_in_a_friends_hex_pushes_the_friend_on():
    battle, atlas = placed(rolled="piloting=2,12,12")
    set_terrain(battle, "rubble", AHEAD)
    friend = deploy(battle, ATLAS, "0807")
    go(battle, atlas, "F2")
    assert where(atlas, friend) == ["0807", "0806"]
