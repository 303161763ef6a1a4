"""The gate between a report and a reply: the channel and the caller each get their own view."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from bot.base.controls import Button
from bot.base.markdown import length
from bot.base.reply import ROOM, Message, Reply
from bot.commands.shared.games import GAMES
from bot.render.report import lines_of
from bot.render.summary import SHARED_TOPICS, in_full, retold, summary_lines
from rules.audience import BYSTANDER, EVERYONE
from rules.game import Game
from rules.report import Footnote, Report, ReportEntry, Step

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
    secret = _beyond(public, game.report.seen_by(game.actor))
    title = headline if isinstance(headline, str) else headline([entry.step for entry in public])
    entered = game.dice.any_entered
    aside = lines_of(secret, dice_entered=entered) if secret else []
    if private_buttons and not aside:
        aside = ["The channel sees the result, but not your options."]
    lines = lines_of(public, title, dice_entered=entered)
    return Reply(
        public=fitted(game, Message(headline=str(title), lines=lines, buttons=list(buttons))),
        private=Message(lines=aside, buttons=list(private_buttons)) if aside else None,
        data=data or {},
    )


def _beyond(public: list[ReportEntry], known: list[ReportEntry]) -> list[ReportEntry]:
    """What the caller knows and the channel does not."""
    if len(known) == len(public):
        return []
    noted = [entry.step for entry in public if isinstance(entry.step, Footnote)]
    return [entry for entry in known if entry.audience != EVERYONE and entry.step not in noted]


def fitted(game: Game, message: Message) -> Message:
    """A public message that tells the game's report, summed up if it would not fit."""
    return summed_up(game, message) if length(message.text) > ROOM else message


def summed_up(game: Game, message: Message, room: int = ROOM) -> Message:
    """The news takes the place of the working, which is kept for the Every die button."""
    entries = game.report.seen_by(BYSTANDER)
    news = [item for each in GAMES for item in each.turn_news(onlooking(game), entries)]
    news += dict.fromkeys(retold((entry.step for entry in entries), SHARED_TOPICS))
    lines, whole = summary_lines(news, room - length(message.headline)), in_full(news)
    told = {*lines, *message.every_line}
    left_out = [line for line in whole if line not in told]
    return message.model_copy(update={"lines": lines, "working": [*left_out, *message.every_line]})


def onlooking(game: Game) -> Game:
    """The game as the channel sees it, to be read and not played."""
    return replace(game, actor=BYSTANDER, report=Report())


def public_reply(headline: str, *lines: str, data: dict[str, Any] | None = None) -> Reply:
    return Reply(public=Message(headline=headline, lines=list(lines)), data=data or {})


def private_reply(headline: str, *lines: str, data: dict[str, Any] | None = None) -> Reply:
    return Reply(private=Message(headline=headline, lines=list(lines)), data=data or {})
