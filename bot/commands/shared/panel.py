"""Builds a private panel: one screen of `/play`, which is redrawn in place at each tap.

A control whose command is a look-up leads to another screen, and its options are the half-made
order. Any other gives an order, after which the runner draws the panel's `back` screen.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from bot.base.controls import (
    MAX_CHOICES,
    PANEL_PREFIX,
    Blank,
    Button,
    Call,
    Choice,
    Menu,
    OnPanel,
    new_id,
)
from bot.base.reply import Message, Reply, Sketch
from bot.commands.shared.menus import fitted
from bot.core.command import Group
from bot.core.panels import HOME
from bot.render.pictures import View
from rules.game import Game
from rules.teams.readiness import board_digest
from rules.turn.waiting import awaited, moment

group = Group("play", "Open your panel: whatever you can do now, by tapping")


def call(command: str, **options: Any) -> Call:
    """Options are named as in Python, and those that are None are left out."""
    given = {name.replace("_", "-"): value for name, value in options.items() if value is not None}
    return Call(command=command, options=given)


class Panel:
    """It has five rows. A menu takes one, and five buttons share one."""

    def __init__(self, game: Game, headline: str, *lines: str, back: Call = HOME) -> None:
        self.game, self.headline, self.lines = game, headline, list(lines)
        self._place = OnPanel(seen=board_digest(game, game.actor), back=back)
        self._buttons: list[Button] = []
        self._menus: list[Menu] = []
        self._sketches: list[Sketch] = []

    def button(
        self,
        label: str,
        does: Call,
        *,
        primary: bool = False,
        once: bool = False,
        form: Sequence[Blank] = (),
    ) -> None:
        self._buttons.append(
            Button(**self._control(label, does), primary=primary, once=once, form=tuple(form))
        )

    def menu(
        self, label: str, does: Call, choices: Iterable[Choice], *, many: bool = False
    ) -> None:
        """One with no choices is left out, and a long one is cut short."""
        if shown := tuple(islice(fitted(choices), MAX_CHOICES)):
            least, most = (0, len(shown)) if many else (1, 1)
            self._menus.append(
                Menu(**self._control(label, does), choices=shown, least=least, most=most)
            )

    def ready_button(self, *, primary: bool = False) -> None:
        """The team's `/turn ready`, labeled with what it comes to in this phase."""
        done = call("turn done", moment=moment(self.game))
        self.button(awaited(self.game).done, done, primary=primary)

    def back_button(self, to: Call = HOME) -> None:
        self.button("Back", to)

    def picture(self, view: View | None, name: str = "map.png") -> None:
        self._sketches = [Sketch(view, name)] if view else []

    def reply(self, **data: Any) -> Reply:
        message = Message(
            headline=self.headline,
            lines=self.lines,
            buttons=self._buttons,
            menus=self._menus,
            sketches=self._sketches,
        )
        return Reply(private=message, data=data, in_place=True)

    def _control(self, label: str, does: Call) -> dict[str, Any]:
        return {"label": label, "id": new_id(PANEL_PREFIX), "panel": self._place, **dict(does)}
