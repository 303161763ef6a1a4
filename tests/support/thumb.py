"""Players who only tap: one on simcord's Discord, and one who taps at random through the runner."""

import uuid
from dataclasses import replace

import discord

from bot.base.controls import BUTTONS_IN_A_ROW, MAX_ROWS, Menu
from bot.gateway.controls import MAX_CHOICE_TEXT, MAX_LABEL
from bot.gateway.messages import MAX_DESCRIPTION
from tests.support.discord import words
from tests.support.table import said

_ENDINGS = (
    "Concede",
    "End the game",
    "New game",
    "Computer",
    "Computer plays blue",
)


class Thumb:
    """A member of a `Server`. It counts its taps, and acts on its newest private panel."""

    def __init__(self, server, member):
        self.server, self.member, self.taps = server, member, 0

    def newest(self, *, private):
        seen = reversed(self.server.channel.history(viewer=self.member))
        return next(m for m in seen if m.flags.ephemeral == private and m.components)

    @property
    def panel(self):
        return self.newest(private=True)

    @property
    def text(self):
        return words(self.panel)

    @property
    def buttons(self):
        return [each.label for each in _controls(self.panel) if isinstance(each, discord.Button)]

    @property
    def menus(self):
        """The labels of the choices of each."""
        selects = (each for each in _controls(self.panel) if isinstance(each, discord.SelectMenu))
        return {each.placeholder: [option.label for option in each.options] for each in selects}

    async def play(self):
        """Tap Play on the newest message of the channel that has it."""
        public = reversed(self.server.channel.history())
        labeled = (
            m for m in public if any(getattr(c, "label", "") == "Play" for c in _controls(m))
        )
        return await self.press("Play", next(m for m in labeled if not m.flags.ephemeral))

    async def press(self, label, message=None):
        self.taps += 1
        return await self.member.click(message or self.panel, label=label)

    async def choose(self, menu, *labels):
        self.taps += 1
        (select,) = (c for c in _controls(self.panel) if getattr(c, "placeholder", "") == menu)
        values = [option.value for option in select.options if option.label in labels]
        assert len(values) == len(labels), f"{labels} in {self.menus[menu]}"
        return await self.member.select(self.panel, values, custom_id=select.custom_id)

    async def fill(self, label, **values):
        shown = await self.press(label)
        self.taps += 1
        return await self.member.submit_modal(shown, values)


def _controls(message):
    return [control for row in message.components for control in row.children]


def check_limits(message):
    """Nothing of it would be cut or left out on its way to Discord."""
    rows = len(message.menus) + -(-len(message.buttons) // BUTTONS_IN_A_ROW)
    assert rows <= MAX_ROWS, message.text
    assert len(message.text) <= MAX_DESCRIPTION, message.text
    assert all(0 < len(button.label) <= MAX_LABEL for button in message.buttons), message.buttons
    for menu in message.menus:
        labels = [choice.label for choice in menu.choices]
        assert len({*labels}) == len(labels), labels
        assert all(0 < len(label) <= MAX_CHOICE_TEXT for label in labels), labels
        assert sum(choice.chosen for choice in menu.choices) <= menu.most, labels


async def tap_at_random(table, player, chance, taps, *, never=_ENDINGS):
    """Open `/play` and tap. Nothing offered is refused, and no screen is a dead end.

    Returns the labels of the controls that were tapped.
    """
    runner, caller, tapped = table.session.runner, replace(table.session.caller, player=player), []
    panel = (await runner.run(caller, uuid.uuid4().hex, "play", {})).private
    for _ in range(taps):
        check_limits(panel)
        controls = [*panel.menus, *(b for b in panel.buttons if not (b.form or b.label in never))]
        assert controls, f"A dead end after {tapped}: {panel.text}"
        weights = [3 if isinstance(c, Menu) or c.primary else 1 for c in controls]
        (control,) = chance.choices(controls, weights)
        chosen = []
        if isinstance(control, Menu):
            count = chance.randint(control.least, control.most)
            chosen = chance.sample(range(len(control.choices)), count)
        tapped.append(control.label)
        response = await runner.tap(caller, uuid.uuid4().hex, control.id, chosen)
        what = [control.label, *(control.choices[place].label for place in chosen)]
        assert response.ok, f"{what} on\n{panel.text}\nwas refused: {said(response)}"
        if response.private and any(c.panel for c in (*response.buttons, *response.menus)):
            panel = response.private
    return tapped
