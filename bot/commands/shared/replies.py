"""The gate between a report and a reply: the channel and the caller each get their own view."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.base.controls import Button
from bot.base.reply import Message, Reply
from bot.render.report import lines_of
from rules.audience import BYSTANDER, EVERYONE
from rules.game import Game
from rules.report import Footnote, Step

Headline = Callable[[Sequence[Step]], str]


def report_reply(
    game: Game,
    headline: Headline | str,
    buttons: Sequence[Button] = (),
    *,
    private_buttons: Sequence[Button] = (),
    data: dict[str, Any] | None = None,
) -> Reply:
    """Reply with the game's report. A headline is made from public steps alone."""
    public = game.report.seen_by(BYSTANDER)
    noted = [entry.step for entry in public if isinstance(entry.step, Footnote)]
    secret = [
        entry
        for entry in game.report.seen_by(game.actor)
        if entry.audience != EVERYONE and entry.step not in noted
    ]
    title = headline if isinstance(headline, str) else headline([entry.step for entry in public])
    entered = any(roll.entered for roll in game.dice.rolls)
    aside = lines_of(secret, dice_entered=entered) if secret else []
    if private_buttons and not aside:
        aside = ["The channel sees the result, but not your options."]
    lines = lines_of(public, title, dice_entered=entered)
    return Reply(
        public=Message(headline=str(title), lines=lines, buttons=list(buttons)),
        private=Message(lines=aside, buttons=list(private_buttons)) if aside else None,
        data=data or {},
    )


def public_reply(headline: str, *lines: str, data: dict[str, Any] | None = None) -> Reply:
    return Reply(public=Message(headline=headline, lines=list(lines)), data=data or {})


def private_reply(headline: str, *lines: str, data: dict[str, Any] | None = None) -> Reply:
    return Reply(private=Message(headline=headline, lines=list(lines)), data=data or {})
