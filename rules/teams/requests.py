"""Commands that wait for approval."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from rules.frozen import Document
from rules.game import ConsentNeeded, Game
from rules.records import AS_DIGEST, ONLY, Record, RecordKind, by_digest
from rules.refusal import Refusal
from rules.seats import REFEREE_TEAM, SEATS, viewer_of

MAX_PENDING = 10  # for each player. The oldest lapses.


class StoredCommand(Document):
    """A command as it was typed."""

    command: str
    options: dict[str, Any]
    uploads: dict[str, tuple[str, str]] = Field(default_factory=dict)  # a name, and base64


class Request(Record):
    """What it asks is for all to read. Its command is as secret as its audience."""

    id: str
    number: int  # the higher, the newer. A confirmation shares that of the request before it.
    player: str
    team: str | None
    manages: bool = False  # the player had Manage Channel
    secret: bool = True  # or else the channel was shown its command
    turn: int | None  # it lapses when this one ends
    consents_needed: list[ConsentNeeded]
    consented: list[str] = Field(default_factory=list)  # teams
    consented_players: list[str] = Field(default_factory=list)
    stored: Annotated[StoredCommand, by_digest(StoredCommand), AS_DIGEST]

    @property
    def is_confirmation(self) -> bool:
        return not any(consent.teams or consent.players for consent in self.consents_needed)

    @property
    def waiting_teams(self) -> list[str]:
        teams = (team for consent in self._still_needed for team in consent.teams)
        return [team for team in dict.fromkeys(teams) if team not in self.consented]

    @property
    def waiting_players(self) -> list[str]:
        players = (player for consent in self._still_needed for player in consent.players)
        return [p for p in dict.fromkeys(players) if p not in self.consented_players]

    @property
    def waiting(self) -> list[str]:
        """Those whose consent is missing."""
        return [*self.waiting_teams, *self.waiting_players]

    @property
    def _still_needed(self) -> list[ConsentNeeded]:
        by_referee = REFEREE_TEAM in self.consented
        return [p for p in self.consents_needed if not (p.referee_suffices and by_referee)]


class Numbering(Record):
    """No number is used twice, so an approval by number cannot reach another request."""

    last: int = 0
    # Those who may have read a request that has since gone unanswered, and not what waits now.
    players: list[str] = Field(default_factory=list)


REQUESTS = RecordKind("request", TypeAdapter(Request), undoable=False)
NUMBERING = RecordKind("request-numbering", TypeAdapter(Numbering), undoable=False)


def submit(
    game: Game,
    request_id: str,
    stored: StoredCommand,
    consents_needed: Sequence[ConsentNeeded],
    *,
    lasting: bool,
    manages: bool,
    secret: bool,
) -> Request:
    table, numbering = game.records.table(REQUESTS), _numbering(game)
    _drop_lapsed(game)
    own = [request for request in pending(game) if request.player == game.actor.player]
    for oldest in own[: 1 - MAX_PENDING]:
        _drop_unanswered(game, oldest)
    table[request_id] = request = Request(
        id=request_id,
        number=numbering.last,
        player=game.actor.player,
        team=game.actor.team,
        manages=manages,
        secret=secret,
        turn=None if lasting else game.turn,
        consents_needed=list(consents_needed),
        stored=stored,
        audience=game.actor.secrets,
    )
    if not request.is_confirmation:  # which is private, and so must leave no gap
        request.number = numbering.last = numbering.last + 1
    return request


def pending(game: Game) -> list[Request]:
    current = (r for r in game.records.table(REQUESTS).values() if not _has_lapsed(game, r))
    return sorted(current, key=lambda request: request.number)


def waiting_for_actor(game: Game) -> list[Request]:
    return [request for request in pending(game) if _has_a_say(game, request)]


def by_id(game: Game, request_id: str) -> Request:
    return _still_open(next((r for r in pending(game) if r.id == request_id), None))


def by_number(game: Game, number: int) -> Request:
    numbered = (request for request in pending(game) if not request.is_confirmation)
    return _still_open(next((r for r in numbered if r.number == number), None))


def the_only_one(game: Game) -> Request | None:
    """The request that a bare answer means, unless that is in doubt."""
    _drop_lapsed(game)
    waiting = waiting_for_actor(game)
    if not waiting:
        raise Refusal("No request is waiting for you", "/turn show lists those that are open")
    in_doubt = len(waiting) > 1 or game.actor.player in _numbering(game).players
    return None if in_doubt else waiting[0]


def approve(game: Game, request: Request) -> bool:
    """Give the actor's consent, and say whether that was the last one needed."""
    _answer(game, request)
    request.consented_players.append(game.actor.player)
    if voice := _voice(game):
        request.consented.append(voice)
    if not request.waiting:
        del game.records.table(REQUESTS)[request.id]
    return not request.waiting


def decline(game: Game, request: Request) -> None:
    """Whoever asked may also withdraw."""
    if request.player == game.actor.player:
        _drop_unanswered(game, request)
    else:
        _answer(game, request)
        del game.records.table(REQUESTS)[request.id]


def ask_anew(game: Game, teams: Sequence[str]) -> None:
    """What these teams have consented to, and others have yet to, waits for them again."""
    for request in pending(game):
        request.consented = [team for team in request.consented if team not in teams]


def _has_lapsed(game: Game, request: Request) -> bool:
    """With its turn, or with the seat from which it was made."""
    has_moved = viewer_of(game.records, request.player).team != request.team
    return has_moved or request.turn not in (None, game.turn)


def _drop_lapsed(game: Game) -> None:
    for request in list(game.records.table(REQUESTS).values()):
        if _has_lapsed(game, request):
            _drop_unanswered(game, request)


def _drop_unanswered(game: Game, request: Request) -> None:
    numbering, seats = _numbering(game), game.records.table(SEATS)
    teams = (*request.waiting_teams, REFEREE_TEAM)
    if not request.is_confirmation:
        asked = (player for player, seat in seats.items() if seat.team in teams)
        numbering.players = sorted({*numbering.players, *asked, *request.waiting_players})
    del game.records.table(REQUESTS)[request.id]


def _numbering(game: Game) -> Numbering:
    newest = max((request.number for request in game.records.table(REQUESTS).values()), default=0)
    return game.records.table(NUMBERING).setdefault(ONLY, Numbering(last=newest))


def _still_open(request: Request | None) -> Request:
    if request is None:
        raise Refusal("That request has been answered, or has lapsed", "it must be made again")
    return request


def _voice(game: Game) -> str | None:
    return REFEREE_TEAM if game.actor.sees_all else game.actor.team


def _has_a_say(game: Game, request: Request) -> bool:
    player = game.actor.player
    if request.is_confirmation or request.player == player:
        return request.is_confirmation and request.player == player
    stands_in = game.actor.sees_all and REFEREE_TEAM not in request.consented
    if stands_in and any(consent.referee_suffices for consent in request.consents_needed):
        return True
    return _voice(game) in request.waiting_teams or player in request.waiting_players


def _answer(game: Game, request: Request) -> None:
    if not _has_a_say(game, request):
        raise Refusal("That request is not yours to answer", "wait for those whom it asks")
    numbering = _numbering(game)
    if not request.is_confirmation and game.actor.player in numbering.players:
        numbering.players.remove(game.actor.player)
