"""The order of play, for every game in the channel at once. A turn ends in `_end_turn`."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.game import Game
from rules.report import Step
from rules.system import Milestone, systems
from rules.teams import readiness


@dataclass(frozen=True)
class Warned:
    """The actor's word would have moved the game on at their own cost, so it was not taken."""

    until: Milestone
    warnings: Sequence[Step]


@dataclass(frozen=True)
class Waiting:
    """The actor's team is ready, and others are not."""

    team: str
    until: Milestone
    others: Sequence[str]
    warnings: Sequence[Step]


@dataclass(frozen=True)
class ShellsLanded:
    count: int


@dataclass(frozen=True)
class PhaseBegan:
    phase: str


@dataclass(frozen=True)
class PassedToNextTeam:
    """The turn goes on, since a team has yet to play in it."""


@dataclass(frozen=True)
class TurnEnded:
    turn: int


TurnResult = Warned | Waiting | ShellsLanded | PhaseBegan | PassedToNextTeam | TurnEnded


def move_on(game: Game, until: Milestone) -> TurnResult:
    """Go as far as `until`. In a started game, anyone but the referee can only be ready for it."""
    return say_ready(game, until) if game.started else _reach(game, until)


def say_ready(game: Game, until: Milestone) -> TurnResult:
    """Give the word of the actor's team, and move on if it was the last."""
    team = game.actor.team
    if team is None:
        return _reach(game, until)
    warnings = _new_warnings(game, until)
    if warnings and readiness.not_ready(game) in ([], [team]):
        return Warned(until, warnings)
    if agreed := readiness.declare_ready(game, until):
        return _reach(game, agreed)
    return Waiting(team, until, readiness.not_ready(game), warnings)


def current_phase(game: Game) -> str | None:
    return next(filter(None, (system.phase(game) for system in systems())), None)


def is_played_in_phases(game: Game) -> bool:
    """It is, unless all that the actor sees on the table belongs to games that have none."""
    in_play = [s for s in systems() if any(game.actor.sees(p.audience) for p in s.pieces(game))]
    return any(system.phase(game) for system in in_play or systems())


def pending(game: Game) -> list[Step]:
    return [step for system in systems() for step in system.pending(game)]


def _new_warnings(game: Game, until: Milestone) -> list[Step]:
    """A team is warned once, and may then go ahead."""
    warnings = [step for system in systems() for step in system.warnings(game, until)]
    return warnings if warnings and readiness.first_warning(game) else []


def _reach(game: Game, milestone: Milestone) -> TurnResult:
    readiness.moved_on(game)
    match milestone:
        case Milestone.SHELLS:
            return ShellsLanded(sum(system.land_shells(game) for system in systems()))
        case Milestone.PHASE:
            return _close_phase(game)
        case Milestone.TURN:
            return _end_turn(game)


def _close_phase(game: Game) -> TurnResult:
    following = [phase for system in systems() if (phase := system.close_phase(game))]
    return PhaseBegan(following[0]) if following else _end_turn(game)


def _end_turn(game: Game) -> TurnResult:
    passed = [system.pass_turn(game) for system in systems()]
    if any(passed):
        return PassedToNextTeam()
    ended = TurnEnded(game.turn)
    for system in systems():
        system.finish_turn(game)
    game.next_turn()
    for system in systems():
        system.begin_turn(game)
    return ended
