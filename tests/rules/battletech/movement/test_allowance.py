import pytest

from rules.audience import BYSTANDER
from rules.battletech.design.designs import Part
from rules.battletech.grid.hexes import Direction
from rules.battletech.movement.allowance import Rule
from rules.battletech.movement.mover import stranded_by
from rules.battletech.units.this_turn import Mode
from rules.records import ONLY
from rules.refusal import Refusal
from rules.report import Caution
from rules.seats import STATUS, GameStatus
from tests.support.battle import deploy, steps
from tests.support.ground import BLUE, RED, next_command, seat
from tests.support.movement import (
    ATLAS,
    GRIFFIN,
    HOVER,
    NORTH_SOUTH,
    PLATOON,
    TANK,
    VTOL,
    bridge,
    drafted,
    go,
    house,
    land,
    on_a_strip,
    planned,
)

pytestmark = pytest.mark.editions

CLEAR, ROAD, WATER = land(), land(road=NORTH_SOUTH), land(depth=1)
WALK, RUN = Mode.WALK, Mode.RUN


def verdict(battle, unit, path, mode=None, **ending):
    plan = drafted(battle, unit, path, mode, **ending)
    assert not plan.barred
    return plan.order.mode, [breach.rule for breach in plan.breaches]


@pytest.mark.editions("master-rules", "total-warfare")
@pytest.mark.parametrize(
    ("design", "grounds", "path", "mode", "broken"),
    [
        (ATLAS, [], "F3", WALK, []),
        (ATLAS, [], "F4 R", RUN, []),
        (ATLAS, [], "F6", RUN, [Rule.MP]),
        (ATLAS, [], "F2 B", WALK, []),
        (ATLAS, [], "F3 B", RUN, [Rule.BACKING_IN_A_RUN]),
        (ATLAS, [CLEAR, CLEAR, WATER], "F2", RUN, [Rule.RUNNING_INTO_WATER]),
        (ATLAS, [WATER], "F3", RUN, []),
        (ATLAS, [CLEAR, bridge()], "F5", RUN, []),
        (HOVER, [CLEAR, WATER], "F7 R3", RUN, []),
        (PLATOON, [], "R3 F", WALK, []),
        (PLATOON, [], "F2", WALK, [Rule.MP]),
    ],
)
def test_the_slowest_gait_that_allows_a_path(design, grounds, path, mode, broken):
    assert verdict(*on_a_strip(design, *grounds), path) == (mode, broken)


@pytest.mark.parametrize(
    ("design", "there", "path", "broken"),
    [
        (ATLAS, land(depth=2), "F", []),
        (ATLAS, land("heavy-jungle", level=2), "F", []),
        (ATLAS, land("heavy-jungle", level=2), "F R", [Rule.MP]),
        (ATLAS, land("heavy-jungle", level=2), "R L F", [Rule.MP]),
        (PLATOON, land("heavy-woods"), "R L F", []),
    ],
)
def test_the_minimum_move_is_a_run(design, there, path, broken):
    assert verdict(*on_a_strip(design, CLEAR, there), path) == (RUN, broken)


def test_a_step_back_is_no_minimum_move():
    battle, atlas = on_a_strip(ATLAS, CLEAR, land("heavy-jungle"), facing=Direction.SOUTH)
    assert verdict(battle, atlas, "B") == (RUN, [Rule.BACKING_IN_A_RUN])


def test_no_minimum_move_after_other_steps_or_with_no_mp():
    battle, atlas = on_a_strip(ATLAS, CLEAR, CLEAR, land("heavy-jungle", level=2))
    go(battle, atlas, "F")
    assert verdict(battle, atlas, "F") == (RUN, [Rule.MP])
    assert verdict(*on_a_strip(ATLAS, heat=15), "F") == (WALK, [Rule.MP])


def test_a_mech_with_one_mp_may_try_to_stand_and_no_more():
    battle, atlas = on_a_strip(ATLAS, prone=True)
    atlas.structure = atlas.structure | {"LL": 0}
    assert verdict(battle, atlas, "") == (RUN, [])
    assert verdict(battle, atlas, "F")[1] == [Rule.MP]


def test_without_its_gyro_a_mech_turns_one_hexside():
    battle, atlas = on_a_strip(ATLAS, prone=True)
    for slot in (4, 5):
        atlas.hit_slot("CT", slot)
    assert atlas.hits(Part.GYRO) == 2
    assert [verdict(battle, atlas, path)[1] for path in ("R", "R2")] == [[], [Rule.MP]]


@pytest.mark.parametrize(
    ("design", "grounds", "path", "outcome"),
    [
        (TANK, [ROAD] * 8, "F5", (WALK, [])),
        (TANK, [ROAD] * 8, "F6 R", (RUN, [])),
        (TANK, [ROAD] * 8, "F7 R", (RUN, [Rule.MP])),
        (TANK, [CLEAR, *[ROAD] * 7], "F5", (RUN, [])),
        (TANK, [], "R3 L2", (RUN, [])),
        (HOVER, [ROAD] * 8, "F7 R2", (WALK, [])),
        (ATLAS, [ROAD] * 8, "F4", (RUN, [])),
    ],
)
def test_a_vehicle_gains_one_mp_on_a_road(design, grounds, path, outcome):
    assert verdict(*on_a_strip(design, *grounds), path) == outcome


def test_mp_that_are_spent_count_and_a_jump_is_a_whole_move():
    battle, griffin = on_a_strip(GRIFFIN)
    go(battle, griffin, "F3")
    assert verdict(battle, griffin, "F2") == (WALK, [])
    assert verdict(battle, griffin, "F3") == (RUN, [])
    assert verdict(battle, griffin, "F", Mode.JUMP) == (Mode.JUMP, [Rule.ONE_GAIT])
    go(battle, griffin, "R3")
    go(battle, griffin, "", RUN, facing=griffin.facing.turned(1))
    assert verdict(battle, griffin, "B", WALK) == (RUN, [Rule.BACKING_IN_A_RUN])


def test_a_prone_mech_stands_before_it_travels_even_to_end_prone():
    plan = drafted(*on_a_strip(GRIFFIN, prone=True), "R2 F", prone=True)
    assert ([step.mp for step in plan.steps], plan.mp, plan.end.prone) == ([2, 1], 4, True)


def test_an_order_says_where_in_its_last_hex_it_ends():
    assert drafted(*on_a_strip(ATLAS, CLEAR, house(2)), "F", story=2).end.story == 2
    assert drafted(*on_a_strip(ATLAS, CLEAR, house(2)), "roof F").end.story == 2
    assert drafted(*on_a_strip(PLATOON, CLEAR, house(3)), "F U", story=3).mp == 4
    assert drafted(*on_a_strip(ATLAS, CLEAR, bridge(1)), "F", under_bridge=True).end.under_bridge
    assert drafted(*on_a_strip(ATLAS), "F", under_bridge=True).barred


@pytest.mark.parametrize(
    ("design", "others", "team", "path", "broken"),
    [
        (ATLAS, [ATLAS], "red", "F2", []),
        (ATLAS, [ATLAS], "red", "F", [Rule.STACKING]),
        (ATLAS, [ATLAS], "blue", "F2", [Rule.PASSING]),
        (ATLAS, [ATLAS], "blue", "F", [Rule.STACKING]),
        (ATLAS, [TANK], "blue", "F R", []),
        (ATLAS, [TANK], "blue", "F2", [Rule.PASSING]),
        (ATLAS, [PLATOON], "blue", "F2", []),
        (TANK, [PLATOON], "blue", "F2", [Rule.PASSING]),
        (TANK, [TANK], "red", "F", []),
        (TANK, [TANK, PLATOON], "red", "F", [Rule.STACKING]),
        (TANK, [TANK, PLATOON], "blue", "F", []),
    ],
)
def test_others_in_the_hex_ahead(design, others, team, path, broken):
    battle, unit = on_a_strip(design, team="red")
    for other in others:
        deploy(battle, other, "0807", team=team)
    assert verdict(battle, unit, path)[1] == broken


def test_a_flyer_overhead_and_an_enemy_left_behind_are_not_in_the_way():
    battle, atlas = on_a_strip(ATLAS, team="red")
    deploy(battle, VTOL, "0807", team="blue", elevation=2)
    deploy(battle, TANK, "0808", team="blue")
    assert drafted(battle, atlas, "F2").legal


def test_a_plan_knows_nothing_of_a_hidden_enemy():
    battle, atlas = on_a_strip(ATLAS, team="red")
    deploy(seat(battle, BLUE, RED), ATLAS, "0807", hidden=True)
    assert drafted(next_command(battle, actor=RED), atlas, "F2").legal


def test_a_caution_does_not_give_a_hidden_friend_away():
    battle, atlas = on_a_strip(ATLAS, team="red")
    battle = seat(battle, RED, BLUE)
    deploy(battle, ATLAS, "0807", hidden=True)
    go(battle, atlas, "F")
    assert [len(battle.report.steps(Caution, viewer)) for viewer in (RED, BYSTANDER)] == [1, 0]


def test_a_bent_rule_is_a_caution_until_the_game_starts():
    battle, atlas = on_a_strip(ATLAS, team="red")
    battle = seat(battle, RED, BLUE)
    go(battle, atlas, "F4")
    assert (atlas.turn.mp, len(steps(battle, Caution))) == (4, 1)
    battle.game.records.table(STATUS)[ONLY] = GameStatus(started=True)
    with pytest.raises(Refusal, match="needs 5 MP"):
        planned(battle, atlas, "F")


def test_a_rule_that_a_fall_kept_it_from_bending_is_not_cautioned():
    battle, atlas = on_a_strip(ATLAS, CLEAR, land("rubble"))
    go(battle := next_command(battle, "piloting=2"), atlas, "F6")
    assert steps(battle, Caution) == []


@pytest.mark.editions("master-rules", "total-warfare")
@pytest.mark.parametrize(
    ("ground", "first", "may_run"),
    [(CLEAR, "F R F", True), (land("pavement"), "F R F", False), (CLEAR, "B", False)],
)
def test_a_walk_becomes_a_run_only_if_it_could_have_begun_one(ground, first, may_run):
    battle, griffin = on_a_strip(GRIFFIN, CLEAR, ground, ground)
    go(battle, griffin, first)
    assert drafted(battle, griffin, "F5").legal is may_run


def test_nor_after_wading():
    battle, griffin = on_a_strip(GRIFFIN, CLEAR, land(depth=1))
    go(battle := next_command(battle, "piloting=12"), griffin, "F")
    assert drafted(battle, griffin, "F").legal
    assert drafted(battle, griffin, "F2").breaks(Rule.ONE_GAIT)


def test_in_a_started_game_coming_onto_the_map_needs_approval():
    battle, _ = on_a_strip(ATLAS, team="red")
    reserve = deploy(battle, ATLAS, team="red")
    battle = seat(battle, RED, BLUE)
    battle.game.records.table(STATUS)[ONLY] = GameStatus(started=True)
    go(battle, reserve, "0303")
    assert len(battle.game.consents_needed) == 1


@pytest.mark.parametrize(
    ("design", "ground", "closed"),
    [(TANK, land(depth=2), "deep-water"), (TANK, bridge(), None), (VTOL, house(4), None)],
)
def test_a_unit_that_is_placed_in_closed_terrain_is_noticed(design, ground, closed):
    battle, first = on_a_strip(ATLAS, ground)
    unit = deploy(battle, design, str(first.hex))
    assert (stranded_by(battle, unit), unit.story) == (closed, 4 if design == VTOL else 0)
