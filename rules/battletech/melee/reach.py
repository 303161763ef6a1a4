"""Whether the ground lets a physical attack be made, and where on the target it lands."""

from rules.battletech.damage.hits import HitTable
from rules.battletech.design.designs import Kind
from rules.battletech.melee.orders import MeleeKind
from rules.battletech.movement.costs.places import Illegal, top_of
from rules.battletech.movement.mobility import mobility_of
from rules.battletech.movement.step_costs import Jump, MoveStep, Position, Walk, step
from rules.battletech.state.battle import Battle
from rules.battletech.terrain.buildings import indoors, whole_building
from rules.battletech.units import PaperTarget, Target, Unit
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal

OVERRULE = "if the table says otherwise, give the number with to-hit"

_NO_ENTRY = {
    Illegal.CLOSED: "its terrain is closed to it",
    Illegal.TOO_STEEP: "the step is too steep",
    Illegal.JUMP_TOO_HIGH: "that is higher than it can jump",
    Illegal.JUMP_FROM_WATER: "its jets are under water",
    Illegal.CANNOT_JUMP: "none of its jets works",
}


def location_table(
    battle: Battle, kind: MeleeKind, attacker: Unit, target: Target
) -> HitTable | None:
    """For an attack with a limb. None if the target is out of its reach."""
    reach = battle.rules.melee.reach[battle.rules.melee.kinds[kind].reach or ""]
    tables = reach.tall if target.stature > 1 else reach.low
    key = tables.get(_levels_above(battle, attacker, target))
    return HitTable.keyed(key) if key else None


def check_reach(battle: Battle, kind: MeleeKind, attacker: Unit, target: Target) -> None:
    """Refuse what is out of reach, as far as the bot knows where the two are."""
    by_limb = battle.rules.melee.kinds[kind].reach is not None
    placed = attacker.hex and target.hex
    if target.airborne and not (by_limb and placed and target.kind is not Kind.FIGHTER):
        raise Refusal(f"{target.name} is in the air and out of reach", OVERRULE)
    if isinstance(target, PaperTarget) or not (attacker.hex and target.hex):
        return
    if (distance := attacker.hex.distance(target.hex)) > 1:
        raise Refusal(f"{target.name} is {distance} hexes away", "move next to it first")
    _check_walls(battle, attacker, target)
    levels = _levels_above(battle, attacker, target)
    if by_limb:
        within = location_table(battle, kind, attacker, target) is not None
    elif kind is MeleeKind.CHARGE:
        within = -target.stature < levels < attacker.stature
    else:
        within = kind is MeleeKind.DEATH_FROM_ABOVE or not levels
    if not within:
        raise _out_of_reach(kind, target, levels)
    if kind is MeleeKind.CHARGE and distance:
        run_in(battle, attacker, target)
    elif kind is MeleeKind.DEATH_FROM_ABOVE:
        _check_jump(battle, attacker, target)


def _levels_above(battle: Battle, attacker: Unit, target: Target) -> int:
    """Those whose places are not known stand level."""
    if not (attacker.hex and target.hex):
        return 0
    return battle.board.footing(target) - battle.board.footing(attacker)


def _out_of_reach(kind: MeleeKind, target: Unit, levels: int) -> Refusal:
    if not levels:
        return Refusal(f"{target.name} is too low for a {kind.words} from its own level", "kick it")
    by = "1 level" if abs(levels) == 1 else f"{abs(levels)} levels"
    height = f"{by} {'higher' if levels > 0 else 'lower'}"
    return Refusal(f"{target.name} is {height}, and out of reach of a {kind.words}", OVERRULE)


def _check_walls(battle: Battle, attacker: Unit, target: Unit) -> None:
    if not (target.hex and indoors(battle, target, target.hex)):
        return
    same = attacker.hex in whole_building(battle.board.ground, target.hex)
    if not (same and indoors(battle, attacker, attacker.hex)):
        raise Refusal(f"{target.name} is inside a building", "go into the same one first")


def run_in(battle: Battle, attacker: Unit, target: Unit) -> MoveStep:
    """The last step of a charge, into the target's hex."""
    assert attacker.hex
    assert target.hex
    facing = attacker.hex.direction_of(target.hex) or attacker.facing
    start = Position.of(attacker)._replace(facing=facing)
    on_top = not (target.under_bridge or indoors(battle, target, target.hex))
    mobility = mobility_of(battle.rules, attacker, Mode.WALK)
    outcome = step(battle.board, mobility, start, Walk(target.hex, on_top=on_top))
    return _legal(outcome, attacker, target)


def _check_jump(battle: Battle, attacker: Unit, target: Unit) -> None:
    """The jump is judged from where it began, and not from the hex beside the target."""
    board, start = battle.board, Position.of(attacker)
    if target.under_bridge or indoors(battle, target, target.hex):
        raise Refusal(f"{target.name} has cover overhead", "punch or kick it instead")
    if (origin := attacker.turn.jumped_from) and origin != target.hex:
        start = start.at(top_of(origin, board.ground(origin)))
    if start.hex == target.hex:
        return
    depth = board.depth_under(attacker.model_copy(update={"hex": start.hex}))
    mobility = mobility_of(battle.rules, attacker, Mode.JUMP, depth)
    jump = _legal(step(board, mobility, start, Jump(target.hex, start.facing)), attacker, target)
    if jump.mp > mobility.jump_mp:
        needs = f"{attacker.name} needs {jump.mp} MP to jump from {start.hex} to {target.hex}"
        battle.game.bend(Refusal(f"{needs}, and has {mobility.jump_mp}", "punch or kick instead"))


def _legal(outcome: MoveStep | Illegal, attacker: Unit, target: Unit) -> MoveStep:
    if isinstance(outcome, MoveStep):
        return outcome
    why = _NO_ENTRY.get(outcome, "there is no way in from where it is")
    raise Refusal(f"{attacker.name} cannot get into {target.hex}, as {why}", OVERRULE)
