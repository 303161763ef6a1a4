"""Where a push, a charge or death from above leaves the two units."""

from rules.battletech.damage.piloting_rolls import fall
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Direction
from rules.battletech.melee.orders import MeleeKind
from rules.battletech.melee.planning import MeleePlan
from rules.battletech.movement.costs.places import top_of
from rules.battletech.movement.hazards import hazards_of
from rules.battletech.movement.mishaps.arriving import arrive, land, put_at
from rules.battletech.movement.mishaps.displacement import (
    displace,
    drive_back,
    drive_out,
    make_room,
)
from rules.battletech.movement.mishaps.forcing import is_ruinous, safest
from rules.battletech.movement.mishaps.steps import Displaced, Shove
from rules.battletech.movement.mobility import mobility_of
from rules.battletech.movement.step_costs import Jump, MoveStep, Position
from rules.battletech.state.battle import Battle
from rules.battletech.units import Mech, PaperTarget, Target, Unit
from rules.battletech.units.this_turn import Mode


def after_a_hit(battle: Battle, plan: MeleePlan, attacker: Unit, target: Target) -> None:
    """The target gives way by a hex, and the attacker takes its place."""
    direction = _direction(plan)
    if direction is None or isinstance(target, PaperTarget):
        battle.report.add(Displaced(target.ref, None))
    elif plan.order.kind is MeleeKind.DEATH_FROM_ABOVE:
        _come_down_on(battle, plan, attacker, target, direction)
    elif target.hex == plan.target.hex:  # or else another attack of this phase has moved it
        drive_back(battle, target, direction, attacker)


def after_a_miss(battle: Battle, plan: MeleePlan, attacker: Unit, target: Target) -> None:
    direction, levels = _direction(plan), plan.maneuver.miss_falls
    if attacker.destroyed:
        return
    in_place = direction is not None and attacker.hex == plan.attacker.hex
    if levels is not None and isinstance(attacker, Mech):
        if in_place and direction and not isinstance(target, PaperTarget):
            _come_down_beside(battle, plan, attacker, target, levels)
        else:
            fall(battle, attacker, levels=levels, onto=Side.REAR)
    elif plan.maneuver.miss_veers and in_place and direction:
        aside = safest(battle, attacker, [direction.turned(1), direction.turned(-1)])
        if aside and not is_ruinous(battle, attacker, aside):
            displace(battle, attacker, aside, Shove.VEERS)


def _direction(plan: MeleePlan) -> Direction | None:
    """None where the bot does not know the place of either."""
    start, held = plan.attacker.hex, plan.target.hex
    return (start.direction_of(held) or plan.attacker.facing) if start and held else None


def _descent(battle: Battle, plan: MeleePlan) -> MoveStep:
    """The end of the jump, in the hex that the target held."""
    held, start = plan.target.hex, Position.of(plan.attacker)
    assert held
    end = start.at(top_of(held, battle.board.ground(held)))
    return MoveStep(Jump(held, start.facing), start, end, 0, held)


def _come_down_on(
    battle: Battle, plan: MeleePlan, attacker: Unit, target: Unit, direction: Direction
) -> None:
    descent = _descent(battle, plan)
    lands = attacker.hex == plan.attacker.hex and not attacker.destroyed
    if lands:
        put_at(battle, attacker, descent.end)  # which leaves its own hex open to the target
    if target.hex == plan.target.hex and not target.destroyed:
        drive_out(battle, target, direction)
    if lands and not attacker.destroyed:
        battle.report.add(Displaced(attacker.ref, attacker.hex, Shove.FOLLOWS))
        mobility = mobility_of(battle.rules, attacker, Mode.JUMP)
        arrive(battle, attacker, descent, hazards_of(battle.board, mobility, descent))
        make_room(battle, attacker, direction)


def _come_down_beside(
    battle: Battle, plan: MeleePlan, attacker: Mech, target: Unit, levels: int
) -> None:
    """The target steps clear and the attacker falls in its place, or else falls short."""
    direction, descent = _direction(plan), _descent(battle, plan)
    assert direction
    if target.hex == plan.target.hex and not target.destroyed:
        clear = safest(battle, target, map(direction.turned, (0, 1, -1, 2, -2, 3)))
        if clear is None or is_ruinous(battle, target, clear):
            fall(battle, attacker, levels=levels, onto=Side.REAR)
            return
        put_at(battle, attacker, descent.end)
        displace(battle, target, clear, Shove.STEPS_ASIDE)
    battle.report.add(Displaced(attacker.ref, descent.enters, Shove.FOLLOWS))
    land(battle, attacker, descent.end, levels, onto=Side.REAR)
    make_room(battle, attacker, direction)
