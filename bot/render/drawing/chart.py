"""Bar and line charts, as PNG. A chart is plain data, so that a worker process can draw it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.render.drawing.plot import Plot

_MOST_VALUED_BARS = 13  # beyond which the figures over the bars would touch
_MOST_MARKED_POINTS = 30
_BAR_SHARE = 0.82  # of a slot's width


@dataclass(frozen=True)
class Series:
    label: str  # shown in the legend, when there are several series
    values: Sequence[float]  # one for each tick, none below zero


@dataclass(frozen=True)
class Chart:
    title: str
    x_label: str
    ticks: Sequence[str]  # evenly spaced along the x axis
    series: Sequence[Series]
    y_label: str = ""
    percent: bool = True  # the values are chances, from 0 to 1
    stacked: bool = False  # bars stand on each other instead of side by side

    @property
    def description(self) -> str:
        """Alt text: what is plotted, and where each series peaks."""
        peaks = [
            f"{series.label} peaks at {self.figure(peak)}, at {tick}."
            for series in self.series
            for peak, tick in [max(zip(series.values, self.ticks, strict=True), key=lambda p: p[0])]
        ]
        span = f"{self.x_label} from {self.ticks[0]} to {self.ticks[-1]}"
        return " ".join([f"Chart: {self.title}. {span}.", *peaks])

    def figure(self, value: float) -> str:
        if not self.percent:
            return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
        return "<0.1%" if 0 < value < 0.0005 else f"{value:.{0 if value >= 0.0995 else 1}%}"


def bar_chart(chart: Chart) -> bytes:
    columns = list(zip(*(series.values for series in chart.series), strict=True))
    plot = _plot(chart, max(sum(c) if chart.stacked else max(c) for c in columns))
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


def line_chart(chart: Chart) -> bytes:
    plot = _plot(chart, max(max(series.values) for series in chart.series))
    for index, series in enumerate(chart.series):
        plot.line(index, series.values, marked=len(chart.ticks) <= _MOST_MARKED_POINTS)
    return plot.png()


def _plot(chart: Chart, highest: float) -> "Plot":
    from bot.render.drawing.plot import Plot

    return Plot(chart, highest)
