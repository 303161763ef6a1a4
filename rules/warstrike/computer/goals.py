"""How strongly its destination draws a squad, in the points of `estimates`."""

from typing import NamedTuple

from rules.game import Game
from rules.warstrike.computer.estimates import Estimates
from rules.warstrike.ground.geometry import Point
from rules.warstrike.state.squads import Squad
from rules.warstrike.tactics.destinations import Destination, Intent, destination

_FOR_AN_INCH = {Intent.HOLD_MARKER: 0.35, Intent.BREAK_THROUGH: 0.8, Intent.BLOCK: 0.15}
_FOR_ARRIVING = {Intent.HOLD_MARKER: 4, Intent.BREAK_THROUGH: 6}
_BOLDNESS = 0.01  # for an inch nearer the enemy, by the turn's number and the squad's firepower
_BOLDEST_TURN = 8
_IMPATIENCE = 3  # of a squad with no better than a poor shot
_A_POOR_SHOT = 0.1  # of its firepower


class Goal(NamedTuple):
    destination: Destination
    for_an_inch: float

    def worth(self, point: Point) -> float:
        if short := self.destination.short_by(point):
            return -self.for_an_inch * short
        return _FOR_ARRIVING.get(self.destination.intent, 0)


def goal_of(game: Game, estimates: Estimates, squad: Squad, shot: float) -> Goal:
    """In a plain fight it grows bolder with each turn, so that no stand-off lasts.

    `shot` is the worth of its fire from where it stands.
    """
    found = destination(game, squad)
    assert found
    firepower = max(1, estimates.firepower(squad))
    impatience = _IMPATIENCE if shot < _A_POOR_SHOT * firepower else 1
    bold = _BOLDNESS * min(game.turn, _BOLDEST_TURN) * firepower * impatience
    return Goal(found, _FOR_AN_INCH.get(found.intent, bold))
