"""A squad's move on the tabletop, which is part of an Advance or of going At The Double."""

from collections.abc import Iterator, Sequence

from rules.frozen import immutable
from rules.game import Game
from rules.refusal import Refusal
from rules.report import Ref, Step
from rules.warstrike.ground.geometry import Point
from rules.warstrike.ground.routes import Route, route
from rules.warstrike.morale.activation import carry_on
from rules.warstrike.ruleset.rulings import Ruling, cite
from rules.warstrike.ruleset.terms import Action, inches, named
from rules.warstrike.shooting.breaches import Breach, ask_about, caution_about
from rules.warstrike.shooting.split_fire import check_not_holding
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.fights import open_fights
from rules.warstrike.state.roster import check_standing
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import neighbor, position_of, tabletop_of


@immutable
class Move:
    route: Route
    action: Action
    allowance: int

    @property
    def is_too_far(self) -> bool:
        return self.route.cost > self.allowance


class Moved(Step):
    squad: Ref
    move: Move
    left_shelter: bool  # the cover or the visibility that the roster gave it


def plan_move(
    game: Game,
    squad: Squad,
    way: Sequence[Point],
    elevation: float | None = None,
    action: Action | None = None,
) -> Move:
    """With no action given, the one under way, or else the slowest that gets there."""
    check_standing(squad)
    ruleset, table, start = ruleset_of(game), tabletop_of(game), position_of(squad)
    for point in way:
        table.check_holds(point)
    if elevation and elevation > (most := table.highest_footing(way[-1])):
        raise Refusal(
            f"There is nothing to stand on {inches(elevation)} up at {way[-1]}",
            f"give an elevation of {inches(most)} at most, or leave it out",
        )
    taken = route(ruleset, table, start, way, elevation)
    if taken.end == start and not taken.cost:
        raise Refusal(f"{squad.name} is there already", "give another point or elevation")
    if other := neighbor(game, squad, taken.end):
        raise Refusal(
            f"That is within {inches(ruleset.tabletop.spacing)} of {other.name}", "stop short of it"
        )
    moves = {each: Move(taken, each, n * squad.stats.mv) for each, n in ruleset.moves.items()}
    if chosen := action or _move_in_hand(game, squad):
        return moves[chosen]
    *_, fastest = moves.values()
    return next((move for move in moves.values() if not move.is_too_far), fastest)


def make_move(game: Game, squad: Squad, move: Move, officer: int | None = None) -> bool:
    """Returns False if the squad fails its test and falls back instead."""
    check_not_holding(game, squad)
    if any(side.leads_to(squad) for fight in open_fights(game) for side in fight.sides):
        raise Refusal(f"{squad.name} is in close combat", "fight on, or withdraw with /assault")
    breaches = list(_breaches(squad, move))
    ask_about(game, breaches)
    if not carry_on(game, squad, move.action, officer, done=bool(squad.moved)):
        return False
    left_shelter = squad.follow(move.route)
    squad.moved = move.action
    game.report.add(Moved(squad.ref, move, left_shelter))
    caution_about(game, breaches)
    cite(game.report, Ruling.MOVING)
    return True


def _move_in_hand(game: Game, squad: Squad) -> Action | None:
    """The action that the squad has begun in this turn, if that still owes it a move."""
    has_move = squad.acted and not squad.moved and squad.action in ruleset_of(game).moves
    return squad.action if has_move else None


def _breaches(squad: Squad, move: Move) -> Iterator[Breach]:
    if move.is_too_far:
        cost, most = inches(move.route.cost), inches(move.allowance)
        yield Breach(
            f"That move costs {cost}, and {named(move.action)} allows {most}.",
            f"make a move of {cost} where {most} is allowed",
        )
    if squad.throwers >= len(squad.models):
        yield Breach(
            f"All of {squad.name} threw grenades, and throwers may not move.",
            "move models that threw grenades",
        )
