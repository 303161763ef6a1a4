"""Turns a report into lines. Each game registers the words for its own steps."""

from collections.abc import Sequence
from functools import singledispatch

from bot.base.markdown import ENTERED, escape
from rules.report import Assumed, Caution, Footnote, HouseRuled, ReportEntry, SettingApplied, Step


class Tail(str):
    """Words that go on the end of the line before, to keep a reply short on a phone."""


@singledispatch
def describe(step: Step) -> str:
    """One step as one line, or as nothing where the headline says it all."""
    raise NotImplementedError(type(step).__name__)


@describe.register
def _(step: Caution) -> str:
    return f"⚠ {escape(step.text)}"


def _sentences(notes: Sequence[Footnote]) -> list[str]:
    kinds = {
        "Assumed": [note.text for note in notes if isinstance(note, Assumed)],
        "Settings": [f"{n.name} is {n.value}" for n in notes if isinstance(n, SettingApplied)],
        "House rules": [note.name for note in notes if isinstance(note, HouseRuled)],
    }
    return [f"{kind}: {escape(', '.join(words))}." for kind, words in kinds.items() if words]


def lines_of(entries: Sequence[ReportEntry]) -> list[str]:
    lines: list[str] = []
    footnotes: dict[Footnote, None] = {}
    depth = -1
    for step, step_depth, _ in entries:
        if isinstance(step, Footnote):
            footnotes[step] = None
        elif isinstance(words := describe(step), Tail) and step_depth == depth:
            lines[-1] += f". {words}"
        elif words and not (isinstance(step, Caution) and lines and lines[-1].endswith(words)):
            depth = step_depth
            lines.append(f"{'  ' * (depth - 1)}- {words}" if depth else str(words))
    notes = _sentences(list(footnotes))
    if any(ENTERED in line for line in lines):
        notes.append(f"{ENTERED} marks entered dice.")
    return [*lines, f"*{' '.join(notes)}*"] if notes else lines
