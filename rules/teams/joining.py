"""Players joining and leaving teams. A seat opens its secrets, so someone must consent to it."""

from collections.abc import Collection

from rules.audience import BYSTANDER, Audience
from rules.frozen import immutable
from rules.game import ConsentNeeded, Game, Purpose
from rules.names import check_name, exact, fold
from rules.records import KINDS, ONLY
from rules.refusal import Refusal
from rules.seats import (
    FORMER_SEATS,
    REFEREE_TEAM,
    SEATS,
    STATUS,
    FormerSeats,
    GameStatus,
    Seat,
    computer_of,
    former_players,
    is_computer,
    members,
    people,
    same_team,
    seated_viewer,
)
from rules.system import is_for_keeps
from rules.teams.masters import ask_a_master

MAX_TEAMS = 10
MAX_PLAYERS = 50
MAX_ASKED = 10  # players who must each consent

_OR_END = "/game end opens every secret and frees the seat"


@immutable
class Past:
    """What the channel's history says, beyond the records."""

    players: Collection[str] = ()  # who have played or rolled here
    secret_holders: Collection[Audience] = ()  # who have been told what is not yet open


def join(game: Game, typed: str, past: Past, *, manages: bool = False) -> str:
    """Seat the actor, with the consent of whoever's secrets that opens. Returns the team."""
    seated, seats, player = members(game.records), game.records.table(SEATS), game.actor.player
    known = (REFEREE_TEAM, *seated, *game.status.vacant)
    team = exact(typed, known) or check_name(typed)
    if player in seated.get(team, ()):
        raise Refusal(f"You are on team {team} already", "/game leave takes you off it")
    check_room(game, player, team)
    if team == REFEREE_TEAM:
        _ask_to_referee(game, past, manages=manages)
    else:
        _ask_to_join(game, team, past)
    if player in seats:
        _unseat(game, player, past)
    if team in game.unmanned_teams:
        del seats[computer_of(team)]
    seat(game, player, team)
    return team


def check_room(game: Game, player: str, team: str) -> None:
    seats, known = (
        game.records.table(SEATS),
        {REFEREE_TEAM, *game.seated_teams, *game.status.vacant},
    )
    if team not in known and len(known) > MAX_TEAMS:
        raise Refusal(f"A game has {MAX_TEAMS} teams at most", "join one of those in /game show")
    if len(seats) >= MAX_PLAYERS and player not in seats:
        raise Refusal(f"A game has {MAX_PLAYERS} players at most", "one must /game leave first")


def open_team(game: Game, team: str, what: str) -> None:
    """For the first player of a team to which nobody has a claim."""
    game.ask_in_play(what)
    _forget_holders(game, team)
    if game.started and len(game.teams) == 1 and not game.is_refereed:
        game.status.started = False  # nobody has watched it, so its set-up needs consent


def leave(game: Game, past: Past) -> str:
    if game.actor.player not in game.records.table(SEATS):
        raise Refusal("You are on no team here", "/game join puts you on one")
    return _unseat(game, game.actor.player, past)


def kick(game: Game, typed: str, past: Past, *, by_right: bool) -> tuple[str, str]:
    """Unseat a player, and return them with their team. Without the right, their team decides."""
    seats = game.records.table(SEATS)
    player = next((player for player in seats if fold(player) == fold(typed)), None)
    if player is None:
        raise Refusal("That player is on no team here", "/game show lists those who are")
    team = seats[player].team
    if is_computer(player):
        raise Refusal("That is the computer", "/game computer with remove:true takes it off")
    if not by_right:
        asked = tuple(game.teams) if team == REFEREE_TEAM and game.teams else (team,)
        what = f"take a player off team {team}"
        game.consents_needed.append(ConsentNeeded(what=what, teams=asked, about=player))
    return player, _unseat(game, player, past)


def has_begun(game: Game) -> bool:
    """Whether anything is on the table, apart from who sits at it."""
    return any(KINDS[row.kind].undoable for row in game.records.rows() if row.kind in KINDS)


def ask_earlier_players(game: Game, what: str, past: Past) -> None:
    """Those who have played here, and have no team to speak for them."""
    players = sorted({*past.players} - {*game.records.table(SEATS), game.actor.player})
    if len(players) > MAX_ASKED:
        raise Refusal(
            f"{len(players)} others have played here, which is too many to ask",
            f"it takes Manage Channel to {what}",
        )
    if players:
        game.consents_needed.append(
            ConsentNeeded(what=what, players=tuple(players), referee_suffices=False)
        )


def _ask_to_join(game: Game, team: str, past: Past) -> None:
    what = f"join team {team}"
    if game.started and team in game.unmanned_teams:
        _guard_computers_seat(game, team, what)
    if team in game.unmanned_teams and not former_players(game.records, team):
        _ask_to_take_over(game, what)
    elif team in people(game.records):
        if not game.actor.sees_all:
            game.consents_needed.append(ConsentNeeded(what=what, teams=(team,)))
    elif is_guarded(game, team, past):
        _ask_for_vacant_seat(game, team, what)
    else:
        open_team(game, team, what)
    if REFEREE_TEAM in _sides_of(game, game.actor.player):
        # They take what they have seen to one side, so the others must agree.
        others = (other for other in game.seated_teams if other != team)
        if asked := tuple(t for t in others if game.started or _has_secrets(game, t, past)):
            game.consents_needed.append(
                ConsentNeeded(what=what, teams=asked, referee_suffices=False, purpose=Purpose.SEAT)
            )


def _guard_computers_seat(game: Game, team: str, what: str) -> None:
    """Whoever takes it over can read its secrets, and concede for it."""
    player = game.actor.player
    is_returning = same_team(_last_side(game, player), team)
    if not is_returning and _sides_of(game, player) - {REFEREE_TEAM, team}:
        raise Refusal(f"Team {team} keeps secrets from a side that you have played for", _OR_END)
    if is_for_keeps(game):
        ask_a_master(game, what)


def _ask_to_take_over(game: Game, what: str) -> None:
    """From the computer, which has no say in it: the referee has, or else its opponents."""
    asked = [REFEREE_TEAM] if game.has_referee else list(people(game.records))
    game.ask_among(asked, what, or_referee=False)


def _ask_to_referee(game: Game, past: Past, *, manages: bool) -> None:
    what, seated = "become referee", members(game.records)
    others = {*past.players} - {game.actor.player}
    at_stake = others or game.started or has_begun(game) or past.secret_holders
    asked = [t for t in game.seated_teams if seated[t] != [game.actor.player]] if at_stake else []
    if game.has_referee:
        asked.append(REFEREE_TEAM)
    if asked:
        game.consents_needed.append(
            ConsentNeeded(
                what=what, teams=tuple(asked), referee_suffices=False, purpose=Purpose.SEAT
            )
        )
    # The referee sees behind every seat, the empty ones too.
    for team in _former_teams(game):
        if team not in people(game.records) and is_guarded(game, team, past):
            _ask_for_vacant_seat(game, team, what)
    if not (manages or game.has_referee):
        ask_earlier_players(game, what, past)


def _ask_for_vacant_seat(game: Game, team: str, what: str) -> None:
    player, holders = game.actor.player, former_players(game.records, team)
    if player in holders[-1:] or same_team(_last_side(game, player), team):
        return
    changed_sides = any(not same_team(s, team) for s in _sides_of(game, player) - {REFEREE_TEAM})
    whose = "The referee's seat" if team == REFEREE_TEAM else f"Team {team}"
    if changed_sides:
        raise Refusal(f"{whose} keeps secrets from a side that you have played for", _OR_END)
    if game.actor.sees_all:
        return
    if holders:
        game.consents_needed.append(ConsentNeeded(what=what, players=(holders[-1],)))
    elif game.has_referee:
        game.consents_needed.append(ConsentNeeded(what=what, teams=(REFEREE_TEAM,)))
    elif player not in former_players(game.records, REFEREE_TEAM):
        raise Refusal(f"{whose} keeps secrets, and nobody is left to hand them on", _OR_END)


def is_guarded(game: Game, team: str, past: Past) -> bool:
    """In a started game every seat is, so that being asked betrays no secret."""
    in_play = game.status.started and team != REFEREE_TEAM and former_players(game.records, team)
    return bool(in_play) or _has_secrets(game, team, past)


def _has_secrets(game: Game, team: str, past: Past) -> bool:
    viewer = seated_viewer("", team)
    if viewer.secrets in past.secret_holders:
        return True
    kinds = (kind for kind in KINDS.values() if kind.undoable)
    records = [record for kind in kinds for record in game.records.table(kind).values()]
    if any(record.audience == viewer.secrets for record in records):
        return True
    partly_secret = (r.as_seen_by(viewer) != r.as_seen_by(BYSTANDER) for r in records)
    return not (viewer.sees_all or game.status.over) and any(partly_secret)


def seat(game: Game, player: str, team: str) -> None:
    game.records.table(SEATS)[player] = Seat(team=team)
    if team in game.status.vacant:
        game.status.vacant.remove(team)


def _unseat(game: Game, player: str, past: Past) -> str:
    team, former = game.records.table(SEATS).pop(player).team, game.records.table(FORMER_SEATS)
    latest = max((order for seats in former.values() for order in seats.left.values()), default=0)
    former.setdefault(player, FormerSeats()).left[team] = latest + 1
    keep_if_vacant(game, team, past)
    return team


def keep_if_vacant(game: Game, team: str, past: Past) -> None:
    is_kept = game.status.started if team == REFEREE_TEAM else is_guarded(game, team, past)
    if is_kept and team not in members(game.records):
        game.records.table(STATUS).setdefault(ONLY, GameStatus()).vacant.append(team)


def _forget_holders(game: Game, team: str) -> None:
    """They left no secret behind, and have no claim to those that the seat gains from now on."""
    for seats in game.records.table(FORMER_SEATS).values():
        seats.left = {
            name: order for name, order in seats.left.items() if not same_team(name, team)
        }


def _former_teams(game: Game) -> list[str]:
    return sorted({t for seats in game.records.table(FORMER_SEATS).values() for t in seats.left})


def _sides_of(game: Game, player: str) -> set[str]:
    """Every seat that a player holds or has held."""
    seat = game.records.table(SEATS).get(player)
    former = game.records.table(FORMER_SEATS).get(player, FormerSeats())
    return {*former.left, seat.team} if seat else {*former.left}


def _last_side(game: Game, player: str) -> str | None:
    if seat := game.records.table(SEATS).get(player):
        return seat.team
    left = game.records.table(FORMER_SEATS).get(player, FormerSeats()).left
    return max(left, key=left.__getitem__, default=None)
