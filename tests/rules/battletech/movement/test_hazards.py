import pytest

from rules.battletech.grid.hexes import Direction
from rules.battletech.maps.ground import Bridge, Building, Terrain
from rules.battletech.movement.hazards import HazardKind, hazards_of
from rules.battletech.units.this_turn import Mode
from tests.support.ground import JUMPER, by_edition, set_ground
from tests.support.mishaps import pave
from tests.support.movement import AHEAD, ATLAS, HOVER, PLATOON, START, TANK, VTOL, placed, planned

pytestmark = pytest.mark.editions

THROUGH = (Direction.NORTH, Direction.SOUTH)


def risks(battle, unit, path, mode=Mode.WALK):
    plan = planned(battle, unit, path, mode)
    found = (hazards_of(battle.board, plan.mobility, step) for step in plan.steps)
    return [(hazard.kind, hazard.modifier) for hazards in found for hazard in hazards]


@pytest.mark.parametrize(
    ("design", "ahead", "expected"),
    [
        (ATLAS, {"depth": 1, "bridge": Bridge(cf=200, exits=THROUGH)}, []),
        (ATLAS, {"surface": (Terrain.RUBBLE,)}, [(HazardKind.RUBBLE, 0)]),
        (TANK, {"surface": (Terrain.RUBBLE,)}, []),
        (ATLAS, {"surface": (Terrain.RUBBLE, Terrain.SWAMP), "road": THROUGH}, []),
        (TANK, {"surface": (Terrain.SWAMP,), "road": (Direction.NORTH,)}, [(HazardKind.SWAMP, 2)]),
        (ATLAS, {"depth": 1, "building": Building(cf=40)}, [(HazardKind.BUILDING, 1)]),
    ],
)
def test_the_ground_ahead(design, ahead, expected):
    battle, unit = placed(design)
    set_ground(battle, START, road=THROUGH)
    set_ground(battle, AHEAD, **ahead)
    assert risks(battle, unit, "F") == expected


def test_neither_a_roof_nor_a_flight_over_a_swamp_calls_for_a_roll():
    battle, jenner = placed(JUMPER)
    set_ground(battle, AHEAD, building=Building(cf=40))
    assert risks(battle, jenner, "F", Mode.JUMP) == []
    battle, vtol = placed(VTOL, ahead="swamp", elevation=1)
    assert risks(battle, vtol, "F") == []


@pytest.mark.parametrize(
    ("design", "path", "mode", "modifiers"),
    [
        (JUMPER, "F2 R F", Mode.RUN, [-1]),
        (TANK, "F3 L F", Mode.RUN, [0]),
        (JUMPER, "F2 R F", Mode.WALK, []),
        (JUMPER, "F2 R", Mode.RUN, []),
        (JUMPER, "F2 R L F", Mode.RUN, []),
        (JUMPER, "F4 R F", Mode.RUN, []),
        (PLATOON, "F R F", Mode.RUN, []),
    ],
)
def test_a_skid_needs_a_run_a_turn_on_pavement_and_a_step_after_it(design, path, mode, modifiers):
    battle, unit = placed(design)
    pave(battle, 5, 6, 7)
    skids = [(HazardKind.SKID, n) for n in modifiers]
    assert risks(battle, unit, path, mode) == by_edition(skids, skids, skids * (design == TANK))


def test_only_what_has_moved_can_sideslip():
    battle, vtol = placed(VTOL, elevation=1)
    assert risks(battle, vtol, "R F R F", Mode.RUN) == [(HazardKind.SIDESLIP, 0)]
    battle, pegasus = placed(HOVER)
    assert risks(battle, pegasus, "R F R F", Mode.RUN) == by_edition([], [(HazardKind.SIDESLIP, 0)])
