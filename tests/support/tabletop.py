"""Terrain and positions for WarStrike's tests, in the words that players type."""

from rules.warstrike.ground.geometry import parse_point
from rules.warstrike.ground.layouts import FeatureOrder, with_feature
from rules.warstrike.ground.terrain import Tabletop
from rules.warstrike.ruleset.model import standard_ruleset

RULES = standard_ruleset()


def feature(words):
    """`woods 10,10 8x6 3`, or `wall 5,5 9,5 1`. The height may be left out."""
    kind, at, extent, *height = words.split()
    shape = {"to" if kind == "wall" else "size": extent}
    return FeatureOrder(kind=kind, at=at, height=height[0] if height else None, **shape)


def tabletop(terrain):
    table = Tabletop(width=48, depth=48)
    for words in filter(None, terrain.split(";")):
        table = with_feature(RULES, table, feature(words))
    return table


def position(table, words):
    """`9,12`, or `9,12^3` for an elevation."""
    at, _, elevation = words.partition("^")
    return table.position(parse_point(at), float(elevation or 0))
