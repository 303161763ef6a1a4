"""Terrain as players describe it, and the ready layouts, which are described in the same words."""

from collections.abc import Mapping
from functools import cache

import data
from rules.frozen import Frozen
from rules.refusal import Refusal
from rules.warstrike.ground.geometry import Line, Point, parse_point, parse_size
from rules.warstrike.ground.terrain import LETTERS, MAX_FEATURES, Feature, Tabletop
from rules.warstrike.ruleset.model import Ruleset
from rules.warstrike.ruleset.terms import Terrain


class FeatureOrder(Frozen):
    kind: Terrain
    at: str  # the center, or one end of a wall
    to: str | None = None
    size: str | None = None
    height: float | None = None


class Layout(Frozen):
    about: str
    width: int
    depth: int
    terrain: tuple[FeatureOrder, ...]  # of one half


@cache
def layouts() -> Mapping[str, Layout]:
    entries = data.read("warstrike/layouts.toml")
    return {name: Layout.model_validate(entry) for name, entry in entries.items()}


def lay_out(ruleset: Ruleset, layout: Layout) -> Tabletop:
    """Each feature has a twin, turned about the table's center, so both edges have like ground."""
    table = Tabletop(width=layout.width, depth=layout.depth)
    for order in layout.terrain:
        table = with_feature(ruleset, table, order)
        feature = table.features[-1]
        last, first = (Point(table.width - x, table.depth - y) for x, y in feature.ends)
        if (first, last) != feature.ends:
            table = _with(table, feature.kind, (first, last), feature.height)
    return table


def with_feature(ruleset: Ruleset, table: Tabletop, order: FeatureOrder) -> Tabletop:
    """The same table with one more feature, which is its last."""
    height = order.height if order.height is not None else ruleset.terrain[order.kind].height
    if round(height, 2) <= 0:
        raise Refusal("Terrain needs some height", "give more than 0, or leave it out")
    return _with(table, order.kind, _ends(ruleset, order), round(height, 2))


def _ends(ruleset: Ruleset, order: FeatureOrder) -> Line:
    at = parse_point(order.at)
    if order.kind is Terrain.WALL:
        if order.size or not order.to:
            raise Refusal("A wall runs from one point to another", "give at and to, and no size")
        return at, parse_point(order.to)
    if order.to:
        raise Refusal("Only a wall runs to a second point", "give at for the center, and size")
    usual = ruleset.tabletop.feature_size
    width, depth = parse_size(order.size) if order.size else (usual, usual)
    southwest = Point(at.x - width / 2, at.y - depth / 2)
    return southwest.rounded(3), southwest.toward(at, 2).rounded(3)


def _with(table: Tabletop, kind: Terrain, ends: Line, height: float) -> Tabletop:
    taken = {feature.letter for feature in table.features}
    letter = next((letter for letter in LETTERS if letter not in taken), None)
    if letter is None:
        raise Refusal(
            f"A tabletop holds {MAX_FEATURES} pieces of terrain", "make room with /tabletop remove"
        )
    feature = Feature(letter=letter, kind=kind, ends=ends, height=height)
    table.check_fits(feature)
    return table.model_copy(update={"features": (*table.features, feature)})
