"""The forces that a command line names, and the game that they belong to."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from bot.commands.shared.playtests import PLAYTESTED, E, Playtested
from bot.terminal.line import read_file
from rules.house.document import HouseRules
from rules.names import closest, exact, matching, split_list
from rules.refusal import Refusal, quote

MOST_PIECES = 20  # of one side

_SEVERAL = re.compile(r"([1-9][0-9]{0,8}) ?[x×] +(.+)")


def entries(typed: str, option: str) -> list[str]:
    """With `2x Atlas` spelled out."""
    found: list[str] = []
    for entry in split_list(typed):
        several = _SEVERAL.fullmatch(entry)
        count, name = (int(several[1]), several[2]) if several else (1, entry)
        _check_size(len(found) + count)
        found += [name] * count
    if not found:
        raise Refusal(f"{option} names nothing", "list its designs, with commas between them")
    return found


async def game_of(typed: Sequence[str], house_rules: HouseRules | None) -> Playtested[Any]:
    """By the entries that only one game could mean. Failing any, by the likeliest slip."""
    known = {game: await game.names(house_rules) for game in PLAYTESTED}
    claims = {owner: entry for entry in typed if (owner := _owner(entry, known))}
    if len(claims) > 1:
        mixed = (f"{quote(entry)} is {game.title}'s" for game, entry in claims.items())
        raise Refusal(" and ".join(mixed), "give both sides forces of one game")
    guesses = (g for entry in typed for g in known if closest(g.name_in(entry), known[g]))
    return next(iter(claims), None) or next(guesses, PLAYTESTED[0])


async def force_of(
    game: Playtested[E], typed: Iterable[str], side: int, house_rules: HouseRules | None
) -> list[E]:
    force = [p for entry in typed for p in await game.enlist(entry, side, house_rules, read_file)]
    _check_size(len(force))
    return force


def _owner(entry: str, known: Mapping[Playtested[Any], Sequence[str]]) -> Playtested[Any] | None:
    """A whole name counts for more than a part of one: `Line` is no Linebacker."""
    names = {game: game.name_in(entry) for game in known}
    owners = [
        game
        for game, name in names.items()
        if exact(name, known[game]) or name.lower().endswith(game.suffixes)
    ] or [game for game, name in names.items() if name and matching(name, known[game])]
    return owners[0] if len(owners) == 1 else None


def _check_size(pieces: int) -> None:
    if pieces > MOST_PIECES:
        raise Refusal(f"A side cannot have {pieces:,} pieces", f"give it {MOST_PIECES} at most")
