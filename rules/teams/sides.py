"""The sides of a battle that is being set up, and which of them still need a player."""

from rules.audience import EVERYONE
from rules.game import Game
from rules.seats import side_of
from rules.system import all_pieces

USUAL_SIDES = ("red", "blue")

_LONGEST_PREFIX = 20


def is_setting_up(game: Game) -> bool:
    """A friendly table has no set-up, since it never starts."""
    return bool(game.teams or game.has_referee) and not (game.started or game.status.over)


def sides_of_battle(game: Game) -> list[str]:
    """The teams that have a say or a piece in view, made up to two with the usual names."""
    sides = game.teams
    for team in _fielded(game):
        if not side_of(team, sides):
            sides.append(team)
    spare = [team for team in USUAL_SIDES if not side_of(team, sides)]
    return [*sides, *spare[: max(0, len(USUAL_SIDES) - len(sides))]]


def open_sides(game: Game) -> list[str]:
    if game.started or game.status.over:
        return []
    return [team for team in sides_of_battle(game) if not side_of(team, game.seated_teams)]


def sides_without_force(game: Game) -> list[str]:
    """As far as everyone can see."""
    fielded = _fielded(game)
    return [team for team in sides_of_battle(game) if not side_of(team, fielded)]


def in_colors(name: str, team: str) -> str:
    """`Red Raven`, for a piece that the enemy may have too."""
    return f"{team[:1].upper()}{team[1:_LONGEST_PREFIX]} {name}"


def _fielded(game: Game) -> list[str]:
    return [piece.team for piece in all_pieces(game) if piece.team and piece.audience == EVERYONE]
