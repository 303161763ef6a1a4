"""Drawing a record sheet, a band at a time. A point that is left is solid, and one lost hollow."""

import math
from collections.abc import Sequence

from PIL import Image

from bot.render.battletech.sheet.view import Column, Gauge, HeatScale, Line, Panel, SheetView
from bot.render.drawing.canvas import (
    BOLD,
    FAINT_INK,
    GRID,
    INK,
    PAPER,
    Canvas,
    Point,
    png,
    ring,
    stacked,
)

# A phone shows it about 350 points wide, so no text is much under 28 pixels.
_WIDTH, _MARGIN, _GAP, _PADDING = 1000, 24, 10, 12
_INNER_WIDTH = _WIDTH - 2 * _MARGIN
_TEXT, _LINE, _DROP = 30, 42, 64
_ARMOR, _STRUCTURE, _HARM = "#0072b2", "#3d4248", "#b84600"
_PANEL, _HARMED_PANEL, _LOST_PANEL, _WARM = "#eef2f6", "#fdf0e1", "#d9dadc", "#e69f00"
_MOST_PIP_ROWS = 6


def draw_sheet(view: SheetView) -> bytes:
    bands = [_heading(view), _body(view.body)]
    if view.heat:
        bands.append(_heat(view.heat))
    if view.tracks:
        bands.append(_tracks(view.tracks))
    return png(stacked([*bands, _lists(view)]))


def _band(height: float) -> Canvas:
    return Canvas((0, 0, _WIDTH, height))


def _heading(view: SheetView) -> Image.Image:
    pen = _band(196 + 54 * bool(view.state))
    pen.box((0, 0, _WIDTH, 132), INK)
    taken = pen.text((_WIDTH - _MARGIN, 46), view.value, _TEXT, PAPER, anchor="rm") + _GAP
    pen.text((_MARGIN, 46), view.name, 54, PAPER, weight=BOLD, room=_INNER_WIDTH - taken)
    pen.text((_MARGIN, 100), view.summary, 28, GRID, room=_INNER_WIDTH)
    if view.state:
        pen.box((0, 132, _WIDTH, 186), _HARM)
        pen.text((_MARGIN, 159), view.state, _TEXT, PAPER, weight=BOLD, room=_INNER_WIDTH)
    pen.text((_MARGIN, 168 + 54 * bool(view.state)), view.figures, _TEXT, room=_INNER_WIDTH)
    return pen.image()


def _body(columns: Sequence[Column]) -> Image.Image:
    width = (_INNER_WIDTH + _GAP) / len(columns) - _GAP
    bottoms = [
        column.drop * _DROP + sum(_panel_height(panel, width) + _GAP for panel in column.panels)
        for column in columns
    ]
    pen = _band(max(bottoms) + 2 * _GAP)
    for index, column in enumerate(columns):
        top: float = _GAP + column.drop * _DROP
        for panel in column.panels:
            _panel(pen, panel, (_MARGIN + index * (width + _GAP), top), width)
            top += _panel_height(panel, width) + _GAP
    return pen.image()


def _pip_grid(points: int, width: float) -> tuple[int, float]:
    """How many pips go in a row, in fives, and how much room each has."""
    room = width - 2 * _PADDING
    across = 10 if room < 200 else 15 if room < 400 else 20
    while points > across * _MOST_PIP_ROWS * across // 10:
        across += 5
    return across, room / across


def _gauge_height(gauge: Gauge, width: float) -> float:
    across, pitch = _pip_grid(gauge.full, width)
    return _LINE + math.ceil(gauge.full / across) * pitch


def _panel_height(panel: Panel, width: float) -> float:
    return _LINE + sum(_gauge_height(gauge, width) for gauge in panel.gauges) + _PADDING


def _panel(pen: Canvas, panel: Panel, corner: Point, width: float) -> None:
    left, top = corner
    harmed = any(gauge.left < gauge.full for gauge in panel.gauges)
    paper = _LOST_PANEL if panel.destroyed else _HARMED_PANEL if harmed else _PANEL
    right, bottom = left + width, top + _panel_height(panel, width)
    pen.box((left, top, right, bottom), paper, 14)
    if panel.destroyed:
        pen.line([(left + 8, top + 8), (right - 8, bottom - 8)], "#a9acb0", 4)
        pen.line([(right - 8, top + 8), (left + 8, bottom - 8)], "#a9acb0", 4)
    pen.text((left + width / 2, top + 25), panel.name, 27, anchor="mm", weight=BOLD, room=width)
    top += _LINE
    for gauge in panel.gauges:
        _gauge(pen, gauge, (left, top), width)
        top += _gauge_height(gauge, width)


def _gauge(pen: Canvas, gauge: Gauge, corner: Point, width: float) -> None:
    left, right, top = corner[0] + _PADDING, corner[0] + width - _PADDING, corner[1]
    baseline, harmed = top + 34, gauge.left < gauge.full
    pen.text((left, baseline), gauge.name, 24, FAINT_INK, anchor="ls")
    if harmed:
        right -= pen.text((right, baseline), f"/{gauge.full}", 24, FAINT_INK, anchor="rs")
    ink = _HARM if harmed else INK
    pen.text((right, baseline), str(gauge.left), 36, ink, anchor="rs", weight=BOLD)
    across, pitch = _pip_grid(gauge.full, width)
    color, radius = _STRUCTURE if gauge.inner else _ARMOR, 0.39 * pitch
    for point in range(gauge.full):
        row, column = divmod(point, across)
        x, y = left + (column + 0.5) * pitch, top + _LINE + (row + 0.5) * pitch
        fill, edge = (color, None) if point < gauge.left else (PAPER, _HARM)
        if gauge.inner:
            pen.polygon(ring((x, y), 1.2 * radius, 4, 45), fill, edge, 1.5)
        else:
            pen.disc((x, y), radius, fill, edge, 1.5)


def _heat(scale: HeatScale) -> Image.Image:
    pen, left = _band(92), _MARGIN + 130
    pen.text((_MARGIN, 30), f"Heat {scale.heat}", _TEXT, weight=BOLD)
    cell = (_WIDTH - _MARGIN - left) / scale.top
    for level in range(1, scale.top + 1):
        x = left + (level - 1) * cell
        hot = _HARM if level >= scale.thresholds[0] else _WARM
        pen.box((x + 1.5, 12, x + cell - 1.5, 48), hot if level <= scale.heat else _PANEL, 4)
        if level in scale.thresholds:
            pen.box((x + 1.5, 50, x + cell - 1.5, 54), FAINT_INK)
        if level % 5 == 0:
            pen.text((x + cell / 2, 72), str(level), 24, FAINT_INK, anchor="mm")
    return pen.image()


def _tracks(tracks: Sequence[Gauge]) -> Image.Image:
    """Boxes that are crossed off as the hits come."""
    pen, y = _band(64), 28
    x: float = _MARGIN
    for track in tracks:
        x += pen.text((x, y), track.name, _TEXT, weight=BOLD) + 12
        for hit in range(track.full):
            taken = hit < track.full - track.left
            pen.box((x, y - 14, x + 28, y + 14), _HARM if taken else PAPER, 5, FAINT_INK)
            for bearing in (45, 135) if taken else ():
                pen.line(ring((x + 14, y), 10, 2, bearing), PAPER, 3)
            x += 33
        x += 26
    return pen.image()


def _lists(view: SheetView) -> Image.Image:
    """Each list goes under the shorter of two columns."""
    lists = {"Weapons": view.weapons, "Ammunition": view.ammunition}
    lists |= {"Critical hits": view.criticals, "Passengers": view.passengers}
    bottoms, placed = [0, 0], []
    for title, lines in lists.items():
        if lines:
            column = bottoms.index(min(bottoms))
            placed.append((title, lines, column, bottoms[column]))
            bottoms[column] += (len(lines) + 1) * _LINE + 22
    pen, width = _band(max(bottoms) + _GAP), (_INNER_WIDTH - 2 * _MARGIN) / 2
    for title, lines, column, top in placed:
        _list(pen, title, lines, (_MARGIN + column * (width + 2 * _MARGIN), top), width)
    return pen.image()


def _list(pen: Canvas, title: str, lines: Sequence[Line], corner: Point, width: float) -> None:
    left, top = corner
    pen.text((left, top + 22), title, _TEXT, weight=BOLD)
    pen.line([(left, top + 44), (left + width, top + 44)], INK, 2)
    for number, line in enumerate(lines):
        y = top + 70 + number * _LINE
        room = width - pen.text((left + width, y), line.note, 28, FAINT_INK, anchor="rm") - _GAP
        length = pen.text((left, y), line.name, _TEXT, _HARM if line.lost else INK, room=room)
        if line.lost:
            pen.line([(left, y + 2), (left + length, y + 2)], _HARM, 3)
