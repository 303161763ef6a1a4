"""What the computer says to a request. It goes by what the channel has been told of it."""

from enum import Enum, auto

from rules.game import Game, Purpose
from rules.seats import REFEREE_TEAM, same_team
from rules.system import all_stakes, in_the_field, is_for_keeps
from rules.teams.requests import Request
from rules.turn.computer_seat import is_alone, stands_in


class Answer(Enum):
    GRANT = auto()
    DENY = auto()
    LEAVE = auto()  # to a person who can speak for its team


def answer(game: Game, request: Request, team: str) -> Answer:
    """For a team that it plays, and that the request waits for."""
    purposes = purposes_of(request, team)
    if stands_in(game, team):
        has_nothing_to_lose = purposes == {Purpose.END} and _is_beaten(game, team)
        return Answer.GRANT if has_nothing_to_lose else Answer.LEAVE
    in_set_up = game.is_open_set_up(team) or (not game.started and is_alone(game, request.player))
    # In a campaign, a player would end the game as soon as they were ahead.
    harmless = {Purpose.PACE} if is_for_keeps(game) else {Purpose.PACE, Purpose.END}
    if in_set_up or purposes <= harmless or REFEREE_TEAM in request.consented:
        return Answer.GRANT
    return Answer.LEAVE if is_for_the_referee(game, request) else Answer.DENY


def purposes_of(request: Request, team: str) -> set[Purpose]:
    return {consent.purpose for consent in request.consents_needed if team in consent.teams}


def is_for_the_referee(game: Game, request: Request) -> bool:
    suffices = all(consent.referee_suffices for consent in request.consents_needed)
    return game.has_referee and (suffices or REFEREE_TEAM in request.waiting_teams)


def _is_beaten(game: Game, team: str) -> bool:
    own = [stake for stake in all_stakes(game) if same_team(stake.team, team)]
    return bool(own) and not in_the_field(own, [team])
