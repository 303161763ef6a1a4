"""A channel's tabletop, and the squads that stand on it."""

from pydantic import TypeAdapter

from rules.audience import BYSTANDER
from rules.game import Game
from rules.names import fold
from rules.records import Record, RecordKind
from rules.refusal import Refusal
from rules.report import Caution
from rules.warstrike.ground.geometry import parse_point
from rules.warstrike.ground.sight import Sight, look
from rules.warstrike.ground.terrain import Position, Tabletop
from rules.warstrike.ruleset.model import standard_ruleset
from rules.warstrike.ruleset.terms import inches
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.roster import SQUADS
from rules.warstrike.state.squads import Squad

OFF = "off"  # in place of a point


class LaidTable(Record):
    tabletop: Tabletop


TABLETOP = RecordKind("warstrike.tabletop", TypeAdapter(LaidTable))


def tabletop_of(game: Game) -> Tabletop:
    """A bare one of the usual size, until the players set one up."""
    laid, usual = game.records.only(TABLETOP), standard_ruleset().tabletop
    return laid.tabletop if laid else Tabletop(width=usual.width, depth=usual.depth)


def standing(game: Game) -> list[tuple[Squad, Position]]:
    """The squads on the tabletop. It is the same for every player, so none of them is a secret."""
    public = game.records.table(SQUADS).seen_by(BYSTANDER)
    return [(squad, squad.position) for squad in public if squad.position and squad.models]


def position_of(squad: Squad) -> Position:
    if squad.position is None:
        raise Refusal(f"{squad.name} is not on the tabletop", "place it with /squad edit at:9,12")
    return squad.position


def sight_between(game: Game, squad: Squad, target: Squad) -> Sight | None:
    """There is none unless both are on the tabletop."""
    if squad.position and target.position:
        return look(ruleset_of(game), tabletop_of(game), squad.position, target.position)
    return None


def neighbor(game: Game, squad: Squad, position: Position) -> Squad | None:
    """Another squad that stands too close for this one to end a move there."""
    spacing = standard_ruleset().tabletop.spacing
    close = (other for other, at in standing(game) if at.distance_to(position) < spacing)
    return next((other for other in close if other is not squad), None)


def place(game: Game, squad: Squad, at: str | None, elevation: float | None) -> None:
    """Put a squad down by hand, even on something that the tabletop does not show."""
    if at is None and elevation is None:
        return
    is_off = fold(at) == OFF if at else squad.position is None
    if is_off and elevation is not None:
        raise Refusal("Only a squad on the tabletop has an elevation", "give a point, like at:9,12")
    squad.trail = ()
    if is_off:
        squad.position = None
        return
    table = tabletop_of(game)
    point = parse_point(at) if at else position_of(squad).point
    table.check_holds(point)
    squad.position = table.position(point, elevation)
    if elevation and elevation < (ground := table.ground(point)):
        game.report.add(Caution(f"The ground at {point} is {inches(ground)} up already."))
