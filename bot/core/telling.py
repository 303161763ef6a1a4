"""What the channel is told of the computer's turn: as few messages as hold it, and no secret."""

from collections.abc import Sequence

from bot.base.controls import Button
from bot.base.markdown import length
from bot.base.reply import ROOM, Message, Response
from rules.audience import EVERYONE

_PUBLIC_DATA = ("turn", "phase", "waiting", "result")
_HANDING_OFF = ("play", "turn done")  # the commands of the buttons that say what to do next


def told(turn: Sequence[Response]) -> list[Response]:
    """Only the last says who is next, and pings them."""
    public = [_public_part(response) for response in turn if response.public]
    posts: list[Response] = []
    for response in (each for each in public if not each.is_no_news):
        if posts and _has_room(posts[-1], response):
            posts[-1] = _joined(posts[-1], response)
        else:
            posts.append(response)
    if not posts:
        return []
    pings = list(dict.fromkeys(player for each in public for player in _message(each).pings))
    footer = next(filter(None, (_message(each).footer for each in reversed(public))), "")
    last = _with(posts[-1], pings=pings, footer="" if _ends_the_battle(posts[-1]) else footer)
    last.data = last.data | public[-1].data
    return [*map(_without_hand_off, posts[:-1]), last]


def _public_part(response: Response) -> Response:
    return Response(
        public=response.public,
        rolls=[roll for roll in response.rolls if roll.audience == EVERYONE],
        data={key: value for key, value in response.data.items() if key in _PUBLIC_DATA},
        player=response.player,
        is_no_news=response.is_no_news and not _message(response).pings,
    )


def _has_room(post: Response, response: Response) -> bool:
    """The report of a battle opens a message of its own."""
    fits = length(_message(post).text) + length(_message(response).text) < ROOM
    return fits and not _ends_the_battle(response)


def _ends_the_battle(response: Response) -> bool:
    return "result" in response.data


def _joined(post: Response, response: Response) -> Response:
    first, then = _message(_without_hand_off(post)), _message(response)
    heading = [f"**{then.headline}**"] if then.headline else []
    is_summed_up = first.working or then.working
    joined = _with(
        response,
        headline=first.headline,
        lines=[*first.lines, *heading, *then.lines],
        working=[*first.every_line, *heading, *then.every_line] if is_summed_up else [],
        buttons=_distinct([*then.buttons, *first.buttons]),
        sketches=then.sketches or first.sketches,
    )
    joined.rolls = [*post.rolls, *response.rolls]
    return joined


def _distinct(buttons: Sequence[Button]) -> list[Button]:
    by_label: dict[str, Button] = {}
    for button in buttons:
        by_label.setdefault(button.label, button)
    return list(by_label.values())


def _without_hand_off(post: Response) -> Response:
    buttons = [button for button in _message(post).buttons if button.command not in _HANDING_OFF]
    return _with(post, buttons=buttons, pings=[], footer="")


def _with(response: Response, **changed: object) -> Response:
    return response.model_copy(update={"public": _message(response).model_copy(update=changed)})


def _message(response: Response) -> Message:
    assert response.public
    return response.public
