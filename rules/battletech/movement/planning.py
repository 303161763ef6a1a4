"""From an order to the steps of a move: every check and every cost, before any die is rolled."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.battletech.movement.mobility import Mobility, mobility_of
from rules.battletech.movement.orders import Move
from rules.battletech.movement.step_costs import (
    Action,
    Climb,
    Drop,
    Illegal,
    Jump,
    MoveStep,
    Position,
    Stand,
    Turn,
    Walk,
    step,
)
from rules.battletech.state import passengers
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.battletech.units.base import Mode
from rules.refusal import Refusal

_CORRECT_IT = "if the table says otherwise, use /unit edit"


@dataclass(frozen=True)
class MovePlan:
    """The move as it goes if the dice do not cut it short."""

    order: Move
    mobility: Mobility
    steps: tuple[MoveStep, ...]
    drop: MoveStep | None  # it comes after the rolls that end a move


def plan_move(battle: Battle, order: Move) -> MovePlan:
    """Work a move out, or refuse it. This changes nothing, reports nothing and rolls nothing."""
    carrier = battle.units[order.carrier] if order.carrier else None
    unit = passengers.as_it_sets_out(battle, battle.units[order.unit], boarding=carrier)
    _check_may_move(battle, unit, order)
    mobility = mobility_of(battle.rules, unit, order.mode)
    at = Position(unit.hex, unit.facing, unit.elevation, unit.prone, unit.turn.hexes)
    steps = []
    for action in _actions(order, mobility, at):
        steps.append(_legal_step(battle, unit, mobility, at, action))
        at = steps[-1].end
    if carrier:
        passengers.check_boarding(unit, carrier, at.hex)
    drops = order.prone and not at.prone
    drop = _legal_step(battle, unit, mobility, at, Drop()) if drops else None
    return MovePlan(order, mobility, tuple(steps), drop)


def _check_may_move(battle: Battle, unit: Unit, order: Move) -> None:
    if reason := unit.out_of_action(battle.turn):
        raise Refusal(f"{unit.name} {reason} and cannot move", _CORRECT_IT)
    if unit.immobile and (order.legs or order.facing or order.elevation is not None):
        raise Refusal(f"{unit.name} is immobilized", _CORRECT_IT)


def _actions(order: Move, mobility: Mobility, start: Position) -> Iterator[Action]:
    """A unit gets up and climbs before it follows its path, and descends after."""
    if start.prone and not order.prone and mobility.mech and not mobility.mech.lacks_to_stand:
        facing = start.facing if order.legs else order.facing or start.facing
        start = start._replace(facing=facing)
        yield Stand(facing)
    if order.elevation is not None and order.elevation >= start.elevation:
        yield Climb(order.elevation)
    yield from _path(order, start)
    if order.facing:
        yield Turn(order.facing)
    if order.elevation is not None and order.elevation < start.elevation:
        yield Climb(order.elevation)


def _path(order: Move, start: Position) -> Iterator[Action]:
    facing = start.facing
    if order.mode is Mode.JUMP:
        landing = next((leg.hex for leg in reversed(order.legs) if leg.hex), None)
        yield Jump(landing, order.legs[-1].facing if order.legs else facing)
        return
    for leg in order.legs:
        if leg.facing != facing:
            facing = leg.facing
            yield Turn(facing)
        if leg.hex:
            yield Walk(leg.hex, leg.backward)


def _legal_step(
    battle: Battle, unit: Unit, mobility: Mobility, start: Position, action: Action
) -> MoveStep:
    outcome = step(battle.board, mobility, start, action)
    if isinstance(outcome, Illegal):
        raise _refusal(outcome, unit.name, mobility)
    return outcome


def _refusal(illegal: Illegal, name: str, mobility: Mobility) -> Refusal:
    match illegal:
        case Illegal.OFF_THE_MAP:
            return Refusal("That path leaves the map", "stop short of the edge")
        case Illegal.NOT_IN_LINE:
            return Refusal(f"That path does not lead on from where {name} is", "give it again")
        case Illegal.CANNOT_FLY:
            return Refusal(f"{name} cannot fly, and the bot knows no hills", "leave out elevation")
        case Illegal.CANNOT_JUMP:
            return Refusal(f"{name} cannot jump", "use mode:walk to cruise, or mode:run to flank")
        case Illegal.CANNOT_STAND:
            assert mobility.mech
            lost = mobility.mech.lacks_to_stand
            return Refusal(
                f"{name} cannot stand without its {lost}", "it can only turn, with facing"
            )
        case Illegal.NOT_A_MECH:
            return Refusal("Only a 'Mech can go prone", f"leave out prone for {name}")
