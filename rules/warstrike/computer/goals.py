"""What draws a squad across the tabletop."""

from rules.game import Game
from rules.warstrike.computer.estimates import Estimates
from rules.warstrike.ground.terrain import Position
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import position_of
from rules.warstrike.tactics.allowance import enemies

_PULL = 0.01  # for each inch, each turn gone and each kill of the squad's firepower


class Goal:
    def __init__(self, game: Game, estimates: Estimates, squad: Squad) -> None:
        self._point = position_of(enemies(game, squad)[0]).point
        self._pull = _PULL * game.turn * max(1, estimates.firepower(squad))

    def worth(self, spot: Position) -> float:
        return -self._pull * max(0, spot.point.distance_to(self._point) - 6)
