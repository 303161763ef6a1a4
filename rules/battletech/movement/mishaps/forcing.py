"""Where a unit would end if it were forced one hex, and which way it takes if it has a choice."""

from collections.abc import Container, Iterable
from dataclasses import replace
from typing import NamedTuple

from rules.audience import BYSTANDER
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import WATER_BY_DEPTH, Ground, Terrain
from rules.battletech.mines.minefields import known_minefields
from rules.battletech.movement.costs import flight, ground
from rules.battletech.movement.costs.places import Crossing, Place, footing, on_roof, top_of
from rules.battletech.movement.hazards import Hazard, hazards_of
from rules.battletech.movement.mishaps.steps import Obstacle
from rules.battletech.movement.mobility import Mobility, mobility_of
from rules.battletech.movement.step_costs import MoveStep, Position, Walk
from rules.battletech.state.battle import Battle
from rules.battletech.state.board import Board
from rules.battletech.state.stacking import company
from rules.battletech.units import Unit
from rules.battletech.units.this_turn import Mode

_WAYS_OUT = ((0,), (1, -1), (2, -2), (3,))  # in hexsides from straight on


class Forced(NamedTuple):
    """A step that a unit does not choose. Its MP are 1 and those of the terrain."""

    hex: Hex  # it may be off the map
    direction: Direction
    step: MoveStep
    footing: int  # at its end
    drop: int  # in levels, and below 0 for a climb
    hazards: tuple[Hazard, ...]


def forced_step(
    board: Board, unit: Unit, direction: Direction, start: Position | None = None
) -> Forced | Obstacle:
    """From where the unit is, unless `start` is another place."""
    start = start or Position.of(unit)
    assert start.place
    mobility, hex_ = mobility_of(board.rules, unit, Mode.WALK), start.place.hex.step(direction)
    here = board.ground(start.hex)
    there = board.ground(hex_) if hex_ in board else Ground(level=here.level)
    if start.elevation:
        flown = flight.cross(board.rules, mobility, start.place, here, direction, hex_, there)
        crossing = flown if isinstance(flown, Crossing) else Obstacle.CLOSED_TERRAIN
    else:
        crossing = _over_the_ground(board, mobility, start.place, direction, there)
    if isinstance(crossing, Obstacle):
        return crossing
    end = start.at(crossing.place)._replace(heading=direction, hexes=0)
    step = MoveStep(
        Walk(hex_), start, end, crossing.mp, hex_, paved=crossing.paved, wades=crossing.wades
    )
    level = footing(mobility, crossing.place, there)
    drop = 0 if start.elevation else footing(mobility, start.place, here) - level
    if -drop > mobility.most_levels and hex_ in board:
        return Obstacle.RISE
    if mobility.mech:  # only its own pace spares it the roll for water
        mobility = replace(mobility, mech=replace(mobility.mech, wades_safely=False))
    return Forced(hex_, direction, step, level, drop, hazards_of(board, mobility, step))


def way_out(
    battle: Battle, unit: Unit, direction: Direction, barred: Container[Hex]
) -> Forced | None:
    """For a unit that must leave its hex: straight on, or else as near to that as it can."""
    for turns in _WAYS_OUT:
        if found := safest(battle, unit, map(direction.turned, turns), barred):
            return found
    return None


def safest(
    battle: Battle,
    unit: Unit,
    directions: Iterable[Direction],
    barred: Container[Hex] = (),
    start: Position | None = None,
) -> Forced | None:
    """The choice that its player would make, going by what everyone knows."""
    tried = (forced_step(battle.board, unit, direction, start) for direction in directions)
    open_ = [each for each in tried if isinstance(each, Forced) and each.hex not in barred]
    return min(
        open_,
        key=lambda each: (is_ruinous(battle, unit, each), _perils(battle, unit, each)),
        default=None,
    )


def is_ruinous(battle: Battle, unit: Unit, forced: Forced) -> bool:
    """Whether the step takes it out of the game."""
    return forced.hex not in battle.board or (forced.step.wades and not unit.survives_water)


def is_clear(battle: Battle, unit: Unit, forced: Forced) -> bool:
    """Whether the step is neither ruinous nor a fall, and meets no unit that is known of."""
    falls, meets, *_ = _perils(battle, unit, forced)
    return not (is_ruinous(battle, unit, forced) or falls or meets)


def _perils(battle: Battle, unit: Unit, forced: Forced) -> tuple[int, ...]:
    """The worst first."""
    board, known = battle.board, battle.units.seen_by(BYSTANDER)
    return (
        max(0, forced.drop - battle.rules.hazards.safe_drop),
        len(company(board, unit, forced.hex, forced.footing, known)),
        known_minefields(battle, BYSTANDER).get(forced.hex, 0),
        board.fire(forced.hex) is not None,
        len(forced.hazards),
    )


def _over_the_ground(
    board: Board, mobility: Mobility, start: Place, direction: Direction, there: Ground
) -> Crossing | Obstacle:
    """It goes as it would walk, and where it would not walk it goes over the edge."""
    rules, here, hex_ = board.rules, board.ground(start.hex), start.hex.step(direction)
    top = top_of(hex_, there)
    from_above = footing(mobility, top, there) <= footing(mobility, start, here)
    walked = ground.cross(rules, mobility, start, here, direction, hex_, there)
    if isinstance(walked, Crossing) and not (there.building and from_above):
        end, paved = walked.place, walked.paved
    else:
        end, paved = top if from_above else Place(hex_, under_bridge=bool(there.bridge)), False
        if not (from_above or _fits_below(mobility, start, here, end, there)):
            return Obstacle.RISE
    mp = ground.entry_mp(rules, mobility, end, there, paved=paved)
    if isinstance(mp, Terrain) and (mobility.troops or mp not in WATER_BY_DEPTH):
        return Obstacle.CLOSED_TERRAIN
    wades = ground.wades(mobility, end, there)
    return Crossing(end, 1 if isinstance(mp, Terrain) else 1 + mp, paved=paved, wades=wades)


def _fits_below(mobility: Mobility, start: Place, here: Ground, end: Place, there: Ground) -> bool:
    """Whether a unit that cannot get on top of a bridge or a building can go in beneath."""
    if there.bridge:
        return footing(mobility, end, there) + mobility.stature <= there.level + there.bridge.deck
    return not (there.building and on_roof(start, here))
