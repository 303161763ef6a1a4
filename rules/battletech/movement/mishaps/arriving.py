"""Taking a step, chosen or not, and making the rolls of the place where it ends."""

import math
from collections.abc import Iterable

from rules.battletech.damage.blow import FALL_GROUP, Blow, Harm, in_groups
from rules.battletech.damage.collapse import damage_buildings
from rules.battletech.damage.falls import fall_from_height, sink_if_in_water
from rules.battletech.damage.piloting_rolls import keeps_control, piloting_roll
from rules.battletech.damage.strike import side_facing, strike
from rules.battletech.design.locations import Side
from rules.battletech.entering import meet_hazards, put
from rules.battletech.grid.hexes import Hex
from rules.battletech.movement.hazards import Hazard, HazardKind
from rules.battletech.movement.mishaps.meeting import meet
from rules.battletech.movement.mishaps.swamp import cross_swamp
from rules.battletech.movement.step_costs import MoveStep, Position
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind
from rules.battletech.targeting.physical import points_of
from rules.battletech.terrain.buildings import CF_PER_POINT
from rules.battletech.units import Mech, Unit


def put_at(battle: Battle, unit: Unit, at: Position) -> None:
    put(battle, unit, at.hex, elevation=at.elevation, story=at.story, under_bridge=at.under_bridge)


def arrive(battle: Battle, unit: Unit, step: MoveStep, hazards: Iterable[Hazard]) -> None:
    put_at(battle, unit, step.end)
    _look_around(battle, unit)
    sink_if_in_water(battle, unit)
    meet_hazards(battle, unit)
    for hazard in hazards:
        if not unit.destroyed:
            _roll_for(battle, unit, step, hazard)


def land(battle: Battle, unit: Unit, at: Position, levels: int, onto: Side | None = None) -> None:
    """Come down from a height."""
    put_at(battle, unit, at)
    _look_around(battle, unit)
    fall_from_height(battle, unit, levels, onto=onto)
    meet_hazards(battle, unit)


def hurt_by_wall(battle: Battle, unit: Unit, hex_: Hex, side: Side) -> None:
    points = math.ceil(battle.board.ground(hex_).cf / CF_PER_POINT)
    with battle.dice.rolled_by(unit.team):
        blows = [Blow(group, harm=Harm.FALL) for group in in_groups(points, FALL_GROUP)]
        strike(battle, unit, blows, side)


def _look_around(battle: Battle, unit: Unit) -> None:
    if unit.hex:
        meet(battle, unit, unit.hex, battle.board.footing(unit))


def _roll_for(battle: Battle, unit: Unit, step: MoveStep, hazard: Hazard) -> None:
    match hazard.kind:
        case HazardKind.RUBBLE | HazardKind.WATER if isinstance(unit, Mech) and not unit.prone:
            piloting_roll(battle, unit, hazard.kind, hazard.modifier)
        case HazardKind.SWAMP:
            cross_swamp(battle, unit, hazard)
        case HazardKind.BUILDING:
            _break_wall(battle, unit, step, step.end.hex, CheckKind.BREAKING_IN, hazard)
        case HazardKind.LEAVING_BUILDING:
            _break_wall(battle, unit, step, step.start.hex, CheckKind.BREAKING_OUT, hazard)


def _break_wall(
    battle: Battle, unit: Unit, step: MoveStep, hex_: Hex | None, trial: CheckKind, hazard: Hazard
) -> None:
    """The building suffers whether the unit does or not."""
    if hex_ is None or battle.board.ground(hex_).building is None:
        return  # it has just come down
    if not keeps_control(battle, unit, trial, hex_, ("building", hazard.modifier)):
        heading = step.end.heading or unit.facing
        hurt_by_wall(battle, unit, hex_, side_facing(battle, unit, heading.bearing))
    damage_buildings(
        battle, {hex_: points_of(battle.rules.hazards.breaking_a_wall, unit.design.tons)}
    )
