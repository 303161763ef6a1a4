"""Carrying a planned move out, step by step, with the dice that may cut it short."""

from collections.abc import Sequence

from rules.battletech.damage.fire import roll_fire_survival
from rules.battletech.damage.piloting_rolls import piloting_roll
from rules.battletech.design.designs import INFANTRY_KINDS, Part
from rules.battletech.entering import enter_hex, meet_hazards
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.allowance import warn_of_bent_rules
from rules.battletech.movement.hazards import Hazard, hazards_of
from rules.battletech.movement.planning import MovePlan
from rules.battletech.movement.step_costs import MoveStep, Stand
from rules.battletech.state import passengers
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind, Event, UnitEvent, UnitStep
from rules.battletech.targeting.adjustments import clear_auto_hit
from rules.battletech.terrain.ignition import in_fire, wash_off
from rules.battletech.units import Mech, Unit
from rules.battletech.units.base import Mode
from rules.battletech.units.causes import HeatSource
from rules.report import Ref


class Moved(UnitStep):
    mode: Mode
    start: Hex | None
    end: Hex | None
    facing: Direction | None  # None for infantry
    elevation: int | None  # None for what cannot fly
    mp: int
    stopped: bool
    climbed: int = 0  # levels
    turned: bool = False
    got_off: Ref | None = None  # each a carrier
    boarded: Ref | None = None


def move(battle: Battle, plan: MovePlan) -> Moved:
    """Make a move. A passenger gets off first, and troops board only if they get all the way."""
    order, unit = plan.order, battle.units[plan.order.unit]
    left = passengers.get_off(battle, unit)
    battle.reveal(unit)
    start, facing, elevation = unit.hex, unit.facing, unit.elevation
    if left:
        meet_hazards(battle, unit)
    mp, finished = (0, False) if left and _halted(battle, unit) else _follow(battle, unit, plan)
    if mp:
        unit.turn.mp += mp
        unit.turn.mode = max(unit.turn.mode or order.mode, order.mode, key=list(Mode).index)
        clear_auto_hit(battle, unit)  # even a turn on the spot spoils it
    end = unit.hex
    carrier = battle.units[order.carrier] if order.carrier and finished else None
    if carrier:
        passengers.board(battle, unit, carrier)
    moved = Moved(
        unit.ref,
        order.mode,
        start,
        end,
        facing=None if unit.kind in INFANTRY_KINDS else unit.facing,
        elevation=unit.elevation if unit.flies else None,
        mp=mp,
        stopped=not finished,
        climbed=unit.elevation - elevation,
        turned=unit.facing != facing,
        got_off=left.ref if left else None,
        boarded=carrier.ref if carrier else None,
    )
    battle.report.add(moved)
    warn_of_bent_rules(battle, plan.breaches, mp)
    return moved


def _follow(battle: Battle, unit: Unit, plan: MovePlan) -> tuple[int, bool]:
    """The MP that the unit spends, and whether it gets to the end of its plan."""
    mp = 0
    for step in plan.steps:
        mp += step.mp
        hazards = hazards_of(battle.board, plan.mobility, step)
        if isinstance(step.action, Stand):
            goes_on = _stand_up(battle, unit, step, hazards, plan.order.standing_modifier)
        else:
            goes_on = _take(battle, unit, step, hazards)
        if not goes_on:
            return mp, False
    roll_fire_survival(battle, unit, from_earlier_turn=True)
    if not isinstance(unit, Mech):
        return mp, not unit.destroyed
    if mp and not _roll_for_damage(battle, unit, plan.order.mode):
        return mp, False
    if plan.drop:
        mp += plan.drop.mp
        _drop(battle, unit)
    return mp, True


def _take(battle: Battle, unit: Unit, step: MoveStep, hazards: Sequence[Hazard]) -> bool:
    """Take one step, and say whether the unit can go on."""
    was_prone, end = unit.prone, step.end
    unit.facing, unit.elevation, unit.turn.hexes = end.facing, end.elevation, end.hexes
    if not step.exposed:
        return True
    if step.enters:
        _leave_hex(battle, unit)
        enter_hex(battle, unit, step.enters)
    else:
        meet_hazards(battle, unit)
    if _halted(battle, unit) or (unit.prone and not was_prone):
        return False
    return not isinstance(unit, Mech) or all(
        piloting_roll(battle, unit, each.kind, each.modifier) for each in hazards
    )


def _halted(battle: Battle, unit: Unit) -> bool:
    return unit.immobile or unit.out_of_action(battle.turn) is not None


def _leave_hex(battle: Battle, unit: Unit) -> None:
    if unit.has_heat_scale and in_fire(battle, unit):
        unit.turn.add_heat(HeatSource.LEAVING_FIRE, battle.rules.fire.leaving_heat)
    unit.turn.fire_rolled_in = None


def _stand_up(
    battle: Battle, mech: Unit, step: MoveStep, hazards: Sequence[Hazard], modifier: int
) -> bool:
    assert isinstance(mech, Mech)
    mech.turn.add_heat(HeatSource.STANDING_UP, battle.rules.heat.standing_up)
    if hazards and not piloting_roll(battle, mech, "", trial=CheckKind.STANDING, given=modifier):
        return False
    mech.prone, mech.facing = False, step.end.facing
    mech.phase.damage, mech.phase.owed = 0, []
    battle.report.add(UnitEvent(mech.ref, Event.STOOD_UP))
    return True


def _drop(battle: Battle, mech: Mech) -> None:
    mech.prone = True
    battle.report.add(UnitEvent(mech.ref, Event.DROPPED))
    wash_off(battle, mech)


def _roll_for_damage(battle: Battle, mech: Mech, mode: Mode) -> bool:
    """The roll after running or jumping damaged. No plan has it, as mines may do the damage."""
    if mode is Mode.WALK or mech.prone:
        return True
    hips, actuators = mech.leg_hits()
    damaged = hips or mech.hits(Part.GYRO)
    if mode is Mode.JUMP:
        damaged = damaged or actuators or mech.sound_legs != mech.legs
    cause = "jumping damaged" if mode is Mode.JUMP else "running damaged"
    return not damaged or piloting_roll(battle, mech, cause)
