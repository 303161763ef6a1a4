"""A squad's one action of the turn, and the test that a suppressed squad takes before it."""

from fractions import Fraction

from rules.game import Game
from rules.refusal import Refusal
from rules.report import Ref, Step
from rules.warstrike.morale.leadership import Occasion, leadership_test, roll_leadership
from rules.warstrike.morale.retreat import retreat
from rules.warstrike.morale.suppression import Cause, change_markers
from rules.warstrike.ruleset.rulings import Ruling, cite
from rules.warstrike.ruleset.terms import Action, named
from rules.warstrike.state.fights import Ending, leave_fights
from rules.warstrike.state.player_turn import Phase, check_phase, settle
from rules.warstrike.state.roster import check_standing
from rules.warstrike.state.squads import Squad


class FellBack(Step):
    squad: Ref
    move: int | None  # for the players to make, unless the tabletop has it


def activate(game: Game, squad: Squad, action: Action, officer: int | None = None) -> bool:
    """Begin an action. Returns False if the squad falls back instead."""
    check_standing(squad)
    check_its_turn(game, squad)
    if squad.acted:
        done = "fallen back" if squad.fell_back else "acted"
        game.bend(Refusal(f"{squad.name} has already {done} in this turn", "wait for its next one"))
    return begin_action(game, squad, action, officer)


def begin_action(game: Game, squad: Squad, action: Action, officer: int | None = None) -> bool:
    tests = must_test(squad)
    squad.acted, squad.fresh_losses = True, []
    if tests:
        successes = roll_leadership(game, squad, Occasion.ACTIVATION, officer)
        if not successes:
            fall_back(game, squad)
            return False
        change_markers(game, squad, -successes, Cause.RALLY)
    record_action(squad, action)
    return True


def carry_on(game: Game, squad: Squad, action: Action, officer: int | None, *, done: bool) -> bool:
    """Take the move or the shooting of an action. On the tabletop, either may have begun it.

    If that part is `done` already, this is another action. Returns False if the squad falls back.
    """
    if squad.position and squad.acted and squad.action is action and not (done or squad.assaulted):
        check_its_turn(game, squad)
        return True
    return activate(game, squad, action, officer)


def record_action(squad: Squad, action: Action) -> None:
    squad.action, squad.fell_back = action, False
    squad.gone_to_ground = action is Action.GET_DOWN


def must_test(squad: Squad) -> bool:
    return squad.markers > 0 and not squad.acted


def activation_odds(squad: Squad, officer: int | None) -> dict[int, Fraction]:
    """The chance of acting with each number of markers. What is missing is that of falling back."""
    if not must_test(squad):
        return {squad.markers: Fraction(1)}
    test = leadership_test(squad, officer)
    odds: dict[int, Fraction] = {}
    for successes in range(1, test.dice.value + 1):
        left = max(0, squad.markers - successes)
        odds[left] = odds.get(left, Fraction(0)) + test.chance_of(successes)
    return odds


def fall_back(game: Game, squad: Squad) -> None:
    squad.action, squad.fell_back, squad.gone_to_ground = None, True, False
    game.report.add(FellBack(squad.ref, None if retreat(game, squad) else squad.stats.mv))
    cite(game.report, Ruling.LEADERSHIP)
    leave_fights(game, squad, Ending.BROKE)


def why_cannot_defend(squad: Squad) -> Refusal | None:
    """Why the squad may not use defensive fire. One that has yet to act has stood still."""
    if squad.markers:
        return Refusal(
            f"{squad.name} is suppressed, and defensive fire takes a squad with no markers",
            "if it has none, correct it with /squad edit",
        )
    if squad.fell_back or squad.action in (Action.ADVANCE, Action.AT_THE_DOUBLE):
        last = named(squad.action) if squad.action else "Fall Back"
        return Refusal(
            f"Defensive fire follows only Open Fire or Get Down, and {squad.name} last took {last}",
            "if that is wrong, correct its action with /squad edit",
        )
    return None


def check_its_turn(game: Game, squad: Squad) -> None:
    if not squad.team:
        return
    turn = settle(game, squad.team)
    if turn.team != squad.team:
        game.bend(Refusal(f"It is team {turn.team}'s turn", "wait until it is passed on"))
    check_phase(game, Phase.ACTION, "a squad's action")
