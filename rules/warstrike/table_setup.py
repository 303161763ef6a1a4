"""Setting up the tabletop: its size, its terrain, and the ready layouts."""

from rules.game import Game
from rules.names import exact, find, listed
from rules.records import ONLY
from rules.refusal import Refusal
from rules.report import Ref, Step
from rules.warstrike.ground.geometry import settled
from rules.warstrike.ground.layouts import FeatureOrder, Layout, lay_out, with_feature
from rules.warstrike.ground.terrain import Feature, Position, Tabletop
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.roster import SQUADS
from rules.warstrike.state.tabletop import TABLETOP, LaidTable, standing, tabletop_of

_MOST_NAMED = 5


class GroundShifted(Step):
    """The terrain has changed under a squad."""

    squad: Ref
    before: float
    after: float


def resize(game: Game, width: int, depth: int) -> Tabletop:
    table = Tabletop(width=width, depth=depth, features=tabletop_of(game).features)
    for feature in table.features:
        try:
            table.check_fits(feature)
        except Refusal:
            raise Refusal(
                f"{feature.name} would not fit on that tabletop", "/tabletop remove it first"
            ) from None
    return _replace(game, table)


def use_layout(game: Game, layout: Layout) -> Tabletop:
    return _replace(game, lay_out(ruleset_of(game), layout))


def add_feature(game: Game, order: FeatureOrder) -> Feature:
    return _replace(game, with_feature(ruleset_of(game), tabletop_of(game), order)).features[-1]


def remove_feature(game: Game, typed: str) -> Feature:
    """By its name, or by its letter alone."""
    table = tabletop_of(game)
    by_letter = exact(typed, {each.letter: each for each in table.features})
    feature = by_letter or find(typed, {each.name: each for each in table.features}, "terrain")
    others = tuple(each for each in table.features if each is not feature)
    _replace(game, table.model_copy(update={"features": others}))
    return feature


def put_away(game: Game) -> None:
    """Go back to playing without a tabletop. The squads stay on the roster."""
    game.ask_in_play("put the tabletop away")
    game.records.table(TABLETOP).clear()
    for squad in game.records.table(SQUADS).values():
        squad.position, squad.trail = None, ()


def _replace(game: Game, table: Tabletop) -> Tabletop:
    if stranded := [squad.name for squad, at in standing(game) if not table.holds(at.point)]:
        raise Refusal(
            f"{listed(stranded[:_MOST_NAMED])} would be off a tabletop of that size",
            "use /squad edit at first",
        )
    game.ask_in_play("change the tabletop")
    old = tabletop_of(game)
    game.records.table(TABLETOP)[ONLY] = LaidTable(tabletop=table)
    for squad in game.records.table(SQUADS).values():
        if not all(map(table.holds, squad.trail)):
            squad.trail = ()
        if before := squad.position:
            squad.position = after = _resettled(before, old, table)
            if after and squad.models and after != before:
                with game.report.known_to(squad.audience):
                    game.report.add(GroundShifted(squad.ref, before.elevation, after.elevation))
    return table


def _resettled(position: Position, old: Tabletop, new: Tabletop) -> Position | None:
    """A squad rises and sinks with what it stands on, unless the tabletop does not show that."""
    point, elevation = position.point, position.elevation
    if not new.holds(point):
        return None
    if elevation <= old.highest_footing(point):
        lifted = settled(elevation - old.ground(point) + new.ground(point))
        elevation = min(lifted, new.highest_footing(point))
    return new.position(point, elevation)
