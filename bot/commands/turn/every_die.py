"""The Every die button: the whole working of a reply that was summed up, a page at a time."""

from collections.abc import Sequence
from typing import Annotated

from bot.base.controls import MAX_CHOICES, Button, Choice, Menu
from bot.base.markdown import plain
from bot.base.reply import Message, Reply
from bot.commands.shared.panel import group
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.pages import pages_of
from rules.refusal import Refusal

_COMMAND = "play dice"


class PageOptions(Options):
    action: Annotated[str, Option("The interaction whose reply was summed up")]
    page: Annotated[int, Option("The page to show", 1, 9999)] = 1


@group.button("dice", lookup=True, in_game=False)
async def every_die(context: Context, options: PageOptions) -> Reply:
    """Only what the channel was told is paged, so anyone may read it."""
    found = await context.journal.working(options.action)
    if found is None:
        raise Refusal("That report is no longer kept", "/history has what is")
    pages = pages_of(found.lines)
    page = min(options.page, len(pages))
    place = f", page {page} of {len(pages)}" if pages[1:] else ""
    message = Message(
        headline=f"Every die, turn {found.turn}{place}{' (undone)' if found.undone else ''}",
        lines=pages[page - 1],
        buttons=[
            Button(label=label, command=_COMMAND, options={"action": options.action, "page": to})
            for label, to in (("Previous", page - 1), ("Next", page + 1))
            if 1 <= to <= len(pages)
        ],
        menus=[_contents(options.action, pages)] if pages[2:] else [],
    )
    return Reply(private=message, data={"page": page, "pages": len(pages)}, in_place=True)


def _contents(action: str, pages: Sequence[Sequence[str]]) -> Menu:
    """Where a menu cannot hold every page, it has some at even steps."""
    choices = [
        Choice(label=f"Page {number}", description=plain(lines[0]), options={"page": number})
        for number, lines in enumerate(pages, 1)
    ]
    spread = tuple(choices[:: -(-len(choices) // MAX_CHOICES)])
    return Menu(label="Go to", command=_COMMAND, options={"action": action}, choices=spread)
