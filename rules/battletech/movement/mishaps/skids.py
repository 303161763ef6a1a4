"""Skids and sideslips, and all that they meet."""

import math

from rules.battletech.damage.blow import FALL_GROUP, Blow, in_groups
from rules.battletech.damage.by_kind import vehicle
from rules.battletech.damage.collapse import damage_buildings
from rules.battletech.damage.piloting_rolls import control_check, fall, fall_damage, keeps_control
from rules.battletech.damage.strike import side_facing, strike
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Direction
from rules.battletech.movement.hazards import Hazard, HazardKind
from rules.battletech.movement.mishaps.arriving import arrive, hurt_by_wall
from rules.battletech.movement.mishaps.displacement import can_dodge, displace, drive_back
from rules.battletech.movement.mishaps.forcing import Forced, forced_step
from rules.battletech.movement.mishaps.meeting import machines_among, meet
from rules.battletech.movement.mishaps.steps import (
    Collided,
    Displaced,
    Obstacle,
    RanInto,
    Scraped,
    Shove,
    Skidded,
)
from rules.battletech.movement.mobility import mobility_of
from rules.battletech.movement.step_costs import Position
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind
from rules.battletech.targeting import physical, to_hit
from rules.battletech.terrain.buildings import is_inside
from rules.battletech.units import Mech, Unit, Vehicle
from rules.battletech.units.this_turn import Mode

_CHARGE = "charge"  # among the ruleset's physical attacks


def holds_the_turn(battle: Battle, unit: Unit, at: Position, hazard: Hazard) -> bool:
    """Roll for a skid or a sideslip out of the hex in which it has turned, and play out either."""
    assert at.heading
    if hazard.kind is HazardKind.SKID:
        speed = "speed", hazard.modifier
        if holds := keeps_control(battle, unit, CheckKind.SKID, at.hex, speed):
            return holds
        battle.report.add(Skidded(unit.ref, at.heading, math.ceil(at.hexes / 2)))
        if isinstance(unit, Mech):
            fall(battle, unit, speed)
        _skid(battle, unit, at.heading, math.ceil(at.hexes / 2))
        return False
    check = control_check(battle, unit, CheckKind.SIDESLIP, at.hex, ("boost", hazard.modifier))
    if hexes := min(check.margin_of_failure, at.hexes - 1):
        battle.report.add(Skidded(unit.ref, at.heading, hexes, sideslip=True))
        _slide(battle, unit, at.heading, hexes)
    return not hexes


def _skid(battle: Battle, unit: Unit, direction: Direction, hexes: int) -> None:
    slid = _slide(battle, unit, direction, hexes)
    unit.turn.skidded = True
    if unit.destroyed:
        return
    with battle.dice.rolled_by(unit.team):
        if isinstance(unit, Mech) and slid:
            battle.report.add(Scraped(unit.ref, slid))
            points = math.ceil(fall_damage(unit) / 2) * slid
            strike(battle, unit, list(map(Blow, in_groups(points, FALL_GROUP))), Side.FRONT)
        elif isinstance(unit, Vehicle) and battle.rules.hazards.skid_harms_motive_system:
            vehicle.roll_motive(battle, unit, Side.FRONT)


def _slide(battle: Battle, unit: Unit, direction: Direction, distance: int) -> int:
    """Returns the number of hexes that it slid."""
    start, slowed = unit.hex, battle.rules.hazards.skid_slowed_by_terrain
    assert start
    while distance > 0 and not unit.destroyed:
        forced = _way_ahead(battle, unit, direction)
        if forced is None or not _slide_into(battle, unit, forced):
            break
        distance -= forced.step.mp if slowed else 1
    return start.distance(unit.hex or start)


def _way_ahead(battle: Battle, unit: Unit, direction: Direction) -> Forced | None:
    """The next step of a slide, unless the ground or a building stops it."""
    forced = forced_step(battle.board, unit, direction)
    if isinstance(forced, Obstacle):
        _run_into(battle, unit, direction, forced)
        return None
    if forced.hex not in battle.board:
        return forced
    if forced.drop < 0:
        _run_into(battle, unit, direction, Obstacle.RISE)
        return None
    if not is_inside(battle.board.ground(forced.hex), forced.footing):
        return forced
    here = Position.of(unit).place
    _run_into(battle, unit, direction, Obstacle.BUILDING)
    stands = battle.board.ground(forced.hex).building is not None
    stopped = stands or unit.destroyed or Position.of(unit).place != here
    return None if stopped else _way_ahead(battle, unit, direction)


def _slide_into(battle: Battle, unit: Unit, forced: Forced) -> bool:
    """Returns whether the slide goes on."""
    limit = mobility_of(battle.rules, unit, Mode.WALK).most_levels
    if forced.hex not in battle.board or forced.drop > limit:
        displace(battle, unit, forced, Shove.SLIDES)
        return False
    for target in machines_among(meet(battle, unit, forced.hex, forced.footing)):
        if _rams(battle, unit, target, forced.direction):
            return False
    battle.report.add(Displaced(unit.ref, forced.hex, Shove.SLIDES))
    arrive(battle, unit, forced.step, forced.hazards)
    return not (forced.step.wades or unit.stuck or unit.airborne != bool(forced.step.end.elevation))


def _run_into(battle: Battle, unit: Unit, direction: Direction, obstacle: Obstacle) -> None:
    assert unit.hex
    figures, hex_ = battle.rules.hazards, unit.hex.step(direction)
    side = side_facing(battle, unit, hex_)
    battle.report.add(RanInto(unit.ref, hex_, obstacle))
    if isinstance(unit, Vehicle) and unit.airborne:
        vehicle.crash(battle, unit)
    elif obstacle is Obstacle.BUILDING:
        points = _charge_damage(battle, unit)
        hurt_by_wall(battle, unit, hex_, side)
        damage_buildings(battle, {hex_: points})
    else:
        closed = obstacle is Obstacle.CLOSED_TERRAIN
        share = figures.hitting_closed_terrain if closed else figures.hitting_a_rise
        with battle.dice.rolled_by(unit.team):
            physical.deal(battle, unit, share, physical.points_of(share, unit.design.tons), side)
        if closed and isinstance(unit, Vehicle) and not unit.destroyed:
            vehicle.immobilize(battle, unit)


def _rams(battle: Battle, unit: Unit, target: Unit, direction: Direction) -> bool:
    """Returns whether that ends the slide. A unit that may dodge always tries to."""
    battle.reveal(target)
    may_dodge = target.turn.mode is None and can_dodge(battle, target)
    if may_dodge and keeps_control(battle, target, CheckKind.DODGING, None):
        return False
    charge = battle.rules.melee.kinds[_CHARGE]
    attack = physical.PhysicalAttack(battle=battle, attacker=unit, target=target, kind=_CHARGE)
    with battle.dice.rolled_by(unit.team):
        check = battle.check("to-hit", to_hit.target_number(attack, physical.MODIFIERS))
        battle.report.add(Collided(unit.ref, target.ref, check))
        if not check.passed:
            return False
        struck, striking = (
            side_facing(battle, target, unit.hex),
            side_facing(battle, unit, target.hex),
        )
        recoil = physical.points_of(charge.recoil, target.design.tons)
        physical.deal(battle, target, charge.damage, _charge_damage(battle, unit), struck)
        physical.deal(battle, unit, charge.recoil, recoil, striking)
    if target.destroyed:
        return unit.destroyed
    physical.owe(battle, target, charge.target_rolls)
    drive_back(battle, target, direction, unit)
    return True


def _charge_damage(battle: Battle, unit: Unit) -> int:
    return physical.charge_damage(battle.rules, unit, unit.turn.hexes)
