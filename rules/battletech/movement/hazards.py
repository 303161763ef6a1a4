"""The rolls that a step of a move calls for. Nothing here rolls a die or reads a secret."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from rules.battletech.design.designs import Kind
from rules.battletech.maps.ground import WATER_BY_DEPTH, Building, Ground, Terrain
from rules.battletech.movement.costs.ground import has_paving
from rules.battletech.movement.mobility import Mobility
from rules.battletech.movement.step_costs import MoveStep, Position, Stand, Walk
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.board import Board
from rules.battletech.terrain.buildings import is_inside
from rules.battletech.units import Mech, Unit
from rules.battletech.units.this_turn import Mode

_VEHICLES = (Kind.VEHICLE, Kind.VTOL)


class HazardKind(StrEnum):
    PULLING_FREE = "pulling-free"
    STANDING_UP = "standing-up"
    SKID = "skidding"
    SIDESLIP = "sideslipping"
    LEAVING_BUILDING = "leaving-a-building"
    BUILDING = "entering-a-building"
    RUBBLE = "rubble"
    WATER = "water"
    SWAMP = "swamp"
    DAMAGE = "damage"
    JETS = "prototype-jets"


class Hazard(NamedTuple):
    """A piloting or driving roll."""

    kind: HazardKind
    modifier: int = 0
    certain: bool = False  # it fails with no roll


def hazards_of(board: Board, mobility: Mobility, step: MoveStep) -> tuple[Hazard, ...]:
    """In the order in which they are rolled."""
    if step.enters is None:
        rolls = isinstance(step.action, Stand) and mobility.mech and mobility.mech.rolls_to_stand
        return (Hazard(HazardKind.STANDING_UP, board.rules.movement.standing),) if rolls else ()
    found: tuple[Hazard, ...] = ()
    entered = board.ground(step.enters)
    if isinstance(step.action, Walk) and not mobility.troops:
        left = board.ground(step.start.hex)
        if mobility.mode is Mode.RUN and step.start.heading not in (None, step.start.facing):
            found += _of_turning(board.rules, mobility, step.start, left)
        if left.building or entered.building:
            found += tuple(_of_walls(board.rules, step, left, entered))
    if (entered.surface or entered.depth) and _treads_on(entered, step):
        found += tuple(_of_ground(board.rules, mobility, entered))
    return found


def hazards_at_the_start(
    rules: Ruleset, unit: Unit, steps: Iterable[MoveStep]
) -> tuple[Hazard, ...]:
    """What comes before the first step. A 'Mech can get up without pulling free of a swamp."""
    if unit.stuck and any(step.mp and not isinstance(step.action, Stand) for step in steps):
        return (Hazard(HazardKind.PULLING_FREE, swamp_modifier(rules, unit.kind)),)
    return ()


def hazards_at_the_end(
    rules: Ruleset, unit: Unit, mode: Mode, *, entered: bool
) -> tuple[Hazard, ...]:
    """A 'Mech with a damaged gyro or leg may not bear a run or a jump."""
    rolls = unit.rolls_after(rules, mode, entered=entered) if isinstance(unit, Mech) else ()
    return tuple(Hazard(HazardKind.DAMAGE, modifier) for modifier in rolls)


def hazards_of_landing(rules: Ruleset, unit: Unit, mobility: Mobility) -> tuple[Hazard, ...]:
    """What its kind of jets calls for after any jump."""
    if mobility.mode is not Mode.JUMP or not mobility.mech or mobility.swims:
        return ()
    jets = unit.fitted(rules.drive.jets).values()
    return tuple(Hazard(HazardKind.JETS, jet.landing) for jet in jets if jet.landing is not None)


def swamp_modifier(rules: Ruleset, kind: Kind) -> int:
    return rules.hazards.swamp_vehicle if kind in _VEHICLES else rules.hazards.swamp


def _of_turning(
    rules: Ruleset, mobility: Mobility, at: Position, ground: Ground
) -> tuple[Hazard, ...]:
    if at.elevation or (mobility.hovers and rules.hazards.hovercraft_sideslip):
        slips = at.hexes and mobility.kind in _VEHICLES
        return (Hazard(HazardKind.SIDESLIP, mobility.sideslip),) if slips else ()
    if mobility.mech and not mobility.mech.skids:
        return ()
    if has_paving(ground) and not (at.under_bridge or at.story):
        return (Hazard(HazardKind.SKID, rules.hazards.skid.at(at.hexes, 0)),)
    return ()


def _of_walls(rules: Ruleset, step: MoveStep, left: Ground, entered: Ground) -> Iterator[Hazard]:
    """The wall between two hexes of one building is rolled for once."""
    figures = rules.buildings
    speed = figures.entering.at(step.end.hexes, 0)
    behind, ahead = _around(step.start, left), _around(step.end, entered)
    if behind and figures.roll_on_leaving and not (ahead and step.end.heading in behind.exits):
        yield Hazard(HazardKind.LEAVING_BUILDING, figures.types[behind.type].piloting + speed)
    if ahead:
        yield Hazard(HazardKind.BUILDING, figures.types[ahead.type].piloting + speed)


def _around(at: Position, ground: Ground) -> Building | None:
    """The building that a unit is inside, and not on or over."""
    inside = not at.elevation and is_inside(ground, ground.level + at.story)
    return ground.building if inside else None


def _treads_on(ground: Ground, step: MoveStep) -> bool:
    on_deck = ground.bridge and not step.end.under_bridge
    return not (step.paved or step.end.elevation or on_deck or ground.building)


def _of_ground(rules: Ruleset, mobility: Mobility, ground: Ground) -> Iterator[Hazard]:
    if mobility.swims:
        return
    at_ease = mobility.mech and mobility.mech.wades_safely
    for terrain in ground.terrain if mobility.mech else ():
        wet, modifier = terrain in WATER_BY_DEPTH, rules.terrain[terrain].piloting
        if modifier is not None and not (wet and at_ease):
            yield Hazard(HazardKind.WATER if wet else HazardKind.RUBBLE, modifier)
    if Terrain.SWAMP in ground.surface and not mobility.hovers:
        plunges = mobility.mech is not None and mobility.mode is Mode.JUMP
        yield Hazard(HazardKind.SWAMP, swamp_modifier(rules, mobility.kind), certain=plunges)
