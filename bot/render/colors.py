"""The color of each team, which is the same in pictures and in words."""

from collections.abc import Iterable, Mapping
from itertools import count

from rules.names import fold
from rules.report import Ref

_SQUARES = {"blue": "🟦", "red": "🟥", "yellow": "🟨", "green": "🟩", "purple": "🟪", "black": "⬛"}


def colors_of(teams: Iterable[str | None]) -> dict[str, str]:
    """A team that is named for a color wears it, and the others take what is left."""
    names = {team: fold(team) for team in teams if team}
    spare = [color for color in _SQUARES if color not in names.values()]
    spare, turn = spare or list(_SQUARES), count()
    worn = {
        name: name if name in _SQUARES else spare[next(turn) % len(spare)]
        for name in dict.fromkeys(names.values())
    }
    return {team: worn[name] for team, name in names.items()}


def squares_of(teams: Mapping[Ref, str | None]) -> dict[Ref, str]:
    """What starts a line about each piece that has a team."""
    colors = colors_of(teams.values())
    return {piece: f"{_SQUARES[colors[team]]} " for piece, team in teams.items() if team}
