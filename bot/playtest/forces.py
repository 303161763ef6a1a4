"""The forces that a command line names, and the game that they belong to."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.commands.shared.playtests import PLAYTESTED, E, Playtested
from bot.terminal.line import read_file
from rules.house.document import HouseRules
from rules.names import closest, exact, matching, split_count
from rules.refusal import Refusal, quote

MOST_PIECES = 24  # of one side


def entries(typed: str, option: str) -> list[str]:
    found = [entry for part in typed.split(",") if (entry := part.strip())]
    if not found:
        raise Refusal(f"{option} names nothing", "list its designs, with commas between them")
    _check_size(len(found))
    return found


async def game_of(typed: Iterable[str], house_rules: HouseRules | None) -> Playtested[Any]:
    """By the names that only one game could mean. Failing any, by the likeliest slip."""
    known = {game: await game.names(house_rules) for game in PLAYTESTED}
    names = [split_count(entry)[1] for entry in typed]
    claims = {owner: name for name in reversed(names) if (owner := _owner(name, known))}
    if len(claims) > 1:
        mixed = " and ".join(f"{quote(name)} is {game.title}'s" for game, name in claims.items())
        raise Refusal(mixed, "give both sides forces of one game")
    guesses = (game for name in names for game in known if closest(name, known[game]))
    return next(iter(claims), None) or next(guesses, PLAYTESTED[0])


async def force_of(
    game: Playtested[E], typed: Iterable[str], side: int, house_rules: HouseRules | None
) -> list[E]:
    force: list[E] = []
    known = await game.names(house_rules)
    for entry in typed:
        count, name = _counted(entry, game, known)
        pieces = await game.enlist(name, side, house_rules, read_file)
        _check_size(len(force) + count * len(pieces))
        force += [*pieces] * count
    return force


def _counted(entry: str, game: Playtested[Any], known: Sequence[str]) -> tuple[int, str]:
    """A path may start with a number, as `3025/Atlas.mtf` does, so its count needs a space."""
    first, *_ = entry.split()
    if _is_file(entry.partition("@")[0], game) and not first.rstrip("x").isdecimal():
        return 1, entry
    count, name = split_count(entry, known)
    if count == 0 or not name:
        raise Refusal(f"{quote(entry)} comes to nothing", "write it like 2 Atlas AS7-D")
    return count or 1, name


def _owner(name: str, known: dict[Playtested[Any], Sequence[str]]) -> Playtested[Any] | None:
    name = name.rpartition("@")[0] or name
    for owners in (
        [game for game in known if _is_file(name, game) or exact(name, known[game])],
        [game for game in known if matching(name, known[game])],
    ):
        if owners:
            return owners[0] if len(owners) == 1 else None
    return None


def _is_file(name: str, game: Playtested[Any]) -> bool:
    return name.strip().lower().endswith(game.suffixes)


def _check_size(pieces: int) -> None:
    if pieces > MOST_PIECES:
        raise Refusal(f"A side cannot have {pieces:,} pieces", f"give it {MOST_PIECES} at most")
