"""The findings as text, as JSON and as a chart."""

import math
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from bot.base.markdown import counted, sentence_case
from bot.playtest.findings import DRAW, Finding, Findings, Measure
from bot.playtest.margins import Estimate
from bot.playtest.plan import Plan
from bot.render.drawing.chart import Bar, ErrorBars

_MOST_CHARTED = 10  # rounds and weapons
_FEW_BATTLES = 30


class _Section(NamedTuple):
    title: str
    rows: Mapping[str, Measure]
    percent: bool = False

    def figure(self, value: float, sign: str = "") -> str:
        shown = round(value * 100 if self.percent else value, 1)
        digits = f"{shown:{sign}.1f}" if shown else "0.0"
        return f"{digits}%" if self.percent else digits

    def with_margin(self, estimate: Estimate, sign: str = "") -> tuple[str, str]:
        margin = self.figure(estimate.margin) if math.isfinite(estimate.margin) else "?"
        return self.figure(estimate.value, sign), f"± {margin}"


def text(plan: Plan, found: Findings) -> str:
    compared = found.differing is not None
    fought = f"{counted(found.battles, 'battle')} of {plan.game.title} from seed {plan.seed}"
    heads = ["Without", "With", "Change", "", ""] if compared else ["", ""]
    rows: list[list[str]] = []
    for section in _sections(plan, found):
        rows += [[""] * (len(heads) + 1), [section.title, *heads]]
        rows += [[f"  {name}", *_cells(section, each)] for name, each in section.rows.items()]
        heads = [""] * len(heads)
    lead = f"{fought}, with and without the house rules" if compared else fought
    return "\n".join([lead, *_aligned(rows), "", *_verdict(found), *plan.caveats])


def as_json(plan: Plan, found: Findings) -> dict[str, Any]:
    def levels(pick: Callable[[Measure], Finding | None]) -> dict[str, Any]:
        figures = _shaped(found, lambda each: (own := pick(each)) and _interval(own.level))
        wins = {side: own.total for side, each in found.wins.items() if (own := pick(each))}
        return figures | {"wins": wins, "win_shares": figures["wins"]}

    result = {"battles": found.battles, "seed": plan.seed, **levels(lambda each: each.found)}
    if found.differing is not None:
        result["built_in"] = levels(lambda each: each.built_in)
        result["changes"] = _shaped(found, lambda each: each.change and _change(each.change))
        result["battles_changed"] = found.differing
    return result | {"caveats": list(plan.caveats)}


def chart(plan: Plan, found: Findings) -> ErrorBars:
    """Of the changes if there are house rules, and otherwise of the levels."""
    compared = found.differing is not None
    panels = {
        section.title: [_bar(section, name) for name in _charted(section)]
        for section in _sections(plan, found)
    }
    battles = counted(found.battles, "battle")
    if not compared:
        return ErrorBars(f"{battles} of {plan.game.title}", "Whiskers: the 95% interval", panels)
    note = f"{battles} each way. Whiskers: the 95% margin. Gray: within it."
    return ErrorBars("What the house rules change", note, panels)


def _sections(plan: Plan, found: Findings) -> list[_Section]:
    wins = {"Draws" if s == DRAW else sentence_case(s): each for s, each in found.wins.items()}
    sections = [
        _Section("Wins", wins, percent=True),
        _Section("Length", {"Turns": found.turns}),
        _Section(
            f"{plan.game.damage} in a battle",
            {sentence_case(side): each for side, each in found.taken.items()},
        ),
        _Section("By round or weapon", {sentence_case(c): each for c, each in found.dealt.items()}),
    ]
    return [section for section in sections if section.rows]


def _cells(section: _Section, measure: Measure) -> list[str]:
    level = measure.found.level
    if measure.built_in and measure.change:
        verdict = "clear" if measure.change.is_clear else "within the margin"
        both = map(section.figure, (measure.built_in.level.value, level.value))
        return [*both, *section.with_margin(measure.change, "+"), verdict]
    if section.percent:
        span = f"{section.figure(level.low)} to {section.figure(level.high)}"
        return [section.figure(level.value), span]
    return list(section.with_margin(level))


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    """Words to the left, and the figures between them to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures, last in rows:
        middle = (cell.rjust(width) for cell, width in zip(figures, widths[1:], strict=False))
        yield "  ".join([name.ljust(widths[0]), *middle, last]).rstrip()


def _verdict(found: Findings) -> Iterator[str]:
    if found.differing == 0:
        yield "The house rules changed nothing in any battle. Do these forces use them?"
    elif found.differing:
        yield f"The house rules changed {found.differing} of {counted(found.battles, 'battle')}."
        if not any(each.change and each.change.is_clear for each in found.wins.values()):
            yield "The change in wins is within its margin, so it may be chance."
        yield "Margins are for 95%: where nothing has changed, one row in 20 still seems clear."
    else:
        yield "Margins are for 95%."
    if found.battles < _FEW_BATTLES:
        yield f"With fewer than {_FEW_BATTLES} battles they are rough."


def _shaped(found: Findings, show: Callable[[Measure], object]) -> dict[str, Any]:
    return {
        "wins": {side: show(each) for side, each in found.wins.items()},
        "turns": show(found.turns),
        "lost": {side: show(each) for side, each in found.taken.items()},
        "damage": {cause: show(each) for cause, each in found.dealt.items()},
    }


def _interval(estimate: Estimate) -> dict[str, float | None]:
    return {name: _plain(value) for name, value in estimate._asdict().items()}


def _change(change: Estimate) -> dict[str, float | None]:
    figures = {"value": _plain(change.value), "margin": _plain(change.margin)}
    return figures | {"clear": change.is_clear}


def _plain(value: float) -> float | None:
    return round(value, 4) if math.isfinite(value) else None


def _estimate(measure: Measure) -> Estimate:
    return measure.change or measure.found.level


def _charted(section: _Section) -> list[str]:
    """The longest bars, in the order of the table."""
    longest = sorted(section.rows, key=lambda name: -abs(_estimate(section.rows[name]).value))
    return [name for name in section.rows if name in longest[:_MOST_CHARTED]]


def _bar(section: _Section, name: str) -> Bar:
    change, (value, low, high) = section.rows[name].change, _estimate(section.rows[name])
    figure = " ".join(section.with_margin(change, "+")) if change else section.figure(value)
    span = (low, high) if math.isfinite(high) else None
    return Bar(name, value, span, figure, faint=bool(change and not change.is_clear))
