"""Suppression markers: gained from hits and from Rapid Fire, lost by a test or a quiet turn."""

from enum import Enum, auto

from rules.game import Game
from rules.report import Ref, Step
from rules.warstrike.ruleset.model import Ruleset
from rules.warstrike.ruleset.rulings import Ruling, cite
from rules.warstrike.ruleset.terms import MAX_MARKERS
from rules.warstrike.state.squads import Squad


class Cause(Enum):
    RAPID_FIRE = auto()
    RALLY = auto()
    NOT_SHOT_AT = auto()


class MarkersChanged(Step):
    squad: Ref
    cause: Cause
    before: int
    after: int


class Suppressed(Step):
    squad: Ref
    hits: int
    before: int
    after: int
    carried: int  # hits toward the next marker
    hits_per_marker: int


def change_markers(game: Game, squad: Squad, amount: int, cause: Cause) -> None:
    before = _add_markers(squad, amount)
    game.report.add(MarkersChanged(squad.ref, cause, before, squad.markers))


def suppress(game: Game, ruleset: Ruleset, squad: Squad, hits: int) -> None:
    """Hits count whether or not they are saved."""
    rate = ruleset.hits_per_marker
    gained, squad.hits = divmod(squad.hits + hits, rate)
    before = _add_markers(squad, gained)
    game.report.add(Suppressed(squad.ref, hits, before, squad.markers, squad.hits, rate))
    cite(game.report, Ruling.MARKERS)


def _add_markers(squad: Squad, amount: int) -> int:
    """Returns the number that it had before."""
    before, squad.markers = squad.markers, min(max(0, squad.markers + amount), MAX_MARKERS)
    return before
