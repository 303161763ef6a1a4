"""The search, the plan and the move agree, on seeded maps that mix every kind of ground."""

import random
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count

import pytest

from rules.battletech.design.catalog import catalog
from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.allowance import Rule
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.moving import move
from rules.battletech.movement.orders import Leg, Move
from rules.battletech.movement.paths import parse_path, write_path
from rules.battletech.movement.planning import draft
from rules.battletech.movement.step_costs import Position
from rules.battletech.movement.ways.finding import find_way
from rules.battletech.movement.ways.reach import reach_of
from rules.battletech.state.roster import add_unit
from rules.battletech.units.this_turn import Mode
from tests.support.battle import battle_with, deploy
from tests.support.ground import SUITS
from tests.support.movement import (
    ATLAS,
    GRIFFIN,
    HOVER,
    JUMP_PLATOON,
    TANK,
    VTOL,
    WHEELED,
    bridge,
    house,
    land,
)

pytestmark = pytest.mark.editions

LAST, MIDDLE = Hex(7, 7), Hex(4, 4)
HEXES = list(Area(Hex(1, 1), LAST).hexes())
DESIGNS = [ATLAS, GRIFFIN, TANK, WHEELED, HOVER, VTOL, JUMP_PLATOON, SUITS]
SEEDS = range(4)


def any_ground(chance):
    exits = tuple(chance.sample(list(Direction), 4))
    level = chance.choice([0, 0, 0, 1, 1, 2])
    return chance.choice(
        [
            *[land(level=level), land("pavement"), land(road=exits)] * 2,
            land(chance.choice(["light-woods", "heavy-woods", "rough", "rubble"]), level=level),
            land("heavy-woods", road=exits),
            land(depth=chance.randint(1, 2)),
            house(chance.randint(1, 3), exits=exits, cf=9999),
            bridge(chance.randint(0, 2), chance.randint(0, 2), exits, cf=9999),
        ]
    )


def scene(design, seed):
    """Its dice are all sixes, so that no roll fails."""
    chance, battle = random.Random(f"{design} {seed}"), battle_with(draw=lambda sides: sides)
    battle.board.lay_out(size=LAST)
    battle.board.paint({hex_: any_ground(chance) for hex_ in HEXES} | {MIDDLE: land("pavement")})
    for other, team in ((ATLAS, "red"), (ATLAS, "blue"), (TANK, "blue")):
        deploy(battle, other, str(chance.choice(HEXES)), team=team)
    found, facing = catalog()[design], chance.choice(list(Direction))
    found = found.model_copy(update={"mp": min(found.mp, 4)})
    unit = add_unit(battle, found, None, hex=MIDDLE, facing=facing, team="red", piloting=0)
    if design == GRIFFIN:
        unit.prone = seed % 2 == 1
    return battle, unit


def by_trying_every_leg(mover, mode):
    """The least MP to each hex, as the plan alone judges it."""
    least, seen, serial = {}, set(), count()
    queue = [(0, next(serial), ())]
    while queue:
        legs = heappop(queue)[-1]
        plan = draft(mover, Move(mover.unit.id, legs, mode))
        end, roads = plan.end, plan.allowed != plan.mobility.allowance
        entered = [step.end.place for step in plan.steps if step.enters][-1:]  # it may be halted
        if (key := (end.place, end.facing, roads, not legs, *entered)) in seen:
            continue
        seen.add(key)
        if plan.legal and end.hex != mover.start.hex:
            least.setdefault(end.hex, plan.mp)
        for leg in legs_from(end, plan.mobility):
            longer = draft(mover, Move(mover.unit.id, (*legs, leg), mode))
            if not longer.barred and all(each.rule is Rule.STACKING for each in longer.breaches):
                heappush(queue, (longer.mp, next(serial), (*legs, leg)))
    return least


def legs_from(at, mobility):
    for facing in Direction:
        for on_top in (True, False):
            yield Leg(facing, at.hex.step(facing), on_top=on_top)
            if not mobility.troops:
                yield Leg(facing, at.hex.step(facing, -1), backward=True, on_top=on_top)
    if mobility.troops or mobility.flies:
        yield from (Leg(at.facing, rise=rise) for rise in (1, -1))


@pytest.mark.parametrize("seed", SEEDS[:2])
@pytest.mark.parametrize("design", DESIGNS)
def test_reach_is_all_that_a_plan_allows(design, seed):
    mover = Mover(*scene(design, seed))
    for mode in (Mode.WALK, Mode.RUN):
        found = {hex_: each.mp for hex_, each in reach_of(mover, mode).hexes.items()}
        assert found == by_trying_every_leg(mover, mode)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("design", DESIGNS)
def test_a_way_is_legal_to_every_hex_in_reach_and_to_no_other(design, seed):
    mover = Mover(*scene(design, seed))
    reach = reach_of(mover).hexes
    for hex_ in {*HEXES} - {MIDDLE}:
        plan = find_way(mover, Move(mover.unit.id), hex_)
        assert plan.legal == (hex_ in reach), hex_
        if plan.legal:
            assert plan.end.hex == hex_
            assert find_way(mover, Move(mover.unit.id), hex_, reach[hex_].mode).legal


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("design", DESIGNS)
def test_the_move_made_from_a_written_path_is_the_one_planned(design, seed):
    hexes, chance = list(reach_of(Mover(*scene(design, seed))).hexes), random.Random(seed)
    for goal in chance.sample(hexes, min(len(hexes), 4)):
        battle, unit = scene(design, seed)
        plan = find_way(Mover(battle, unit), Move(unit.id), goal)
        path, jump = write_path(plan.order.legs, unit.facing), plan.order.mode is Mode.JUMP
        legs = parse_path(path, unit.hex, unit.facing, jump=jump)
        moved = move(battle, draft(Mover(battle, unit), replace(plan.order, legs=legs)))
        made, end = Position.of(unit), plan.end
        assert (made.place, made.facing, made.hexes) == (end.place, end.facing, end.hexes), path
        assert (moved.mp, moved.stopped) == (plan.mp, False)
