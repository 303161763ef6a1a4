"""Buttons, menus and forms. Each is a stored command, and so outlives a restart."""

import secrets
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from pydantic import Field, TypeAdapter

from rules.frozen import Frozen
from rules.refusal import Refusal

PANEL_PREFIX = "panel-"  # of the ids on a panel. A player's newest panel replaces the one before.
MAX_CHOICES = 25
_ID_LENGTH, _IDS_AT_ONCE = 16, 256
MAX_ROWS, BUTTONS_IN_A_ROW = 5, 5  # a menu takes a row to itself


def _fresh_ids() -> list[str]:
    """Many at once, since a call to the operating system costs more than the rest of a button."""
    letters = secrets.token_urlsafe(_IDS_AT_ONCE * _ID_LENGTH)
    return [letters[n * _ID_LENGTH : (n + 1) * _ID_LENGTH] for n in range(_IDS_AT_ONCE)]


_IDS = chain.from_iterable(iter(_fresh_ids, None))


def new_id(prefix: str = "") -> str:
    return prefix + next(_IDS)


class Call(Frozen):
    """A command with its options, as they would be typed."""

    command: str
    options: dict[str, Any] = Field(default_factory=dict)


class OnPanel(Frozen):
    """What a control knows of the private panel that it is on."""

    seen: str  # the board that it was offered for. On any other it gives no order.
    back: Call  # the panel to draw once its order has been given


class Control(Call):
    label: str
    # A message that is edited repeats its controls' ids, or a tap during the edit would be lost.
    id: str = Field(default_factory=new_id)
    panel: OnPanel | None = None


class Blank(Frozen):
    """One field of a form, which fills one option."""

    option: str
    label: str
    hint: str = ""
    is_file: bool = False
    required: bool = True


class Button(Control):
    """Whoever presses it runs its command, after filling in its form if it has one."""

    once: bool = False  # so that a double click acts once
    primary: bool = False  # the next thing to do
    form: tuple[Blank, ...] = ()

    def call(self, filled: Mapping[str, Any]) -> Call:
        names = {blank.option for blank in self.form}
        given = {name: value for name, value in filled.items() if name in names and value}
        return Call(command=self.command, options=self.options | given)


class Choice(Frozen):
    label: str
    options: dict[str, Any] = Field(default_factory=dict)  # laid over the menu's own
    description: str = ""
    chosen: bool = False
    command: str | None = None  # in place of the menu's, where only one can be chosen


class Menu(Control):
    choices: tuple[Choice, ...] = Field(min_length=1, max_length=MAX_CHOICES)
    least: int = 1
    most: int = 1

    def call(self, places: Sequence[int]) -> Call:
        """Where several choices give one option, it gets their values with commas between."""
        if not (self.least <= len(places) <= self.most and len({*places}) == len(places)):
            count = self.most if self.least == self.most else f"{self.least} to {self.most}"
            raise Refusal(f"{self.label} takes {count} of its choices")
        if not all(0 <= place < len(self.choices) for place in places):
            raise Refusal(f"{self.label} has no such choice")
        chosen, given = [self.choices[place] for place in places], dict[str, Any]()
        for name, value in (item for choice in chosen for item in choice.options.items()):
            given[name] = f"{given[name]}, {value}" if name in given else value
        command = next((choice.command for choice in chosen if choice.command), self.command)
        return Call(command=command, options=self.options | given)


STORED = TypeAdapter[Button | Menu](Button | Menu)
