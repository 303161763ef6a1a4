"""Commands that wait for approval."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from rules.frozen import Document
from rules.game import Game, Petition
from rules.records import AS_DIGEST, Record, RecordKind, by_digest
from rules.refusal import Refusal
from rules.seats import REFEREE_TEAM

MAX_PENDING = 10  # for each player. The oldest lapses.


class Errand(Document):
    """A command as it was typed."""

    command: str
    options: dict[str, Any]
    uploads: dict[str, tuple[str, str]] = Field(default_factory=dict)  # a name, and base64


class Request(Record):
    """Its petitions are for all to read. Its errand is as secret as its audience."""

    id: str
    number: int  # the higher, the newer
    player: str
    team: str | None
    turn: int | None  # it lapses when this one ends
    petitions: list[Petition]
    consented: list[str] = Field(default_factory=list)
    errand: Annotated[Errand, by_digest(Errand), AS_DIGEST]

    @property
    def is_confirmation(self) -> bool:
        return not any(petition.teams for petition in self.petitions)

    @property
    def waiting(self) -> list[str]:
        """The teams whose consent is missing."""
        by_referee = REFEREE_TEAM in self.consented
        open_ = [p for p in self.petitions if not (p.referee_suffices and by_referee)]
        teams = (team for petition in open_ for team in petition.teams)
        return [team for team in dict.fromkeys(teams) if team not in self.consented]


REQUESTS = RecordKind("request", TypeAdapter(Request), undoable=False)


def submit(
    game: Game, request_id: str, errand: Errand, petitions: Sequence[Petition], *, lasting: bool
) -> Request:
    table, earlier = game.records.table(REQUESTS), pending(game)
    own = [request.id for request in earlier if request.player == game.actor.player]
    for lapsed in {*table} - {request.id for request in earlier} | {*own[: 1 - MAX_PENDING]}:
        del table[lapsed]
    table[request_id] = request = Request(
        id=request_id,
        number=earlier[-1].number + 1 if earlier else 1,
        player=game.actor.player,
        team=game.actor.team,
        turn=None if lasting else game.turn,
        petitions=list(petitions),
        errand=errand,
        audience=game.actor.secrets,
    )
    return request


def pending(game: Game) -> list[Request]:
    current = (r for r in game.records.table(REQUESTS).values() if r.turn in (None, game.turn))
    return sorted(current, key=lambda request: request.number)


def find_request(game: Game, request_id: str | None) -> Request:
    """The request of a button or, with none named, the newest that the actor can answer."""
    for request in reversed(pending(game)):
        if request.id == request_id or (request_id is None and _has_a_say(game, request)):
            return request
    if request_id:
        raise Refusal("That request has been answered, or has lapsed; it must be made again.")
    raise Refusal("No request is waiting for you; /turn show lists those that are open.")


def approve(game: Game, request: Request) -> bool:
    """Give the actor's consent, and say whether that was the last one needed."""
    _check_say(game, request)
    request.consented.append(_voice(game) or "")
    if not request.waiting:
        del game.records.table(REQUESTS)[request.id]
    return not request.waiting


def decline(game: Game, request: Request) -> None:
    """Whoever asked may also withdraw."""
    if request.player != game.actor.player:
        _check_say(game, request)
    del game.records.table(REQUESTS)[request.id]


def _voice(game: Game) -> str | None:
    return REFEREE_TEAM if game.actor.sees_all else game.actor.team


def _has_a_say(game: Game, request: Request) -> bool:
    if request.is_confirmation or request.player == game.actor.player:
        return request.is_confirmation and request.player == game.actor.player
    for_the_referee = game.actor.sees_all and any(p.referee_suffices for p in request.petitions)
    return for_the_referee or _voice(game) in request.waiting


def _check_say(game: Game, request: Request) -> None:
    if not _has_a_say(game, request):
        raise Refusal("That request is not yours to answer; wait for those whom it asks.")
