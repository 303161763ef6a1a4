"""Moving the game on, for every game in the channel at once. A turn ends in `_end_turn`."""

from collections.abc import Sequence

from rules.frozen import immutable
from rules.game import Game
from rules.names import listed
from rules.refusal import Refusal
from rules.report import Step
from rules.rolls import initiative
from rules.settings import is_in_sequence
from rules.system import Milestone, record_frames, systems
from rules.teams import ending, readiness
from rules.turn.waiting import awaited, current_phase, leading_system, own_sides, player_turn


@immutable
class Warned:
    """The actor's word would have moved the game on at their own cost, so it was not taken."""

    until: Milestone
    warnings: Sequence[Step]


@immutable
class Waiting:
    """Some teams are ready, and others are not."""

    teams: Sequence[str]
    until: Milestone
    warnings: Sequence[Step] = ()


@immutable
class ShellsLanded:
    count: int


@immutable
class PhaseBegan:
    phase: str


@immutable
class PassedToNextTeam:
    """The turn goes on, since a team has yet to play in it."""


@immutable
class TurnEnded:
    turn: int


@immutable
class BattleDecided:
    """The turn has ended, and the game with it."""


MovedOn = ShellsLanded | PhaseBegan | PassedToNextTeam | TurnEnded | BattleDecided
TurnResult = Warned | Waiting | MovedOn


def move_on(game: Game, until: Milestone) -> TurnResult:
    """Go as far as `until`. In a started game, anyone but the referee can only be ready for it."""
    if game.started and game.actor.team:
        return say_ready(game, until)
    return _overrule(game, until) if is_in_sequence(game) else _reach(game, until)


def say_ready(game: Game, until: Milestone) -> TurnResult:
    """Give the word of the actor's team, and move on if it was the last."""
    team = game.actor.team
    if team is None:
        return _say_ready_as_referee(game, until)
    if is_in_sequence(game):
        until = Milestone.PHASE
        _check_may_be_ready(game, team)
    warnings = _new_warnings(game, until)
    if warnings and {*awaited(game).duties} <= {team}:
        return Warned(until, warnings)
    return make_ready(game, [team], until) or Waiting([team], until, warnings)


def make_ready(
    game: Game, teams: Sequence[str], until: Milestone, *, late: bool = False
) -> MovedOn | None:
    """End these teams' part, by their own word or because they are `late`."""
    if not is_in_sequence(game):
        for team in teams:
            readiness.declare_ready(game, team, until)
        agreed = readiness.agreed_milestone(game)
        return _reach(game, agreed) if agreed else None
    before, system = _Moment.of(game), leading_system(game)
    for team in teams:
        if system:
            system.end_part(game, team, late=late)
        else:
            readiness.declare_ready(game, team)
    proceed(game)
    return before.moved_on(game)


def proceed(game: Game) -> MovedOn | None:
    """Do all that needs nobody, up to the next choice that somebody has to make.

    A turn in which nobody has had a choice waits for every team, or the game could run on for ever.
    """
    if not is_in_sequence(game):
        return None
    before = _Moment.of(game)
    while game.started and _play_out(game) and (game.clock.played or not readiness.not_ready(game)):
        readiness.moved_on(game)
        _end_turn(game)
    return before.moved_on(game)


def check_initiative_is_open(game: Game) -> None:
    """In a sequence the bot rolls it, and it can be replaced until somebody has moved."""
    if any(system.has_acted(game) for system in systems()):
        raise Refusal("This turn's initiative stands once anyone has moved", "undo the moves first")
    game.ask(f"roll initiative{' again' if initiative.this_turn(game) else ''}")


def pending(game: Game) -> list[Step]:
    return [step for system in systems() for step in system.pending(game)]


@immutable
class _Moment:
    turn: int
    player_turn: str | None
    phase: str | None

    @classmethod
    def of(cls, game: Game) -> "_Moment":
        return cls(game.turn, player_turn(game), current_phase(game))

    def moved_on(self, game: Game) -> MovedOn | None:
        """How far the game has come since."""
        if game.status.over:
            return BattleDecided()
        now = _Moment.of(game)
        if now.turn != self.turn:
            return TurnEnded(self.turn)
        if self.player_turn not in (None, now.player_turn):
            return PassedToNextTeam()
        return PhaseBegan(now.phase) if now.phase and now.phase != self.phase else None


def _play_out(game: Game) -> bool:
    """Play each game in turn for as long as it needs nobody, and say whether all are through."""
    for system in systems():
        while system.proceed(game):
            pass
        if system.awaited(game):
            game.note_played()
            return False
    return True


def _check_may_be_ready(game: Game, team: str) -> None:
    system, now = leading_system(game), awaited(game)
    if team not in now.duties and not (system and system.takes_early_word(game, team)):
        raise Refusal(
            f"The {now.phase} phase waits for team {listed(list(now.duties))}, and not for yours",
            "/turn show says what for",
        )


def _say_ready_as_referee(game: Game, until: Milestone) -> TurnResult:
    """The referee speaks for the teams that have no player or, if there are none, for all."""
    if not is_in_sequence(game):
        return _reach(game, until)
    own = own_sides(game)
    if not own:
        return _overrule(game, Milestone.PHASE)
    teams = [team for team in own if team in awaited(game).duties] or own
    for team in teams:
        _check_may_be_ready(game, team)
    return make_ready(game, teams, Milestone.PHASE) or Waiting(teams, Milestone.PHASE)


def _overrule(game: Game, until: Milestone) -> MovedOn:
    """Make every team ready, phase after phase, until the game has come that far."""
    while True:
        result = make_ready(game, list(awaited(game).duties), until)
        if result and not (until is Milestone.TURN and isinstance(result, PhaseBegan)):
            return result


def _new_warnings(game: Game, until: Milestone) -> list[Step]:
    """A team is warned once, and may then go ahead."""
    warnings = [step for system in systems() for step in system.warnings(game, until)]
    return warnings if warnings and readiness.first_warning(game) else []


def _reach(game: Game, milestone: Milestone) -> MovedOn:
    readiness.moved_on(game)
    match milestone:
        case Milestone.SHELLS:
            return ShellsLanded(sum(system.land_shells(game) for system in systems()))
        case Milestone.PHASE:
            return _close_phase(game)
        case Milestone.TURN:
            return _end_turn(game)


def _close_phase(game: Game) -> MovedOn:
    following = [phase for system in systems() if (phase := system.close_phase(game))]
    return PhaseBegan(following[0]) if following else _end_turn(game)


def _end_turn(game: Game) -> MovedOn:
    passed = [system.pass_turn(game) for system in systems()]
    if any(passed):
        return PassedToNextTeam()
    ended = TurnEnded(game.turn)
    for system in systems():
        system.finish_turn(game)
    results = (system.result(game) for system in systems() if game.started)
    if result := next(filter(None, results), None):
        ending.close(game, result)
        return BattleDecided()
    record_frames(game, game.turn)
    game.next_turn()
    for system in systems():
        system.begin_turn(game)
    return ended
