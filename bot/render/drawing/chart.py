"""Charts as plain data, so that a worker process can draw them."""

from collections.abc import Mapping, Sequence

from rules.frozen import immutable


@immutable
class Series:
    label: str  # shown in the legend, when there are several series
    values: Sequence[float]  # one for each tick, none below zero


@immutable
class Chart:
    title: str
    x_label: str
    ticks: Sequence[str]  # evenly spaced along the x axis
    series: Sequence[Series]
    y_label: str = ""
    percent: bool = True  # the values are chances, from 0 to 1
    stacked: bool = False  # bars stand on each other instead of side by side
    lines: bool = False  # in place of bars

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


@immutable
class Bar:
    label: str
    value: float
    span: tuple[float, float] | None  # of its whisker
    figure: str
    faint: bool = False


@immutable
class ErrorBars:
    """Bars that run sideways from zero, in panels that each have a title and a scale."""

    title: str
    note: str
    panels: Mapping[str, Sequence[Bar]]

    @property
    def description(self) -> str:
        panels = [
            f"{title}: {', '.join(f'{bar.label} {bar.figure}' for bar in bars)}."
            for title, bars in self.panels.items()
        ]
        return " ".join([f"Chart: {self.title}.", *panels])
