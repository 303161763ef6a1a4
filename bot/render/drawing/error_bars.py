"""Draws bars with whiskers."""

from collections.abc import Sequence

from bot.render.drawing.canvas import BOLD, FAINT_INK, GRID, INK, Canvas, png
from bot.render.drawing.chart import Bar, ErrorBars

_WIDTH, _MARGIN = 900, 24
_LEFT, _RIGHT = 250, 680  # of the bars, between their labels and their figures
_HEADING, _PANEL_HEADING, _ROW = 96, 58, 38
_TITLE, _TEXT, _NOTE = 36, 25, 22
_BAR, _CAP = 12, 7  # half the height of each
_STRONG, _FAINT = "#56b4e9", "#c4c8ce"  # both light, so that a whisker shows on them


def draw_error_bars(chart: ErrorBars) -> bytes:
    rows = sum(map(len, chart.panels.values()))
    height = _HEADING + len(chart.panels) * _PANEL_HEADING + rows * _ROW + _MARGIN
    canvas, room = Canvas((0, 0, _WIDTH, height)), _WIDTH - 2 * _MARGIN
    canvas.text((_MARGIN, 40), chart.title, _TITLE, weight=BOLD, room=room)
    canvas.text((_MARGIN, 78), chart.note, _NOTE, FAINT_INK, room=room)
    top = _HEADING
    for title, bars in chart.panels.items():
        canvas.line([(_MARGIN, top + 10), (_WIDTH - _MARGIN, top + 10)], GRID, 1)
        canvas.text((_MARGIN, top + 36), title, _TEXT, weight=BOLD, room=room)
        _draw_panel(canvas, bars, top + _PANEL_HEADING)
        top += _PANEL_HEADING + len(bars) * _ROW
    return png(canvas.image())


def _draw_panel(canvas: Canvas, bars: Sequence[Bar], top: float) -> None:
    ends = [0, *(end for bar in bars for end in (bar.value, *(bar.span or ())))]
    least, reach = min(ends), max(ends) - min(ends)

    def x(value: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * ((value - least) / reach if reach else 0.5)

    canvas.line([(x(0), top), (x(0), top + len(bars) * _ROW)], FAINT_INK, 1.5)
    for row, bar in enumerate(bars):
        y, ink = top + (row + 0.5) * _ROW, FAINT_INK if bar.faint else INK
        canvas.text((_MARGIN, y), bar.label, _TEXT, ink, room=_LEFT - _MARGIN - 12)
        canvas.text((_WIDTH - _MARGIN, y), bar.figure, _TEXT, ink, anchor="rm")
        if bar.value:
            left, right = sorted((x(0), x(bar.value)))
            canvas.box((left, y - _BAR, right, y + _BAR), _FAINT if bar.faint else _STRONG)
        if bar.span:
            canvas.line([(x(end), y) for end in bar.span], INK, 2)
            for end in bar.span:
                canvas.line([(x(end), y - _CAP), (x(end), y + _CAP)], INK, 2)
