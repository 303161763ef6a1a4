"""The squads and the even pairs of forces that come with the bot."""

from collections.abc import Mapping
from functools import cache

import data
from rules.frozen import Frozen
from rules.game import Game
from rules.names import numbered
from rules.teams.sides import in_colors
from rules.warstrike.state import roster


class ReadySquad(Frozen):
    profile: str
    weapons: str
    stabilized: bool = False
    shows: str = ""


class Force(Frozen):
    about: str
    squads: tuple[str, ...]


class ReadyMade(Frozen):
    squads: Mapping[str, ReadySquad]
    forces: Mapping[str, Force]


@cache
def ready_made() -> ReadyMade:
    return ReadyMade.model_validate(data.read("warstrike/forces.toml"))


def enlist(game: Game, kind: str, ready: ReadySquad | None = None) -> None:
    """Add a squad to the actor's team, by default from the catalog."""
    ready, team = ready or ready_made().squads[kind], game.actor.team
    assert team
    name = numbered(in_colors(kind, team), roster.squads(game))
    squad = roster.build_squad(game, name, profile=ready.profile, weapons=ready.weapons)
    squad.stabilized = ready.stabilized
    roster.add_squad(game, squad)
