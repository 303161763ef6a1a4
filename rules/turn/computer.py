"""The computer's part in a sequence: it decides on its team's view, and then gives its orders."""

from random import Random

from rules.dice.source import Dice
from rules.game import Game
from rules.snapshot import Snapshot
from rules.system import Decision, Milestone, Style
from rules.turn.order import make_ready
from rules.turn.waiting import awaited, leading_system


def decide(snapshot: Snapshot, style: Style, seed: int) -> Decision:
    """It takes and returns plain values, so that a worker can run it."""
    view = snapshot.game(Dice())
    system = leading_system(view)
    return system.decide(view, style, Random(seed)) if system else Decision()  # noqa: S311


def act(game: Game, decision: Decision) -> None:
    """The actor's team gives its orders. Whoever calls this lets the game proceed."""
    system, team = leading_system(game), game.actor.team
    assert team
    for order in decision.orders:
        assert system
        system.give(game, order)
    if decision.done and team in awaited(game).duties:
        make_ready(game, [team], Milestone.PHASE)
