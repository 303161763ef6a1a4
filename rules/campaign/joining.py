"""Players joining and leaving teams."""

from rules.game import Game, Petition
from rules.names import check_name, exact, fold
from rules.records import KINDS
from rules.refusal import Refusal
from rules.seats import REFEREE_TEAM, SEATS, Seat, members

MAX_TEAMS = 10
MAX_PLAYERS = 50


def join(game: Game, typed: str) -> str:
    """Seat the actor, with the consent of whoever's secrets that opens. Returns the team."""
    seated, seats = members(game.records), game.records.table(SEATS)
    team = exact(typed, {name: name for name in (REFEREE_TEAM, *seated)}) or check_name(typed)
    if game.actor.player in seated.get(team, ()):
        raise Refusal(f"You are on team {team} already; /game leave takes you off it.")
    if team not in seated and len(game.teams) >= MAX_TEAMS:
        raise Refusal(f"A game has {MAX_TEAMS} teams at most; join one of those in /game show.")
    if len(seats) >= MAX_PLAYERS and game.actor.player not in seats:
        raise Refusal(f"A game has {MAX_PLAYERS} players at most; one must /game leave first.")
    others = tuple(name for name in game.teams if name != game.actor.team)
    if team == REFEREE_TEAM and others and (game.started or has_begun(game)):
        game.petitions.append(Petition(what="become referee", teams=others, referee_suffices=False))
    elif team in seated and not game.actor.sees_all:
        game.petitions.append(Petition(what=f"join team {team}", teams=(team,)))
    else:
        game.ask_in_play(f"join team {team}")
    seats[game.actor.player] = Seat(team=team)
    return team


def has_begun(game: Game) -> bool:
    """Whether anything is on the table, apart from who sits at it."""
    return any(KINDS[row.kind].undoable for row in game.records.rows() if row.kind in KINDS)


def leave(game: Game) -> str:
    seat = game.records.table(SEATS).pop(game.actor.player, None)
    if seat is None:
        raise Refusal("You are on no team here; /game join puts you on one.")
    return seat.team


def kick(game: Game, typed: str, *, by_right: bool) -> tuple[str, str]:
    """Unseat a player, and return them with their team. Without the right, their team decides."""
    seats = game.records.table(SEATS)
    player = next((player for player in seats if fold(player) == fold(typed)), None)
    if player is None:
        raise Refusal("That player is on no team here; /game show lists those who are.")
    team = seats[player].team
    if not by_right:
        asked = tuple(game.teams) if team == REFEREE_TEAM and game.teams else (team,)
        what = f"take a player off team {team}"
        game.petitions.append(Petition(what=what, teams=asked, about=player))
    del seats[player]
    return player, team
