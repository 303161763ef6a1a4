"""A charge is the end of a move, and must be paid for out of it."""

from rules.battletech.melee.reach import run_in
from rules.battletech.state.battle import Battle
from rules.battletech.units import PaperTarget, Target, Unit, Vehicle
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal


def pace_charge(battle: Battle, attacker: Unit, target: Target) -> None:
    """It needs the MP to enter the target's hex. A walk that has too few becomes a run."""
    turn = attacker.turn
    if isinstance(target, PaperTarget) or turn.mode not in turn.mp_limits:
        return
    if not (turn.mode and attacker.hex and target.hex and attacker.hex != target.hex):
        return
    needed = turn.mp + run_in(battle, attacker, target).mp
    slowed = isinstance(attacker, Vehicle) and attacker.cruises_only(battle.turn)
    fastest = turn.mode if turn.only_a_walk or slowed else Mode.RUN
    if needed > (most := turn.mp_limits.get(fastest, 0)):
        cause = f"{attacker.name} needs {needed} MP to charge into {target.hex}, and had {most}"
        battle.game.bend(Refusal(cause, "a charge must keep back the MP for the target's hex"))
    elif needed > turn.mp_limits[turn.mode]:
        turn.mode = Mode.RUN
