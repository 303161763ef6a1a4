"""Dice for rolls that no player may enter, such as another team's."""

from collections import deque

from tests.support.battle import threes


class LoadedDice(deque):
    """A draw that shows the faces put into it, and then threes."""

    def __call__(self, sides):
        return self.popleft() if self else threes(sides)
