"""Which teams are ready to move on. `rules.turn` acts on their word."""

from hashlib import sha256
from typing import Any

from pydantic import TypeAdapter

from rules.audience import EVERYONE, Viewer
from rules.game import Game
from rules.records import KINDS, Record, RecordKind
from rules.replay import FRAMES
from rules.report import Step
from rules.rolls.group_rolls import GROUP_ROLLS, RESULTS
from rules.rolls.initiative import INITIATIVE
from rules.rolls.macros import MACROS
from rules.seats import side_of
from rules.system import Milestone, all_pieces


class Ready(Record):
    until: Milestone


class Note(Record):
    """Its presence is all that it says."""


class ReadinessLapsed(Step):
    teams: tuple[str, ...]


READY = RecordKind("ready", TypeAdapter(Ready), undoable=False)  # by team
WARNED = RecordKind("warned", TypeAdapter(Note), undoable=False)  # by team


def is_on_the_board(kind: RecordKind[Any]) -> bool:
    """Whether a team's word, to start or to move on, is given for records of this kind."""
    return kind.undoable and kind not in (MACROS, GROUP_ROLLS, RESULTS, INITIATIVE, FRAMES)


def board_digest(game: Game, viewer: Viewer) -> str:
    """It changes when anything on the board does that the viewer may know of."""
    digest = sha256()
    for kind in (kind for _, kind in sorted(KINDS.items()) if is_on_the_board(kind)):
        for record in game.records.table(kind).seen_by(viewer):
            digest.update(kind.name.encode() + kind.adapter.dump_json(record.as_seen_by(viewer)))
    return digest.hexdigest()[:32]


def sides(game: Game) -> list[str]:
    """The teams that take turns: those that have a say, and any that the referee plays."""
    teams = game.teams
    for piece in all_pieces(game) if game.has_referee else ():
        known = (*teams, *game.status.conceded)
        if piece.team and piece.audience == EVERYONE and not side_of(piece.team, known):
            teams.append(piece.team)
    return teams


def is_ready(game: Game, team: str) -> bool:
    return team in game.records.table(READY)


def not_ready(game: Game) -> list[str]:
    return [team for team in game.teams if not is_ready(game, team)]


def declare_ready(game: Game, team: str, until: Milestone = Milestone.PHASE) -> None:
    game.records.table(READY)[team] = Ready(until=until)


def agreed_milestone(game: Game) -> Milestone | None:
    """Once all are ready, the nearest that any of them chose."""
    if not_ready(game):
        return None
    table = game.records.table(READY)
    return min((table[team].until for team in game.teams), key=list(Milestone).index)


def lapse(game: Game) -> None:
    """The actor has changed what the other teams gave their word for."""
    table = game.records.table(READY)
    teams = [team for team in table if team != game.actor.team]
    for team in teams:
        del table[team]
    if told := tuple(team for team in teams if team not in game.computer_teams):
        game.report.add(ReadinessLapsed(told))


def first_warning(game: Game) -> bool:
    """Note that the actor's team has been warned, and say whether that is news."""
    table, team = game.records.table(WARNED), game.actor.team or ""
    is_first = team not in table
    table[team] = Note(audience=game.actor.secrets)
    return is_first


def moved_on(game: Game) -> None:
    game.records.table(READY).clear()
    game.records.table(WARNED).clear()
