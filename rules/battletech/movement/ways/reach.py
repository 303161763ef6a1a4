"""Every hex in which a unit could end its move this turn."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rules.battletech.grid.hexes import Hex
from rules.battletech.movement.allowance import bars_gait
from rules.battletech.movement.costs import jumps
from rules.battletech.movement.costs.places import Crossing, Place, neighbors
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.paths import MAX_PATH_HEXES
from rules.battletech.movement.planning import bars_moving
from rules.battletech.movement.ways.exits import Exits
from rules.battletech.movement.ways.finding import ground_gaits
from rules.battletech.movement.ways.search import Search
from rules.battletech.state import stacking
from rules.battletech.units.this_turn import Mode
from rules.frozen import immutable
from rules.refusal import Refusal


class Destination(NamedTuple):
    """By the cheapest way at the slowest gait that gets there."""

    mode: Mode
    mp: int
    modifier: int  # that the move earns against attacks


@immutable
class Reach:
    hexes: dict[Hex, Destination]
    complete: bool  # False if the unit is too fast for the search to see it all


def reach_of(mover: Mover, only: Mode | None = None) -> Reach:
    """The unit's own hex is left out."""
    _check(mover)
    modifier = cache(mover.modifier_earned)
    found: dict[Hex, Destination] = {}
    exits, complete = Exits(mover), True
    for gait in ground_gaits(mover):
        if only not in (None, gait):
            continue
        search = Search(exits, mover.mobility(gait))
        for trail in search:
            place = trail.place
            if place.hex not in found and _may_stay(mover, place):
                earned = modifier(gait, trail.hexes, min(place.elevation, 1))
                found[place.hex] = Destination(gait, trail.mp, earned)
        complete &= not search.cut_short
    if only in (None, Mode.JUMP) and not mover.boost:
        for place, mp, *_ in _landings(mover, found):
            if _may_stay(mover, place):
                hexes = mover.start.hexes + mp
                found[place.hex] = Destination(Mode.JUMP, mp, modifier(Mode.JUMP, hexes, 0))
    return Reach(found, complete)


def _check(mover: Mover) -> None:
    name = mover.unit.name
    if refusal := bars_moving(mover):
        raise refusal
    if not mover.start.hex:
        raise Refusal(f"{name} is not on the map", "bring it on with /unit move to")
    if mover.mobility(Mode.WALK).allowance is None:
        raise Refusal(f"The bot leaves the thrust of {name} to the table", "use /unit move")


def _may_stay(mover: Mover, place: Place) -> bool:
    if place.hex == mover.start.hex:
        return False
    return place.hex not in mover.others or not stacking.crowded_by(mover.unit, mover.meets(place))


def _landings(mover: Mover, known: dict[Hex, Destination]) -> Iterator[Crossing]:
    board, mobility, start = mover.battle.board, mover.mobility(Mode.JUMP), mover.start
    grounded = jumps.bars_takeoff(board, mobility, start.place, prone=start.prone)
    if grounded or bars_gait(mover, Mode.JUMP) or not start.hex:
        return
    leap, ring, seen = jumps.Leap(board, mobility, start.place), {start.hex}, {start.hex}
    for _ in range(min((mobility.allowance or 0) - mover.unit.turn.mp, MAX_PATH_HEXES)):
        ring = {hex_ for inner in ring for hex_ in neighbors(inner)} - seen
        seen |= ring
        for hex_ in ring - known.keys():
            if hex_ in board and isinstance(landing := leap.to(hex_), Crossing):
                yield landing
