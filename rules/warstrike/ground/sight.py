"""What one squad sees of another: the range, the height, and the terrain in the way."""

from collections.abc import Iterator

from rules.frozen import immutable
from rules.warstrike.ground.geometry import Line, Span, settled
from rules.warstrike.ground.terrain import Feature, Position, Tabletop
from rules.warstrike.ruleset.model import Ruleset
from rules.warstrike.ruleset.rulings import Ruling, those_that_apply
from rules.warstrike.ruleset.terms import Terrain, Visibility


@immutable
class Sight:
    range: float  # horizontally
    height: float  # of the target, above the shooter
    visibility: Visibility  # by the terrain alone
    screen: Feature | None  # the cause of that
    cover: Feature | None


@immutable
class _Obstacle:
    feature: Feature
    visibility: Visibility
    is_cover: bool


def look(ruleset: Ruleset, table: Tabletop, shooter: Position, target: Position) -> Sight:
    line = _SightLine(ruleset, table, shooter, target)
    obstacles = [*line.solids(), *line.screens()]
    worst = max(obstacles, key=lambda o: ruleset.visibility[o.visibility].evasion, default=None)
    return Sight(
        range=line.length,
        height=settled(target.elevation - shooter.elevation),
        visibility=worst.visibility if worst else Visibility.CLEAR,
        screen=worst.feature if worst else None,
        cover=next((each.feature for each in obstacles if each.is_cover), None),
    )


def rulings_behind(ruleset: Ruleset, sight: Sight) -> tuple[Ruling, ...]:
    screen = ruleset.terrain[sight.screen.kind] if sight.screen else None
    return those_that_apply(
        {
            Ruling.POINTS: True,
            Ruling.HILLS_AND_WALLS: bool(screen and not screen.see_through),
            Ruling.WOODS_AND_RUINS: bool(screen and screen.see_through),
            Ruling.TERRAIN_COVER: bool(sight.cover),
        }
    )


class _SightLine:
    """From the shooter's eyes to the target's head, or to its feet."""

    def __init__(
        self, ruleset: Ruleset, table: Tabletop, shooter: Position, target: Position
    ) -> None:
        self._rules, self._terrain, self._table = ruleset.tabletop, ruleset.terrain, table
        self._line: Line = (shooter.point, target.point)
        self._eyes = shooter.elevation + self._rules.model_height
        self._head = target.elevation + self._rules.model_height
        self._feet = target.elevation
        self._crossed = sorted(table.crossed_by(self._line), key=lambda each: -each[1].leaves)
        self.length = shooter.point.distance_to(target.point)

    def solids(self) -> Iterator[_Obstacle]:
        """Hills and walls hide a target if they mask its head, and shelter it if only its feet."""
        for feature, span in self._crossed:
            if self._terrain[feature.kind].see_through or not settled(span.leaves):
                continue
            is_between, is_close = settled(span.enters) < 1, self._is_close_to_target(span)
            if is_between and self._passes_under(feature, span, self._head):
                yield _Obstacle(feature, Visibility.HIDDEN, is_cover=True)
            elif not self._passes_under(feature, span, self._feet):
                continue
            elif feature.kind is Terrain.WALL:
                if is_close:
                    yield _Obstacle(feature, Visibility.OBSCURED, is_cover=True)
            elif settled(span.share) and not any(map(feature.holds, self._line)):
                yield _Obstacle(feature, Visibility.CONCEALED, is_close)

    def screens(self) -> Iterator[_Obstacle]:
        """Woods and ruins obscure, and conceal once the line has run through more than an edge."""
        shooter, target = self._line
        depth, reached = 0.0, 1.0  # back from the target, so that an overlap counts once
        for feature, span in self._crossed:
            rules = self._terrain[feature.kind]
            if not rules.see_through:
                continue
            is_inside = feature.holds(target) and self._feet <= self._table.top(feature, target)
            below = self._part_under(feature, span, self._head)
            looks_out = feature.holds(shooter) and self._inches(below.share) <= self._rules.edge
            if not is_inside and (looks_out or not self._inches(below.share)):
                continue
            if below.share:
                depth += max(0, min(below.leaves, reached) - below.enters)
                reached = min(reached, below.enters)
            is_deep = self._inches(depth) > self._rules.edge
            yield _Obstacle(
                feature,
                Visibility.CONCEALED if is_deep else Visibility.OBSCURED,
                rules.hard_cover and self._is_close_to_target(span),
            )

    def _inches(self, share: float) -> float:
        return settled(share * self.length)

    def _is_close_to_target(self, span: Span) -> bool:
        return self._inches(1 - span.leaves) <= self._rules.cover_reach

    def _clearances(self, feature: Feature, span: Span, aim: float) -> list[float]:
        """How far the line is above the feature's top, where it enters and where it leaves."""
        top = self._table.top(feature, self._line[0].toward(self._line[1], span.middle))
        return [settled(self._eyes + share * (aim - self._eyes) - top) for share in span]

    def _passes_under(self, feature: Feature, span: Span, aim: float) -> bool:
        return min(self._clearances(feature, span, aim)) < 0

    def _part_under(self, feature: Feature, span: Span, aim: float) -> Span:
        first, last = self._clearances(feature, span, aim)
        if (first < 0) == (last < 0):
            return span if first < 0 else Span(span.leaves, span.leaves)
        level = span.enters + span.share * first / (first - last)
        return Span(span.enters, level) if first < 0 else Span(level, span.leaves)
