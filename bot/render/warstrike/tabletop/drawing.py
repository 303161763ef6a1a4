"""Draws the tabletop, with its rulers and its key, to be read at a phone's width."""

from collections.abc import Iterable, Mapping, Sequence

from PIL import Image

from bot.render.animation import Backdrop
from bot.render.drawing.canvas import (
    BOLD,
    FAINT_INK,
    INK,
    PAPER,
    Box,
    Canvas,
    Point,
    font,
    png,
    ring,
    stacked,
)
from bot.render.drawing.liveries import Livery, liveries_of
from bot.render.warstrike.tabletop.counters import (
    RADIUS,
    draw_counter,
    draw_fallen,
    draw_goal,
    draw_markers,
    draw_objective,
)
from bot.render.warstrike.tabletop.scenery import FIELD, draw_terrain
from bot.render.warstrike.tabletop.view import TabletopView, Token
from rules.names import fold
from rules.replay import Place, Pose
from rules.warstrike.ground import geometry
from rules.warstrike.ground.terrain import Feature
from rules.warstrike.ruleset.model import standard_ruleset
from rules.warstrike.ruleset.terms import Terrain, inches, named

_WIDTH = 1000
_LONGEST_SIDE = 880  # of the table, which leaves room for the rulers and for a counter on an edge
_MARGIN = 40
_LEAST_HEIGHT = 600
_TEXT = 30  # 12 pixels on a phone
_ROW = 60
_KEY_COLUMNS, _KEY_ROWS = 3, 4
_GRID, _REACH, _OBJECTIVE = "#b9b39c", "#7a1fa2", "#3a3d42"
_GRID_INCHES, _LEAST_GRID = 6, 70


def draw_tabletop(view: TabletopView) -> bytes:
    liveries = liveries_of(token.squad.team or "" for token in view.tokens)
    return png(
        stacked([_Tabletop(view, liveries).image(), _legend(view), *_key(view.tokens, liveries)])
    )


def table_backdrop(view: TabletopView, pixels: int) -> Backdrop:
    table = _Tabletop(view, {})
    image = table.image()
    image.thumbnail((pixels, pixels))
    scale = image.width / _WIDTH

    def locate(place: Place) -> Point | None:
        point = geometry.Point(*place)
        x, y = table.pixel(point)
        return (x * scale, y * scale) if view.table.holds(point) else None

    def counter(number: int, livery: Livery, pose: Pose) -> Image.Image:
        reach = 2 * RADIUS
        pen = Canvas((-reach, -reach, reach, reach), None, unit=scale)
        (draw_fallen if pose.lost else draw_counter)(pen, (0, 0), number, livery)
        return pen.image()

    return Backdrop(image, locate, counter)


class _Tabletop:
    def __init__(self, view: TabletopView, liveries: Mapping[str, Livery]) -> None:
        table = view.table
        self._view, self._liveries = view, liveries
        self._scale = _LONGEST_SIDE / max(table.width, table.depth)
        self._width, self._depth = table.width * self._scale, table.depth * self._scale
        spare = max(0, _LEAST_HEIGHT - self._depth) / 2
        left, top = -(_WIDTH - self._width + _MARGIN) / 2, -_MARGIN - spare
        self._box = (left, top, left + _WIDTH, self._depth + 1.7 * _MARGIN + spare)
        self._pen = Canvas(self._box, FIELD)
        self._taken: list[Box] = []

    def image(self) -> Image.Image:
        view = self._view
        hills_first = sorted(
            view.table.features, key=lambda f: (list(Terrain).index(f.kind), f.height)
        )
        self._terrain(each for each in hills_first if each.kind is not Terrain.WALL)
        self._objectives()
        self._trim()
        self._rulers()
        self._terrain(each for each in hills_first if each.kind is Terrain.WALL)
        for index, outline in enumerate(view.reach.values()):
            self._pen.polygon(list(map(self._at, outline)), None, _REACH, _reach_width(index))
        seats = [self._seat(token) for token in view.tokens]
        for token, seat in zip(view.tokens, seats, strict=True):
            self._tracks(token, seat)
        self._label_objectives()
        for feature in reversed(hills_first):
            self._label(feature)
        for token, seat in zip(view.tokens, seats, strict=True):
            self._counter(token, seat)
        return self._pen.image()

    def pixel(self, point: geometry.Point) -> Point:
        x, y = self._at(point)
        return x - self._box[0], y - self._box[1]

    def _at(self, point: geometry.Point) -> Point:
        return point.x * self._scale, self._depth - point.y * self._scale

    def _terrain(self, features: Iterable[Feature]) -> None:
        for feature in features:
            (left, bottom), (right, top) = map(self._at, feature.ends)
            is_wall = feature.kind is Terrain.WALL
            box = (left, bottom, right, top) if is_wall else (left, top, right, bottom)
            draw_terrain(self._pen, feature.kind, box, feature.height, is_low=_is_low(feature))

    def _objectives(self) -> None:
        """A marker's ring has the color of the team that holds it."""
        markers, goal = self._view.objectives
        colors = {fold(team): livery.color for team, livery in self._liveries.items()}
        for marker in markers:
            color = colors[fold(marker.holder)] if marker.holder else _OBJECTIVE
            draw_objective(self._pen, self._at(marker.point), marker.radius * self._scale, color)
        if goal:
            line, edge = (self._at(geometry.Point(0, y))[1] for y in (goal.line, goal.edge))
            draw_goal(self._pen, self._width, line, edge, _OBJECTIVE)

    def _label_objectives(self) -> None:
        markers, goal = self._view.objectives
        for marker in markers:
            spots = ring(self._at(marker.point), marker.radius * self._scale, 8)
            self._plate(f"M{marker.number}", spots, INK, PAPER)
        if goal:
            y = self._at(geometry.Point(0, goal.line))[1]
            self._plate("Goal", [(self._width * n / 8, y) for n in range(1, 8)], INK, PAPER)

    def _trim(self) -> None:
        """Terrain may hang over the table's edge."""
        left, top, right, bottom = self._box
        self._pen.box((left, top, right, 0), PAPER)
        self._pen.box((left, self._depth, right, bottom), PAPER)
        self._pen.box((left, top, 0, bottom), PAPER)
        self._pen.box((self._width, top, right, bottom), PAPER)

    def _rulers(self) -> None:
        pen, table = self._pen, self._view.table
        step = _GRID_INCHES * (1 if _GRID_INCHES * self._scale >= _LEAST_GRID else 2)
        for inch in range(0, table.width + 1, step):
            x = inch * self._scale
            pen.line([(x, 0), (x, self._depth + 10)], _GRID, 1.5)
            pen.text((x, self._depth + 44), str(inch), _TEXT, FAINT_INK, anchor="mm")
        for inch in range(0, table.depth + 1, step):
            y = self._depth - inch * self._scale
            pen.line([(-10, y), (self._width, y)], _GRID, 1.5)
            pen.text((-30, y), str(inch), _TEXT, FAINT_INK, anchor="rm")
        pen.box((0, 0, self._width, self._depth), None, edge=INK)

    def _claim(self, spots: Sequence[Point], across: float, down: float) -> Point:
        """The first spot with that much room on each side of it, or else the first of all."""
        boxes = {(x, y): (x - across, y - down, x + across, y + down) for x, y in spots}
        free = (
            spot
            for spot, box in boxes.items()
            if _is_within(box, self._box) and not any(_overlap(box, each) for each in self._taken)
        )
        spot = next(free, spots[0])
        self._taken.append(boxes[spot])
        return spot

    def _seat(self, token: Token) -> Point:
        """Squads may be closer together than a counter is wide, so one may stand aside."""
        at = self._at(token.position.point)
        aside = [spot for radii in (2.2, 3.2, 4.4) for spot in ring(at, radii * RADIUS, 8)]
        return self._claim([at, *aside], RADIUS, RADIUS)

    def _tracks(self, token: Token, seat: Point) -> None:
        if trail := list(map(self._at, token.squad.trail)):
            livery = self._liveries[token.squad.team or ""]
            self._pen.line(trail, INK, 8)
            self._pen.line(trail, livery.color, 5)
            self._pen.disc(trail[0], 8, PAPER, INK, 3)
        if seat != (at := self._at(token.position.point)):
            self._pen.line([at, seat], INK, 3)

    def _counter(self, token: Token, seat: Point) -> None:
        draw_counter(self._pen, seat, token.number, self._liveries[token.squad.team or ""])
        if seat != (at := self._at(token.position.point)):
            self._pen.disc(at, 6, INK, PAPER, 2)
        if markers := token.squad.markers:
            draw_markers(self._pen, (seat[0] + RADIUS, seat[1] - RADIUS), markers)

    def _label(self, feature: Feature) -> None:
        text = f"{feature.letter} {inches(feature.height)}"
        self._plate(text, self._label_spots(feature, *_half_size(text)), PAPER, INK)

    def _plate(self, text: str, spots: Sequence[Point], paper: str, ink: str) -> None:
        across, down = _half_size(text)
        x, y = self._claim(spots, across, down)
        self._pen.box((x - across, y - down, x + across, y + down), paper, 8)
        self._pen.text((x, y), text, _TEXT, ink, anchor="mm", weight=BOLD)

    def _label_spots(self, feature: Feature, across: float, down: float) -> list[Point]:
        x, y = self._at(feature.center)
        width, depth = (abs(side) * self._scale / 2 for side in feature.size)
        if feature.kind is Terrain.WALL:
            dx, dy = (0, down + 8) if width >= depth else (across + 8, 0)
            along = [(x, y), *map(self._at, feature.ends)]
            return [(x + side * dx, y + side * dy) for x, y in along for side in (1, -1)]
        offsets = [(0, 0), *ring((0, 0), 0.7, 4), *ring((0, 0), 1, 4)]
        return [(x + dx * width, y + dy * depth) for dx, dy in offsets]


def _half_size(text: str) -> Point:
    return font(_TEXT, BOLD).getlength(text) / 2 + 6, _TEXT / 2 + 2


def _is_low(feature: Feature) -> bool:
    return feature.height <= standard_ruleset().tabletop.model_height


def _reach_width(index: int) -> float:
    return 7 / (index + 1)


def _is_within(inner: Box, outer: Box) -> bool:
    return all(outer[n] <= inner[n] and inner[n + 2] <= outer[n + 2] for n in (0, 1))


def _overlap(one: Box, other: Box) -> bool:
    return all(one[n] < other[n + 2] and other[n] < one[n + 2] for n in (0, 1))


def _legend(view: TabletopView) -> Image.Image:
    """Of what is in this picture."""
    is_suppressed = any(token.squad.markers for token in view.tokens)
    has_second_row = bool(view.reach) or is_suppressed
    pen, x, y = Canvas((0, 0, _WIDTH, _ROW * (1 + has_second_row))), 24.0, _ROW / 2
    kinds = {(f.kind, f.kind is Terrain.WALL and _is_low(f)) for f in view.table.features}
    for kind, is_low in sorted(kinds):
        half = 0 if kind is Terrain.WALL else 20
        draw_terrain(pen, kind, (x, y - half, x + 54, y + half), 2, is_low=is_low)
        x += 94 + pen.text((x + 64, y), "Low wall" if is_low else named(kind), _TEXT)
    x, y = 24, y + _ROW
    for index, action in enumerate(view.reach):
        pen.line([(x, y), (x + 54, y)], _REACH, _reach_width(index))
        x += 94 + pen.text((x + 64, y), named(action), _TEXT)
    if is_suppressed:
        draw_markers(pen, (x + 27, y), 1)
        pen.text((x + 64, y), "Suppression markers", _TEXT)
    return pen.image()


def _key(tokens: Sequence[Token], liveries: Mapping[str, Livery]) -> list[Image.Image]:
    """A longer list would make a strip of the picture, and the reply has it anyway."""
    if len(tokens) > _KEY_COLUMNS * _KEY_ROWS:
        return []
    rows, room = [], _WIDTH / _KEY_COLUMNS
    for first in range(0, len(tokens), _KEY_COLUMNS):
        pen = Canvas((0, 0, _WIDTH, _ROW + 4))
        for column, token in enumerate(tokens[first : first + _KEY_COLUMNS]):
            x, y = column * room + 50, _ROW / 2
            draw_counter(pen, (x, y), token.number, liveries[token.squad.team or ""])
            up = f" {inches(token.position.elevation)} up" if token.position.elevation else ""
            left = room - 96 - font(_TEXT).getlength(up)
            length = pen.text((x + 40, y), token.squad.name, _TEXT + 2, weight=BOLD, room=left)
            pen.text((x + 48 + length, y), up, _TEXT, FAINT_INK)
        rows.append(pen.image())
    return rows
