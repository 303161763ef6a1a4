"""What did the damage in a report."""

from collections.abc import Iterator

from rules.battletech.anti_mech.pods import PodFired
from rules.battletech.artillery.steps import Arrived
from rules.battletech.damage.clinging import ThrownOff
from rules.battletech.damage.collapse import Collapsed
from rules.battletech.damage.fire import InfernoHit
from rules.battletech.damage.steps import Damaged, Exploded, Fell, TroopersLost, TroopsFell
from rules.battletech.mines.minefields import MinesTried
from rules.battletech.movement.mishaps.steps import Skidded
from rules.battletech.movement.moving import Moved
from rules.battletech.state.steps import CheckKind, CheckRolled
from rules.battletech.targeting.orders import AttackRolled, Engaged
from rules.battletech.turn.phases import TurnBegan
from rules.battletech.turn.summary import Tallied
from rules.report import Report, Step
from rules.system import Dealt

MINES, FALLS, EXPLOSIONS, FIRE, MISHAPS = "mines", "falls", "explosions", "fire", "mishaps"


def damage_dealt(report: Report) -> Iterator[Dealt]:
    """The points of armor and structure that left a sheet, and the troopers of a platoon."""
    causes = [MISHAPS]  # at each depth, down to that of the step at hand
    for step, depth, _ in report:
        del causes[depth + 1 :]
        causes[depth] = _cause_from_here_on(step) or causes[depth]
        if isinstance(step, Damaged) and step.points:
            yield Dealt(causes[depth], step.unit, step.points)
        elif isinstance(step, TroopersLost) and step.lost:
            yield Dealt(causes[depth], step.unit, step.lost)
        causes.append(_cause_of_children(step) or causes[depth])


def _cause_from_here_on(step: Step) -> str | None:
    match step:
        case AttackRolled(weapon=cause) | Arrived(title=cause) | Engaged(maneuver=str(cause)):
            return cause
        case MinesTried() if step.check.passed:
            return MINES
        case Skidded() | CheckRolled(trial=CheckKind.BREAKING_IN | CheckKind.BREAKING_OUT):
            return MISHAPS
        case Moved() | Tallied() | TurnBegan():  # each follows the last blow of whatever struck
            return MISHAPS
    return None


def _cause_of_children(step: Step) -> str | None:
    match step:
        case Fell() | TroopsFell() | ThrownOff():
            return FALLS
        case Exploded():
            return EXPLOSIONS
        case InfernoHit():
            return FIRE
        case Collapsed():
            return MISHAPS
        case PodFired():
            return step.name
    return None
