"""Draws a chart: its frame, and marks placed in it by tick and value."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.render.drawing.canvas import BOLD, FAINT_INK, GRID, INK, PAPER, Point, fitted, font, png
from bot.render.drawing.chart import Chart

# Drawn at twice its final size, since Pillow smooths no edges. A phone shows it 350 points wide.
_WIDTH, _HEIGHT, _MARGIN = 1800, 1200, 48
_TITLE, _TEXT, _FIGURE = 72, 56, 48
_LINE_HEIGHT = 76
# Okabe and Ito's palette, for color-blind readers. Each series has a marker of its own as well.
_COLORS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#000000", "#56b4e9", "#d55e00")
_MARKERS = ((24, 0), (4, 0), (3, 0), (4, 45), (3, 180), (5, 0))  # corners and rotation
_MOST_GRID_LINES = 5
_MOST_VALUED_BARS = 13  # beyond which the figures over the bars would touch
_MOST_MARKED_POINTS = 30
_BAR_SHARE = 0.82  # of a slot's width


def _round_step(least: float) -> float:
    """The smallest of 1, 2, 5, 10, 20 … or of their tenths, that is `least` or more."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


class Plot:
    def __init__(self, chart: Chart, highest: float) -> None:
        self._chart = chart
        self._image = Image.new("RGB", (_WIDTH, _HEIGHT), PAPER)
        self._pen = ImageDraw.Draw(self._image)
        step = _round_step((highest or 1) / _MOST_GRID_LINES)
        levels = [step * line for line in range(math.ceil((highest or 1) / step - 1e-9) + 1)]
        names = [f"{level * 100:g}%" if chart.percent else f"{level:,g}" for level in levels]
        self._ceiling = levels[-1]
        self._left = _MARGIN + max(map(font(_TEXT).getlength, names)) + 20
        self._right = _WIDTH - _MARGIN
        self._top = self._draw_heading() + _LINE_HEIGHT
        self._bottom = _HEIGHT - _MARGIN - 2 * _LINE_HEIGHT
        self._slot = (self._right - self._left) / len(chart.ticks)
        for level, name in zip(levels, names, strict=True):
            _, y = self._at(0, level)
            self._pen.line([(self._left, y), (self._right, y)], GRID if level else FAINT_INK, 4)
            self._write((self._left - 20, y), name, "rm")
        self._draw_ticks()

    def bar(self, series: int, left: float, right: float, bottom: float, top: float) -> None:
        self._pen.rectangle([self._at(left, top), self._at(right, bottom)], _color(series))

    def figure(self, x: float, value: float, text: str) -> None:
        across, down = self._at(x, value)
        face = font(_FIGURE, BOLD)
        self._pen.text(
            (across, down - 14), text, INK, face, "ms", stroke_width=6, stroke_fill=PAPER
        )

    def line(self, series: int, values: Sequence[float], *, marked: bool) -> None:
        points = [self._at(x, value) for x, value in enumerate(values)]
        self._pen.line(points, _color(series), 10, joint="curve")
        for point in points if marked else points[:: math.ceil(len(points) / 8)]:
            self._mark(series, point)

    def png(self) -> bytes:
        return png(self._image.reduce(2))

    def _at(self, x: float, value: float) -> Point:
        height = (self._bottom - self._top) * value / self._ceiling
        return self._left + (x + 0.5) * self._slot, self._bottom - height

    def _mark(self, series: int, point: Point) -> None:
        corners, rotation = _MARKERS[series % len(_MARKERS)]
        radius = 17 if corners > 5 else 23
        self._pen.regular_polygon((point, radius), corners, rotation, _color(series))

    def _write(self, point: Point, text: str, anchor: str) -> None:
        fitting = fitted(text, font(_TEXT), _WIDTH - 2 * _MARGIN)
        self._pen.text(point, fitting, FAINT_INK, font(_TEXT), anchor)

    def _draw_heading(self) -> float:
        """The title, the legend and the name of the y axis. Returns where they end."""
        chart, face = self._chart, font(_TITLE, BOLD)
        title = fitted(chart.title, face, _WIDTH - 2 * _MARGIN)
        self._pen.text((_MARGIN, _MARGIN), title, INK, face, "lt")
        x: float = _WIDTH
        y = _MARGIN + _TITLE // 2 + 12
        for index, series in enumerate(chart.series if len(chart.series) > 1 else ()):
            label = fitted(series.label, font(_TEXT), _WIDTH / 2)
            width = 60 + font(_TEXT).getlength(label)
            if x + width > _WIDTH - _MARGIN:
                x, y = _MARGIN, y + _LINE_HEIGHT
            self._mark(index, (x + 22, y))
            self._write((x + 60, y), label, "lm")
            x += width + 56
        if chart.y_label:
            y += _LINE_HEIGHT
            self._write((_MARGIN, y), chart.y_label, "lm")
        return y + 24

    def _draw_ticks(self) -> None:
        ticks, face = self._chart.ticks, font(_TEXT)
        widest = max(map(face.getlength, ticks)) + 28
        every = int(_round_step(max(widest / self._slot, 1)))
        # Where the ticks count up, those that are named are round numbers.
        first = -int(ticks[0]) % every if ticks[0].isdecimal() and every < len(ticks) else 0
        for index in range(first, len(ticks), every):
            x, y = self._at(index, 0)
            half = face.getlength(ticks[index]) / 2
            self._pen.line([(x, y), (x, y + 14)], FAINT_INK, 4)
            self._write((min(x, _WIDTH - half - 8), y + 20), ticks[index], "ma")
        middle = (self._left + self._right) / 2
        self._write((middle, _HEIGHT - _MARGIN), self._chart.x_label, "ms")


def _color(series: int) -> str:
    return _COLORS[series % len(_COLORS)]


def draw_chart(chart: Chart) -> bytes:
    return _line_chart(chart) if chart.lines else _bar_chart(chart)


def _bar_chart(chart: Chart) -> bytes:
    columns = list(zip(*(series.values for series in chart.series), strict=True))
    plot = Plot(chart, max(sum(c) if chart.stacked else max(c) for c in columns))
    abreast = 1 if chart.stacked else len(chart.series)
    width = _BAR_SHARE / abreast
    valued = len(columns) * abreast <= _MOST_VALUED_BARS
    for slot, column in enumerate(columns):
        for index, value in enumerate(column):
            left = slot - _BAR_SHARE / 2 + (0 if chart.stacked else index * width)
            bottom = sum(column[:index]) if chart.stacked else 0
            if value:
                plot.bar(index, left, left + width, bottom, bottom + value)
            on_top = not (chart.stacked and any(column[index + 1 :]))
            if valued and value and on_top:
                plot.figure(left + width / 2, bottom + value, chart.figure(bottom + value))
    return plot.png()


def _line_chart(chart: Chart) -> bytes:
    plot = Plot(chart, max(max(series.values) for series in chart.series))
    for index, series in enumerate(chart.series):
        plot.line(index, series.values, marked=len(chart.ticks) <= _MOST_MARKED_POINTS)
    return plot.png()
