"""Closing the set-up. Each team consents to the table as it stands, and to nothing else."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from pydantic import TypeAdapter

from rules.audience import BYSTANDER, EVERYONE, REFEREE, Viewer, team_only
from rules.frozen import Document, immutable
from rules.game import Game
from rules.names import listed
from rules.records import ONLY, Record, RecordKind
from rules.refusal import Refusal
from rules.replay import AT_THE_START, FRAMES
from rules.rolls.initiative import INITIATIVE
from rules.scenarios import choosing
from rules.seats import (
    REFEREE_TEAM,
    SEATS,
    STATUS,
    GameStatus,
    Proposal,
    Totals,
    members,
    same_team,
)
from rules.system import Piece, Secret, all_pieces, record_frames, systems
from rules.teams import readiness, requests
from rules.teams.ending import check_seated
from rules.teams.readiness import board_digest
from rules.teams.sides import sides_of_battle
from rules.teams.standing_orders import allow_for_hidden_pieces
from rules.victory import BATTLE_RESULT

NO_TEAM = ""

_MOST_NAMED = 5


@immutable
class SetUp:
    pieces: Sequence[Piece]
    secrets: Sequence[Secret]


class StartResult(StrEnum):
    STARTED = "started"
    AGREED = "agreed"
    CHANGED = "changed"  # behind the actor's back, so their word was not taken


class StartProgress(NamedTuple):
    result: StartResult
    waiting: Sequence[str] = ()
    lapsed: Sequence[str] = ()  # the teams whose consent was to an earlier set-up


class Previewed(Record):
    """The totals that the referee has read."""

    totals: Totals


PREVIEWED = RecordKind("previewed", TypeAdapter(Previewed), undoable=False)


class _SetUp(Document):
    seats: dict[str, list[str]]
    board: str


class _Summary(Document):
    table: str
    totals: Totals


def set_up_of(game: Game) -> SetUp:
    secrets = [secret for system in systems() for secret in system.secrets(game)]
    return SetUp(all_pieces(game), secrets)


def check_can_start(game: Game) -> None:
    if game.started:
        raise Refusal("The game has started already", "/game end ends it")
    if not game.seated_teams:
        raise Refusal("A game needs teams before it can start", "use /game join")
    check_seated(game)


def preview(game: Game, set_up: SetUp) -> bool:
    """Note what the referee is shown, and say whether that differs from the last time."""
    check_can_start(game)
    if not game.actor.sees_all:
        return False
    table, totals = game.records.table(PREVIEWED), secret_totals(game, set_up)
    has_changed = ONLY in table and table[ONLY].totals != totals
    table[ONLY] = Previewed(totals=totals, audience=REFEREE)
    return has_changed


def agree_to_start(game: Game, set_up: SetUp) -> StartProgress:
    """Give the word of the actor's team, or the referee's for all."""
    if preview(game, set_up):
        return StartProgress(StartResult.CHANGED, [REFEREE_TEAM])
    _check_commanded(game, [p for p in set_up.pieces if game.actor.sees(p.audience)])
    choosing.check_playable(game, sides_of_battle(game))
    status = game.records.table(STATUS).setdefault(ONLY, GameStatus())
    totals, shown, earlier = secret_totals(game, set_up), status.proposal, status.agreed
    proposal = Proposal(table=public_digest(game), totals={} if game.has_referee else totals)
    agreed = {*earlier} if proposal == shown else set()
    unread = shown is not None and _of_others(game, shown) != _of_others(game, proposal)
    if game.actor.team and not unread:
        agreed.add(game.actor.team)
    waiting = [team for team in game.teams if team not in (*agreed, *game.unmanned_teams)]
    if game.has_referee and totals:
        waiting.append(REFEREE_TEAM)
    status.over = False
    if game.actor.sees_all or not waiting:
        _check_commanded(game, set_up.pieces)
        for system in systems():
            system.start(game)
        status.started, status.agreed, status.proposal = True, [], None
        game.records.table(PREVIEWED).clear()
        game.records.table(INITIATIVE).clear()  # or a team could roll until it won
        readiness.moved_on(game)
        requests.ask_anew(game, game.computer_teams)  # it grants anything in a set-up
        allow_for_hidden_pieces(game, _may_be_hiding(game, set_up))
        choosing.begin(game, sides_of_battle(game))
        _open_the_record(game)
        return StartProgress(StartResult.STARTED)
    status.agreed, status.proposal = sorted(agreed), proposal
    lapsed = [team for team in earlier if team not in agreed]
    return StartProgress(StartResult.CHANGED if unread else StartResult.AGREED, waiting, lapsed)


def withdraw_consent(game: Game) -> str:
    team = game.actor.team
    if team is None or team not in game.status.agreed:
        raise Refusal("Your team's word is not waiting on the others", "there is none to take back")
    game.status.agreed.remove(team)
    return team


def public_digest(game: Game) -> str:
    """It changes when the seats do, or anything on the board that everyone can see."""
    return _SetUp(seats=members(game.records), board=board_digest(game, BYSTANDER)).digest


def summary_digest(game: Game) -> str:
    """It changes with the totals of the secrets too."""
    return _Summary(table=public_digest(game), totals=secret_totals(game, set_up_of(game))).digest


def has_agreed(game: Game) -> bool:
    """Whether the actor's team has given its word to what is in view now."""
    shown = game.status.proposal
    is_current = shown is not None and shown.table == public_digest(game)
    return is_current and game.actor.team in game.status.agreed


def all_are_commanded(game: Game, viewer: Viewer) -> bool:
    """Whether the pieces that the viewer knows of would let the game start."""
    try:
        _check_commanded(game, [p for p in all_pieces(game) if viewer.sees(p.audience)])
    except Refusal:
        return False
    return True


def secret_totals(game: Game, set_up: SetUp) -> Totals:
    """What a player hid before they joined a team counts as that team's."""
    sides = {team_only(team): team for team in (*game.teams, *_owners(set_up.pieces))}
    sides |= {Viewer(p).secrets: seat.team for p, seat in game.records.table(SEATS).items()}
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for audience, what, amount in set_up.secrets:
        if audience != EVERYONE:
            totals[sides.get(audience, NO_TEAM)][what] += amount
    return {side: dict(totals[side]) for side in sorted(totals)}


def _open_the_record(game: Game) -> None:
    """The report of this battle owes nothing to an earlier one on the same table."""
    game.records.table(BATTLE_RESULT).clear()
    game.records.table(FRAMES).clear()
    for system in systems():
        system.forget_last_battle(game)
    record_frames(game, AT_THE_START)


def _may_be_hiding(game: Game, set_up: SetUp) -> list[str]:
    """The teams that could have hidden pieces, for all that the channel has been told."""
    if game.actor.sees_all:
        return readiness.sides(game)
    return _owners(piece for piece in set_up.pieces if piece.audience != EVERYONE)


def _owners(pieces: Iterable[Piece]) -> list[str]:
    return [piece.team for piece in pieces if piece.team]


def _of_others(game: Game, proposal: Proposal) -> Totals:
    return {side: totals for side, totals in proposal.totals.items() if side != game.actor.team}


def _check_commanded(game: Game, pieces: Sequence[Piece]) -> None:
    """The enemy could command what has no team, and join a team that has no player."""
    if loose := [piece for piece in pieces if piece.team is None]:
        remedy = "give each a team with /unit edit or /squad edit, or remove it"
        if not any(game.actor.sees(piece.audience) for piece in loose):
            remedy = "they must remove it, or someone with Manage Channel must /game reset"
        raise Refusal(f"No team commands {_named(game, loose)}", remedy)
    if game.has_referee:  # who commands those that have no player
        return
    for team in _owners(pieces):
        if not any(same_team(team, seated) for seated in game.seated_teams):
            own = [piece for piece in pieces if piece.team == team]
            raise Refusal(
                f"Team {team} has no player to command {_named(game, own)}",
                "someone must /game join it first",
            )


def _named(game: Game, pieces: Sequence[Piece]) -> str:
    names = [piece.name for piece in pieces if game.actor.sees(piece.audience)]
    if len(names) > _MOST_NAMED:
        return f"{', '.join(names[:_MOST_NAMED])} and others"
    return listed(names) or "a unit that another player has hidden"
