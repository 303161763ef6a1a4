"""Keeps a menu within Discord's limits, however many choices there are and whatever their names."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Annotated

from bot.base.controls import MAX_CHOICES, Call, Choice
from bot.core.options import Option

Page = Annotated[int, Option("Of a long menu, from 0", 0, MAX_CHOICES)]

_PAGE = MAX_CHOICES - 1  # which leaves room to turn it
_LONGEST_LABEL = 90  # which leaves room for a number


def paged(choices: Iterable[Choice], page: int, screen: Call) -> list[Choice]:
    """One page, and a last choice that draws `screen` with the next or with the first again."""
    shown = list(islice(choices, page * _PAGE, (page + 1) * _PAGE + 1))
    has_more = len(shown) > _PAGE
    if not (has_more or page):
        return shown
    turn = Choice(
        label="More…" if has_more else "Back to the first…",
        command=screen.command,
        options=screen.options | {"page": page + 1 if has_more else 0},
    )
    return [*shown[:_PAGE], turn]


def fitted(choices: Iterable[Choice]) -> Iterator[Choice]:
    """Long labels are cut short, and numbered if that leaves them alike."""
    seen = Counter[str]()
    for choice in choices:
        label = choice.label
        if len(label) > _LONGEST_LABEL:
            label = f"{label[:_LONGEST_LABEL]}…"
        seen[label] += 1
        number = f" ({seen[label]})" if seen[label] > 1 else ""
        yield choice.model_copy(update={"label": label + number})
