"""The computer as red, in a staged match."""

from rules.snapshot import Snapshot
from rules.system import Style
from rules.turn import computer, order


def decision(match, team="red", style=Style.BEST, seed=1):
    assert team in match.awaited[2:], match.awaited
    return computer.decide(Snapshot.of(match.by(team).game), style, seed)


def play(match, team="red", style=Style.BEST, rolled=""):
    """Give one decision's orders, which must need nobody's approval, and return them."""
    decided = decision(match, team, style)
    game = match.by(team, rolled).game
    computer.act(game, decided)
    assert not game.consents_needed
    order.proceed(game)
    return list(decided.orders)


def until(match, phase):
    """Everyone is ready, until red is awaited in that phase of this turn."""
    turn = match.game.turn
    while match.awaited[1] != phase or "red" not in match.awaited[2:]:
        assert match.game.turn == turn, f"red was not awaited in the {phase} phase"
        match.ready(match.awaited[2])
    return match


def orders_in(match, phase, style=Style.BEST):
    """Start the match, and have the computer take red's first decision of that phase."""
    return play(until(match.start(), phase), style=style)


def play_turns(match, turns, style=Style.BEST):
    """Blue does nothing."""
    last = match.game.turn + turns
    while match.game.turn < last:
        if "red" in match.awaited[2:]:
            play(match, style=style)
        else:
            match.ready("blue")
