"""Options that the dice commands share."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from bot.base.caller import Caller
from bot.base.markdown import is_discord_id
from bot.core.options import Option
from rules.dice.notation.limits import MAX_LENGTH
from rules.game import Game
from rules.names import check_name, exact, fold, matching
from rules.refusal import Refusal, quote
from rules.rolls.calls import MAX_SEATS
from rules.rolls.macros import usable
from rules.seats import computer_of

ANYONE = "anyone"

_COMPUTER = "computer"
_MENTION = re.compile(r"<@!?([0-9]+)>")
_SEPARATOR = re.compile(r"[,;]| and | vs\.? ")


def _suggest_macros(game: Game, start: str, _: Mapping[str, Any]) -> list[str]:
    """What was typed comes first, so that Enter never picks a macro that was not meant."""
    names = matching(start, [macro.name for macro in usable(game).values()])
    typed = start.strip()
    return (
        [typed, *names] if names and typed and not fold(names[0]).startswith(fold(typed)) else names
    )


Notation = Annotated[
    str,
    Option(
        "Like 2d6>=8, 4d6kh3 or 10d6t4, or a macro's name",
        suggest=_suggest_macros,
        max_length=MAX_LENGTH,
    ),
]
Who = Annotated[
    str | None, Option("The players to wait for, as @mentions, or anyone", max_length=1500)
]
EnteredDice = Annotated[
    str | None, Option("Your own dice, one value a die, like die=4,5", max_length=2000)
]


def players_in(text: str, caller: Caller, game: Game) -> list[str]:
    """As Discord mentions them or, in the terminal, by name. `computer` is each of its seats."""
    if fold(text) in (ANYONE, "everyone", "@everyone", "@here"):
        return []
    in_discord = is_discord_id(caller.player)
    names = _SEPARATOR.split(_MENTION.sub(r",\1,", text) if in_discord else text)
    if len(names) == 1:
        names = text.split()
    players = distinct([_MENTION.sub(r"\1", name.strip()).removeprefix("@") for name in names])
    if game.computer_teams and (named := exact(_COMPUTER, players)):
        players.remove(named)
        players += map(computer_of, game.computer_teams)
    for player in players if in_discord else ():
        if player not in (*_MENTION.findall(text), *map(computer_of, game.computer_teams)):
            raise Refusal(f"{quote(player)} is no player", "type @ and pick each one from the list")
    return players


def teams_in(text: str) -> list[str]:
    return distinct(_SEPARATOR.split(text))


def distinct(names: list[str]) -> list[str]:
    by_form = {fold(name): check_name(name) for name in names if name.strip()}
    if not 1 <= len(by_form) <= MAX_SEATS:
        raise Refusal(f"That names {len(by_form)} to roll", f"name 1 to {MAX_SEATS}, with commas")
    return list(by_form.values())
