"""The odds of a throw, as words and as a chart."""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate

from bot.base.markdown import escape
from bot.render.chances import decimal, percent
from bot.render.dice.notation import number
from bot.render.dice.rolls import footnote
from bot.render.drawing.chart import Chart, Series
from rules.dice.notation.expression import RELATIONS, Number, Throw
from rules.dice.odds import Odds

_MOST_BARS = 120
_MOST_IN_FULL = 25  # totals, beyond which a chart leaves out the thin tails
_MOST_LISTED = 13
_TAIL = 0.0005
_ERRORS_IN_95 = 1.96


class _Totals:
    """Totals from the lowest up, with their chances."""

    def __init__(self, odds: Odds) -> None:
        weights, total = sorted(odds.totals.weights.items()), odds.totals.total
        self.values = [int(value) for value, _ in weights]
        self.chances = [weight / total for _, weight in weights]
        running = list(accumulate(weight for _, weight in weights))
        self.at_most = [weight / total for weight in running]
        self.at_least = [(total - weight) / total for weight in (0, *running[:-1])]

    def quantile(self, share: float) -> int:
        return next(v for v, below in zip(self.values, self.at_most, strict=True) if below >= share)


def odds_text(throw: Throw, odds: Odds, words: str) -> tuple[str, list[str]]:
    totals = _Totals(odds)
    about = "about " if odds.trials else ""
    mean = decimal(odds.totals.mean)
    subject = escape(f"{words}, {throw.text}" if words else throw.text)
    low, median, high = (number(totals.quantile(share)) for share in (0.05, 0.5, 0.95))
    lines = [
        f"Mean {mean}, median {median}, standard deviation {decimal(_deviation(odds))}",
        f"At least nine rolls in ten give {low} to {high}{_extremes(throw, odds, totals)}",
    ]
    if 1 < len(totals.values) <= _MOST_LISTED:
        pairs = zip(totals.values[1:], totals.at_least[1:], strict=True)
        lines.append(" · ".join(f"**{number(value)}+**: {percent(p)}" for value, p in pairs))
    if throw.times > 1:
        lines.append(_repeated(throw.times, odds))
    if odds.trials:
        lines.append(_estimate(odds, odds.trials))
    lines += footnote([throw])
    if odds.chance is not None:
        return f"{subject} → {about}{percent(odds.chance)} to succeed", lines
    return f"{subject} → {about}{mean} on average", lines


def odds_chart(throw: Throw, odds: Odds) -> Chart:
    totals = _Totals(odds)
    low, high = totals.values[0], totals.values[-1]
    step = math.gcd(*(value - low for value in totals.values)) or 1
    if (high - low) // step >= _MOST_IN_FULL:
        low, high = totals.quantile(_TAIL), totals.quantile(1 - _TAIL)
    merged = math.ceil(((high - low) // step + 1) / _MOST_BARS)
    starts = range(low, high + 1, step * merged)
    series = [Series(label, _bars(totals, starts, test)) for label, test in _split(throw)]
    what = "Successes" if throw.counts_successes else "Total"
    return Chart(
        title=f"{'Estimate: ' if odds.trials else ''}{throw.text}",
        x_label=what if merged == 1 else f"{what}, in steps of {starts.step:,}",
        ticks=[str(start).replace("-", "−") for start in starts],
        series=series,
        stacked=True,
    )


def _split(throw: Throw) -> list[tuple[str, Callable[[int], bool]]]:
    """Against a fixed number, the totals that succeed have a color of their own."""
    comparison = throw.comparison
    if comparison is None or not isinstance(comparison.target, Number):
        return [("Chance", lambda _: True)]
    holds, target = RELATIONS[comparison.relation], comparison.target.value
    return [("Success", lambda v: holds(v, target)), ("Failure", lambda v: not holds(v, target))]


def _bars(totals: _Totals, starts: range, test: Callable[[int], bool]) -> Sequence[float]:
    bars = [0.0] * len(starts)
    for value, chance in zip(totals.values, totals.chances, strict=True):
        bar = (value - starts.start) // starts.step
        if 0 <= bar < len(bars) and test(value):
            bars[bar] += chance
    return bars


def _deviation(odds: Odds) -> float:
    return math.sqrt(odds.totals.variance)


def _extremes(throw: Throw, odds: Odds, totals: _Totals) -> str:
    if odds.trials or any(pool.explode and pool.explode.chains for pool in throw.pools):
        return ""
    return f", and all give {number(totals.values[0])} to {number(totals.values[-1])}"


def _repeated(times: int, odds: Odds) -> str:
    if odds.chance is None:
        total = decimal(times * odds.totals.mean)
        return f"That is each roll. All {times} add up to {total} on average"
    return (
        f"That is each roll. Of {times}, at least one succeeds: "
        f"{percent(1 - (1 - odds.chance) ** times)}; all do: {percent(odds.chance**times)}"
    )


def _estimate(odds: Odds, trials: int) -> str:
    margins = f"the mean is within {decimal(_ERRORS_IN_95 * _deviation(odds) / trials**0.5)}"
    if odds.chance is not None:
        # The widest that the margin can be, which holds even where no trial succeeded.
        margins += f" and the chance within {_ERRORS_IN_95 * 50 / trials**0.5:.1f} points"
    return (
        f"⚠ **An estimate** from {trials:,} rolls, as the exact odds cost too much. "
        f"Nineteen times in twenty, {margins}."
    )
