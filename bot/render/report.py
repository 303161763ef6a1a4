"""Turns a report into lines. Each game registers the words for its own steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, singledispatch
from typing import Self

from bot.base.markdown import ENTERED, escape
from rules.dice.checks import Check
from rules.dice.source import Roll
from rules.report import (
    Assumed,
    Caution,
    Footnote,
    HouseRuled,
    Remark,
    ReportEntry,
    SettingApplied,
    Step,
)


class Tail(str):
    """Words that go on the end of the line before, to keep a reply short on a phone."""


class StepHeadline(str):
    """A headline that begins with all that one step says, so that the step needs no line."""

    step: Step

    def __new__(cls, text: str, step: Step) -> Self:
        headline = super().__new__(cls, text)
        headline.step = step
        return headline


@dataclass
class _Line:
    steps: list[Step]  # more than one if it has tails
    depth: int
    words: str

    def __str__(self) -> str:
        return f"{'  ' * (self.depth - 1)}- {self.words}" if self.depth else str(self.words)


@singledispatch
def describe(step: Step) -> str:
    """One step as one line, or as nothing where the headline says it all."""
    raise NotImplementedError(type(step).__name__)


# Its own cache is slower than the words of most steps.
_describer: Callable[[type], Callable[[Step], str]] = cache(describe.dispatch)


@describe.register
def _(step: Caution) -> str:
    return f"⚠ {escape(step.text)}"


def _sentences(notes: Sequence[Footnote]) -> list[str]:
    kinds = {
        "Assumed": [note.text for note in notes if isinstance(note, Assumed)],
        "Settings": [f"{n.name} is {n.value}" for n in notes if isinstance(n, SettingApplied)],
        "House rules": [note.name for note in notes if isinstance(note, HouseRuled)],
    }
    lists = [f"{kind}: {escape(', '.join(words))}." for kind, words in kinds.items() if words]
    return [*(describe(note) for note in notes if isinstance(note, Remark)), *lists]


def lines_of(
    entries: Sequence[ReportEntry], headline: str = "", *, dice_entered: bool = False
) -> list[str]:
    """Only if the command had `dice_entered` are the steps searched for them."""
    lines = _lines(entries)
    if isinstance(headline, StepHeadline):
        lines = [line for line in lines if line.depth or line.steps[-1] is not headline.step]
    footnotes = [entry.step for entry in entries if isinstance(entry.step, Footnote)]
    notes = _sentences(list(dict.fromkeys(footnotes))) if footnotes else []
    if dice_entered and _holds_entered_roll([line.steps for line in lines]):
        notes.append(f"{ENTERED} marks entered dice.")
    words = list(map(str, lines))
    return [*words, f"*{' '.join(notes)}*"] if notes else words


def _lines(entries: Sequence[ReportEntry]) -> list[_Line]:
    lines: list[_Line] = []
    for step, depth, _ in entries:
        last = lines[-1] if lines else None
        is_repeated = isinstance(step, Caution) and last and last.steps[-1] == step
        if isinstance(step, Footnote) or is_repeated:
            continue
        words = _describer(type(step))(step)
        if isinstance(words, Tail) and last and last.depth == depth:
            last.steps.append(step)
            last.words += f". {words}"
        elif words:
            lines.append(_Line([step], depth, words))
    return lines


def _holds_entered_roll(value: object) -> bool:
    match value:
        case Roll():
            return value.entered
        case Check():
            return value.roll.entered
        case Step():
            return any(map(_holds_entered_roll, vars(value).values()))
        case tuple() | list():
            return any(map(_holds_entered_roll, value))
    return False
