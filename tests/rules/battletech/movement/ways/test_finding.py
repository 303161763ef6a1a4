import pytest

from rules.audience import Viewer, team_only
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.allowance import Rule
from rules.battletech.movement.hazards import HazardKind
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Move
from rules.battletech.movement.ways.finding import find_way
from rules.battletech.movement.ways.reach import reach_of
from rules.battletech.movement.ways.risks import Foresight, Peril
from rules.battletech.units.this_turn import Mode
from tests.support.battle import deploy
from tests.support.ground import BLUE, RED, lay, next_command, seat, set_burning
from tests.support.movement import (
    AHEAD,
    ATLAS,
    GRIFFIN,
    NORTH_SOUTH,
    PLATOON,
    START,
    TANK,
    VTOL,
    bridge,
    house,
    land,
    on_a_strip,
)

pytestmark = pytest.mark.editions

CLEAR, LOCUST = land(), "Locust LCT-1V"


def way(battle, unit, goal, mode=None, **ending):
    return find_way(Mover(battle, unit), Move(unit.id, **ending), Hex.parse(goal), mode)


def risks(battle, unit, plan):
    found = Foresight(Mover(battle, unit)).risks_of(plan)
    return [(str(hex_), getattr(what, "kind", what)) for hex_, what in found]


def ring(battle, center, ground):
    battle.board.paint({center.step(direction): ground for direction in Direction})


@pytest.mark.parametrize(
    ("goal", "facing", "mode", "mp"),
    [
        ("0805", None, Mode.WALK, 3),
        ("0803", None, Mode.RUN, 5),
        ("0806", Direction.SOUTH, Mode.RUN, 5),
        ("0810", None, Mode.WALK, 2),
        ("0808", Direction.NORTHEAST, Mode.WALK, 1),
    ],
)
def test_the_slowest_gait_that_gets_there(goal, facing, mode, mp):
    plan = way(*on_a_strip(ATLAS), goal, facing=facing)
    assert (plan.legal, plan.order.mode, plan.mp, str(plan.end.hex)) == (True, mode, mp, goal)


@pytest.mark.parametrize(
    ("spoil", "risk"),
    [
        (lambda battle: battle.board.paint({AHEAD: land("rubble")}), HazardKind.RUBBLE),
        (lambda battle: lay(battle, "0807", 10), Peril.MINES),
        (lambda battle: set_burning(battle, AHEAD), Peril.FIRE),
    ],
)
def test_it_goes_round_a_risk_if_it_can_and_otherwise_names_it(spoil, risk):
    for design, mode, met in [
        (LOCUST, Mode.WALK, []),
        (GRIFFIN, Mode.RUN, []),
        (ATLAS, Mode.WALK, [("0807", risk)]),
    ]:
        battle, unit = on_a_strip(design)
        spoil(battle)
        plan = way(battle, unit, "0806")
        assert (plan.order.mode, risks(battle, unit, plan)) == (mode, met)


def test_it_does_not_run_on_a_damaged_hip_to_save_one_roll():
    battle, locust = on_a_strip(LOCUST, CLEAR, land("rubble"))
    locust.hit_slot("LL", 1)
    assert way(battle, locust, "0806").order.mode is Mode.WALK
    assert risks(battle, locust, way(battle, locust, "0806", Mode.RUN)) == [("0806", "damage")]


@pytest.mark.editions("master-rules", "total-warfare")
def test_a_run_turns_off_the_pavement():
    battle, locust = on_a_strip(LOCUST, CLEAR, CLEAR, CLEAR, land("pavement"))
    plan = way(battle, locust, "1004", Mode.RUN)
    assert (plan.mp, risks(battle, locust, plan)) == (7, [])


def test_a_mech_takes_a_roof_only_if_it_bears_its_weight():
    ends = [way(*on_a_strip(ATLAS, CLEAR, house(1, cf=cf)), "0807").end.story for cf in (100, 99)]
    assert ends == [1, 0]
    assert way(*on_a_strip(ATLAS, CLEAR, house(1)), "0807", story=0).end.story == 0


def test_a_weak_bridge_is_a_risk():
    battle, tank = on_a_strip(TANK, CLEAR, bridge(cf=40))
    assert risks(battle, tank, way(battle, tank, "0807")) == [("0807", Peril.COLLAPSE)]


@pytest.mark.parametrize("actor", [RED, Viewer("cy", sees_all=True)])
@pytest.mark.parametrize(("owner", "straight"), [("blue", True), ("red", False)])
def test_it_knows_only_its_own_teams_mines(actor, owner, straight):
    battle, locust = on_a_strip(LOCUST, team="red")
    lay(seat(battle, BLUE, RED), "0807", 20, team_only(owner))
    assert (AHEAD in way(next_command(battle, actor=actor), locust, "0806").hexes) == straight


def test_it_goes_round_an_enemy():
    battle, locust = on_a_strip(LOCUST, team="red")
    deploy(battle, TANK, "0807", team="blue")
    plan = way(battle, locust, "0806")
    assert (plan.legal, AHEAD in plan.hexes) == (True, False)


def test_it_jumps_only_where_it_cannot_walk_or_run():
    battle, griffin = on_a_strip(GRIFFIN, CLEAR, CLEAR, land(level=4))
    assert [way(battle, griffin, goal).order.mode for goal in ("0806", "0807")] == ["jump", "walk"]


def test_a_vtol_climbs_as_far_as_it_must_and_lands():
    battle, vtol = on_a_strip(VTOL)
    ring(battle, START, land("light-woods"))
    plan = way(battle, vtol, "0806", elevation=0)
    assert (plan.legal, plan.mp, plan.end.elevation) == (True, 8, 0)


def test_mines_are_a_risk_to_a_vtol_only_where_it_lands():
    battle, vtol = on_a_strip(VTOL, elevation=1)
    for label in ("0807", "0806"):
        lay(battle, label, 10)
    assert risks(battle, vtol, way(battle, vtol, "0806", elevation=0)) == [("0806", Peril.MINES)]


def test_of_two_ways_that_cost_the_same_it_takes_the_one_with_more_hexes():
    battle, locust = on_a_strip(LOCUST, CLEAR, land("heavy-jungle", "rough"))
    plan, reached = way(battle, locust, "0806"), reach_of(Mover(battle, locust)).hexes[Hex(8, 6)]
    assert (plan.mp, plan.end.hexes, reached) == (6, 3, ("walk", 6, 1))


def test_a_vtol_climbs_over_an_enemy():
    battle, vtol = on_a_strip(VTOL, elevation=1, team="red")
    deploy(battle, ATLAS, "0807", team="blue")
    plan = way(battle, vtol, "0806")
    assert (plan.legal, plan.mp, plan.end.elevation) == (True, 3, 2)


def test_troops_come_down_the_stairs_to_leave():
    battle, platoon = on_a_strip("Motorized Platoon (Rifle)", house(3), story=2)
    assert (way(battle, platoon, "0807").mp, way(battle, platoon, "0807").legal) == (3, True)


def test_a_hex_too_far_gets_the_cheapest_way_and_a_breach():
    plan = way(*on_a_strip(ATLAS), "0801")
    assert (plan.mp, plan.breaks(Rule.MP), plan.barred) == (7, True, None)


def test_where_there_is_no_way():
    battle, tank = on_a_strip(TANK, CLEAR, land("heavy-woods"))
    ring(battle, Hex(20, 20), land(depth=1))
    assert "heavy woods in 0807" in way(battle, tank, "0807").barred.cause
    assert "no way" in way(battle, tank, "2020").barred.cause


def test_reach_gives_the_gait_the_mp_and_the_modifier():
    hexes = reach_of(Mover(*on_a_strip(GRIFFIN))).hexes
    found = {
        label: hexes.get(Hex.parse(label)) for label in ("0806", "0803", "0801", "1311", "0808")
    }
    assert found == {
        "0806": ("walk", 2, 0),
        "0803": ("walk", 5, 2),
        "0801": ("run", 7, 3),
        "1311": ("run", 7, 2),
        "0808": None,
    }
    assert reach_of(Mover(*on_a_strip(GRIFFIN)), Mode.JUMP).hexes[Hex(8, 5)] == ("jump", 3, 2)


@pytest.mark.editions("master-rules")
def test_reach_has_the_road_bonus_and_the_minimum_move():
    tank = reach_of(Mover(*on_a_strip(TANK, *[land(road=NORTH_SOUTH)] * 8))).hexes
    assert (tank[Hex(8, 3)].mode, tank[Hex(8, 1)].mode) == ("walk", "run")
    platoon = reach_of(Mover(*on_a_strip(PLATOON, CLEAR, land("heavy-woods")))).hexes
    assert platoon[AHEAD] == ("run", 3, 0)


def test_the_reach_of_a_very_fast_unit_is_cut_short():
    battle, vtol = on_a_strip(VTOL, elevation=1)
    assert reach_of(Mover(battle, vtol)).complete
    vtol.hex, vtol.design = Hex(50, 50), vtol.design.model_copy(update={"mp": 60})
    assert not reach_of(Mover(battle, vtol)).complete
