"""Seating the computer. It may do a team harm by playing it, so that team's people must consent."""

from dataclasses import replace

from rules.game import ConsentNeeded, Game
from rules.names import check_name, exact
from rules.records import Records
from rules.refusal import Refusal
from rules.report import Step
from rules.seats import REFEREE_TEAM, SEATS, computer_of, former_players, people
from rules.settings import Sequence, change_setting, setting
from rules.teams import joining
from rules.teams.ending import check_playing
from rules.teams.joining import Past
from rules.teams.sides import sides_of_battle
from rules.teams.waits import ATTENDED, SILENCES


class SeatTakenBack(Step):
    team: str


def find_team(game: Game, typed: str | None) -> str:
    """The team that was named, new or not, or else the actor's."""
    if typed is None and game.actor.team is None:
        raise Refusal("You are on no team for the computer to play", "add team")
    named = typed or game.actor.team or ""
    known = (REFEREE_TEAM, *game.seated_teams, *game.status.vacant, *sides_of_battle(game))
    return exact(named, known) or check_name(named)


def seat(game: Game, team: str, past: Past) -> bool:
    """Seat it, and say whether the order of play had to change: it needs a sequence."""
    if team == REFEREE_TEAM:
        raise Refusal("The computer cannot be the referee", "name a team")
    if team in game.computer_teams:
        raise Refusal(f"The computer plays team {team} already", "remove:true takes it off")
    if team in game.status.conceded:
        raise Refusal(f"Team {team} has conceded", "wait for the next game")
    _check_has_a_say(game)
    joining.check_room(game, computer_of(team), team)
    _ask_to_seat(game, team, past)
    if was_free := setting(game, "sequence") == Sequence.FREE:
        change_setting(game, "sequence", Sequence.ALTERNATING)
    joining.seat(game, computer_of(team), team)
    return was_free


def unseat(game: Game, team: str, past: Past) -> None:
    if team not in game.computer_teams:
        raise Refusal(f"The computer does not play team {team}", "/game show says who does")
    _check_has_a_say(game)
    _ask_to_unseat(game, team)
    _take_off(game, team)
    if team == game.actor.team:
        game.records.table(SILENCES).pop(team, None)
    if former_players(game.records, team):
        joining.keep_if_vacant(game, team, past)


def may_change(game: Game, team: str, past: Past) -> bool:
    """Whether the actor could seat it there, or take it off, and ask nobody."""
    trial = replace(
        game, records=Records(game.records.rows(), game.records.documents), consents_needed=[]
    )
    try:
        (unseat if team in game.computer_teams else seat)(trial, team, past)
    except Refusal:
        return False
    return not trial.consents_needed


def give_back(game: Game) -> None:
    """A player who gives an order has returned, if the computer was standing in for them."""
    team = game.actor.team
    if (
        game.started
        and team
        and team in game.computer_teams
        and game.actor.player != computer_of(team)
    ):
        _take_off(game, team)
        game.report.add(SeatTakenBack(team))


def stands_in(game: Game, team: str | None) -> bool:
    """Whether it plays a team that has a player of its own."""
    return team in game.computer_teams and team in people(game.records)


def is_alone(game: Game, player: str) -> bool:
    """Whether they play the computer, with no other person who has a seat or may return to one."""
    seated = {each for players in people(game.records).values() for each in players}
    others = {*seated, *former_players(game.records)} - {player}
    return bool(game.computer_teams) and player in seated and not others


def _take_off(game: Game, team: str) -> None:
    del game.records.table(SEATS)[computer_of(team)]
    game.records.table(ATTENDED).clear()  # a person has come by


def _check_has_a_say(game: Game) -> None:
    if people(game.records):
        check_playing(game)


def _ask_to_seat(game: Game, team: str, past: Past) -> None:
    what, holders = f"have the computer play team {team}", former_players(game.records, team)
    if game.actor.sees_all or game.actor.team == team:
        return
    if team in game.seated_teams:
        game.consents_needed.append(ConsentNeeded(what=what, teams=(team,)))
    elif holders and joining.is_guarded(game, team, past):
        if holders[-1] != game.actor.player:
            game.consents_needed.append(ConsentNeeded(what=what, players=(holders[-1],)))
    elif game.has_referee:  # who commands a team that has no player
        game.consents_needed.append(ConsentNeeded(what=what, teams=(REFEREE_TEAM,)))
    else:
        joining.open_team(game, team, what)


def _ask_to_unseat(game: Game, team: str) -> None:
    """A side that nobody plays would stand still to be shot at."""
    what = f"take the computer off team {team}"
    if game.actor.sees_all or game.actor.team == team:
        return
    if stands_in(game, team):
        game.consents_needed.append(ConsentNeeded(what=what, teams=(team,)))
    elif game.has_referee:
        game.consents_needed.append(ConsentNeeded(what=what, teams=(REFEREE_TEAM,)))
    elif game.started:
        raise Refusal(
            f"Nobody would be left to play team {team}",
            "a player takes it over with /game join, or /game end ends the game",
        )
