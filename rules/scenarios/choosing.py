"""The scenario of a table: choosing it, and beginning it with the game."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import TypeAdapter

from rules.game import FIRST_TURN, Game
from rules.names import find, fold, listed
from rules.records import AS_DIGEST, ONLY, Record, RecordKind, by_digest
from rules.refusal import Refusal
from rules.scenarios.books import BOOKS, Engagement, Role, S
from rules.scenarios.files import ScenarioFile
from rules.seats import same_team, side_of

_PLAY_WITHOUT = "or play without it by /game scenario remove:true"


class Chosen(Record):
    file: Annotated[ScenarioFile, by_digest(ScenarioFile), AS_DIGEST]
    attacker: str
    defender: str
    first_turn: int = FIRST_TURN

    @property
    def engagement(self) -> Engagement[Any]:
        teams = {Role.ATTACKER: self.attacker, Role.DEFENDER: self.defender}
        return Engagement(self.file.scenario, teams, self.first_turn)


CHOSEN = RecordKind("scenario", TypeAdapter(Chosen))


def chosen(game: Game) -> Chosen | None:
    return game.records.only(CHOSEN)


def engagement_of(game: Game, model: type[S]) -> Engagement[S] | None:
    """The table's, if its scenario is of this game's kind."""
    now = chosen(game)
    return now.engagement if now and isinstance(now.file.scenario, model) else None


def choose(game: Game, file: ScenarioFile, sides: Sequence[str], attacker: str | None) -> None:
    """In place of any earlier one. The actor's team attacks, unless another is named."""
    usual = side_of(game.actor.team, sides) or sides[0]
    team = find(attacker, sides, "team") if attacker else usual
    _forget(game)
    game.records.table(CHOSEN)[ONLY] = Chosen(
        file=file, attacker=team, defender=_other(team, sides), first_turn=game.turn
    )
    if game.started:
        check_playable(game, sides)
        file.book.begin(game, game.records.table(CHOSEN)[ONLY].engagement)
        game.ask(f"play {file.scenario.name}, with team {team} attacking", about=file.digest)


def remove(game: Game) -> None:
    if game.records.table(CHOSEN).pop(ONLY, None) is None:
        raise Refusal("This table has no scenario", "choose one with /game scenario name")
    _forget(game)
    game.ask_in_play("play on without the scenario")


def check_playable(game: Game, sides: Sequence[str]) -> None:
    if (now := chosen(game)) is None:
        return
    name = now.file.scenario.name
    if len(sides) > len(Role):
        cause = f"{name} is for two sides, and this table has {listed(list(sides))}"
        raise Refusal(cause, f"make them two, {_PLAY_WITHOUT}")
    if not side_of(now.attacker, sides):
        cause = f"Team {now.attacker} is to attack in {name}, and is not in this game"
        raise Refusal(cause, f"name another with /game scenario attacker, {_PLAY_WITHOUT}")
    now.file.book.check_playable(game, as_cast(now, sides).engagement)


def hindrance(game: Game, sides: Sequence[str]) -> Refusal | None:
    """Why the game could not start with its scenario."""
    try:
        check_playable(game, sides)
    except Refusal as refusal:
        return refusal
    return None


def as_cast(now: Chosen, sides: Sequence[str]) -> Chosen:
    """Until the start, the defender is whichever side faces the attacker."""
    return now.model_copy(update={"defender": _other(now.attacker, sides)})


def begin(game: Game, sides: Sequence[str]) -> None:
    """At the start of the game."""
    if now := chosen(game):
        now.defender, now.first_turn = _other(now.attacker, sides), game.turn
        now.file.book.begin(game, now.engagement)
        now.file.book.deploy(game, now.engagement)


def check_imported(game: Game) -> None:
    if (now := chosen(game)) and len({*map(fold, now.engagement.teams.values())}) < len(Role):
        raise Refusal("In that file, the scenario is damaged", "export the game again")


def _other(attacker: str, sides: Sequence[str]) -> str:
    return next(team for team in sides if not same_team(team, attacker))


def _forget(game: Game) -> None:
    for book in BOOKS.values():
        book.forget(game)
