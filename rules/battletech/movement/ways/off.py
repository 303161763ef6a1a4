"""The way off the map."""

from contextlib import suppress
from dataclasses import replace

from rules.battletech.grid.edges import Edge
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Move
from rules.battletech.movement.planning import MovePlan, draft, draft_slowest
from rules.battletech.movement.ways.finding import find_way
from rules.battletech.movement.ways.reach import Reach, reach_of
from rules.battletech.movement.ways.risks import Foresight, weight
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal

_MOST_TRIED = 6  # hexes on the edge, the cheapest first


def way_off(
    mover: Mover, edge: Edge, mode: Mode | None = None, reach: Reach | None = None
) -> MovePlan | None:
    """The safest legal move that leaves by an edge in this turn, if there is one."""
    here, last = mover.start.hex, mover.battle.board.layout.size
    if here is None or last is None:
        return None
    order, plans = Move(mover.unit.id, leave=edge), []
    if edge.depth_of(here, last) == 1:
        plans.append(
            draft(mover, replace(order, mode=mode)) if mode else draft_slowest(mover, order)
        )
    with suppress(Refusal):  # of a unit that cannot move
        hexes = (reach or reach_of(mover, mode)).hexes
        on_edge = [hex_ for hex_ in hexes if edge.depth_of(hex_, last) == 1]
        cheapest = sorted(on_edge, key=lambda hex_: (hexes[hex_].mp, hex_))[:_MOST_TRIED]
        plans += (find_way(mover, order, hex_, mode) for hex_ in cheapest)
    foresight = Foresight(mover)
    legal = (plan for plan in plans if plan.legal)
    return min(legal, key=lambda plan: (weight(foresight.risks_of(plan)), plan.mp), default=None)
