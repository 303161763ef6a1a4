"""The computer's part in a sequence: it decides on its team's view, and then gives its orders."""

from random import Random

from rules.dice.source import Dice, Draw
from rules.game import Game
from rules.records import ONLY
from rules.refusal import Refusal
from rules.settings import is_in_sequence
from rules.snapshot import Snapshot
from rules.system import Decision, GameSystem, Milestone, Style
from rules.teams.readiness import sides
from rules.teams.waits import ATTENDED, Attended
from rules.turn.order import MovedOn, make_ready
from rules.turn.waiting import awaited, leading_system


def decide(snapshot: Snapshot, style: Style, seed: int) -> Decision:
    """It takes and returns plain values, so that a worker can run it.

    The view is the computer's own copy, with dice of its own, on which it may try its orders.
    """
    chance = Random(seed)  # noqa: S311 - a choice, and no die of the game's
    view = snapshot.game(Dice(draw=drawn_from(chance)))
    system = leading_system(view) if is_in_sequence(view) else None
    return system.decide(view, style, chance) if system else Decision()


def act(game: Game, decision: Decision) -> None:
    """The actor's team gives its orders. Whoever calls this lets the game proceed."""
    finish(game, decision, give_orders(game, decision))


def give_orders(game: Game, decision: Decision) -> GameSystem | None:
    """Returns the game that they were for."""
    system = leading_system(game) if is_in_sequence(game) else None
    for order in decision.orders:
        assert system
        system.give(game, order)
    return system


def finish(game: Game, decision: Decision, system: GameSystem | None) -> MovedOn | None:
    """Its orders may have ended that game's part of the turn, and its word is for no other's."""
    team = game.actor.team
    assert team
    if decision.done and (now := system.awaited(game) if system else awaited(game)):
        return make_ready(game, [team], Milestone.PHASE) if team in now.duties else None
    return None


def due(game: Game) -> list[str]:
    """The teams for which the computer is to decide now."""
    return [] if is_resting(game) else _awaited_teams(game)


def is_resting(game: Game) -> bool:
    """Whether it is awaited, but has played a whole turn in which no person was."""
    attended = game.records.only(ATTENDED)
    return bool(attended and attended.through < game.turn and _awaited_teams(game))


def note_attendance(game: Game) -> None:
    table, teams = game.records.table(ATTENDED), game.computer_teams
    if not (teams and game.started):
        table.clear()
    elif any(team not in teams for team in awaited(game).duties):
        table[ONLY] = Attended(through=game.turn + 1)
    else:
        has_person = any(side not in teams for side in sides(game))
        table.setdefault(ONLY, Attended(through=game.turn + 1 if has_person else game.turn))


def play_on(game: Game) -> None:
    """A person has asked to see one more turn."""
    if not is_resting(game):
        raise Refusal("The computer is not waiting to play a turn", "/play shows how things stand")
    game.records.table(ATTENDED)[ONLY] = Attended(through=game.turn)


def _awaited_teams(game: Game) -> list[str]:
    teams = game.computer_teams if game.started else []
    return [team for team in awaited(game).duties if team in teams] if teams else []


def drawn_from(chance: Random) -> Draw:
    return lambda sides: chance.randint(1, sides)
