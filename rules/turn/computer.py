"""The computer's part in a sequence: it decides on its team's view, and then gives its orders."""

from random import Random

from rules.dice.source import Dice, Draw
from rules.game import Game
from rules.settings import is_in_sequence
from rules.snapshot import Snapshot
from rules.system import Decision, Milestone, Style
from rules.turn.order import make_ready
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
    system, team = leading_system(game), game.actor.team
    assert team
    for order in decision.orders:
        assert system
        system.give(game, order)
    if decision.done:
        # Its orders may have ended this game's part of the turn, and its word is for no other's.
        now = system.awaited(game) if system else awaited(game)
        if now and team in now.duties:
            make_ready(game, [team], Milestone.PHASE)


def drawn_from(chance: Random) -> Draw:
    return lambda sides: chance.randint(1, sides)
