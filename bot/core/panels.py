"""What the runner does around a tap on a private panel: it ends by showing how things stand."""

import time

from bot.base.controls import Call
from bot.base.reply import Message, Response

HOME = Call(command="play")
OUT_OF_DATE = "That panel was out of date, so nothing was changed"

_KEPT_FOR_LATER = {"declared", "queued"}  # orders that the panel itself goes on to show


def redrawn(answer: Response, panel: Response) -> Response:
    """The answer to a tap, with a new panel for its private part. That part heads the panel."""
    assert panel.private
    lines = [*_notice(answer), *panel.private.lines]
    private = panel.private.model_copy(update={"lines": lines})
    return answer.model_copy(update={"private": private, "redraw": time.monotonic_ns()})


def needs_an_answer(response: Response) -> bool:
    """Whether it asks the player to confirm, which a panel must not cover up."""
    return bool(response.data.get("pending")) and response.public is None


def _notice(answer: Response) -> list[str]:
    said = answer.private or Message()
    is_brief = not _KEPT_FOR_LATER.isdisjoint(answer.data)
    lines = [said.headline, *(() if is_brief else said.lines)]
    return [f"> {line}" for text in filter(None, lines) for line in text.splitlines()]
