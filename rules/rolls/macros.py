"""Rolls saved under a name: a player's own, which follow them everywhere, and a channel's."""

import re
import unicodedata
from collections.abc import Mapping

from pydantic import TypeAdapter

from rules.dice.notation.comments import is_comment, is_prose, split_comment
from rules.dice.notation.expression import RollRequest, Throw
from rules.dice.notation.reading import read, read_typed, tidy, title
from rules.game import Game
from rules.names import check_name, fold, unknown
from rules.records import Record, RecordKind, RecordTable
from rules.refusal import JOINERS, Refusal, quote

MAX_MACROS = 100

_NAME = re.compile(r"[^\W\d_][\w '\u2019-]*")
_BONUS = re.compile(r"(?: ?[+-] ?[0-9]*d?[0-9]+(?![^ +<>=≥≤-]))+", re.IGNORECASE)
_ARITHMETIC = re.compile(r" ?(?:[*/×÷+−]|- ?(?:d?[0-9]|\())", re.IGNORECASE)
_END_OF_NAME = re.compile(r" |$|(?=[+<>=≥≤]|-[0-9])")


class Macro(Record):
    name: str
    dice: str


MACROS = RecordKind("macro", TypeAdapter(Macro))


def shelf(game: Game, *, channel: bool) -> RecordTable[Macro]:
    return (game.records if channel else game.personal).table(MACROS)


def usable(game: Game) -> dict[str, Macro]:
    """The actor's macros by folded name. Their own hide the channel's."""
    return {**shelf(game, channel=True), **shelf(game, channel=False)}


def save(game: Game, name: str, dice: str, *, channel: bool) -> tuple[Macro, Macro | None]:
    """Returns the macro, and the one that it replaces."""
    name = check_name(name)
    if not (_NAME.fullmatch(_letters(name)) and is_prose(name)):
        raise Refusal(f"{quote(name)} could be taken for dice", "name the macro with plain words")
    read_typed(dice)
    macros = shelf(game, channel=channel)
    replaced = macros.get(fold(name))
    if replaced is None and len(macros) >= MAX_MACROS:
        raise Refusal(f"There are {MAX_MACROS} macros already", "make room with /macro delete")
    macros[fold(name)] = macro = Macro(name=name, dice=tidy(dice))
    return macro, replaced


def expand(game: Game, text: str) -> str:
    """Notation for text that may start with a macro's name, as in `volley+1 ! left flank`."""
    text = tidy(text)
    if not (text[:1].isalpha() and is_prose(_END_OF_NAME.split(text)[0])):
        read_typed(text)
        return text
    macro, rest = _split(text, usable(game))
    request = _read_saved(macro)
    if not rest:
        expanded = macro.dice
    elif len(request.throws) == 1:
        expanded = _extended(request.throws[0], rest)
    elif rest.startswith((" !", " #")) or is_comment(rest.strip()):
        throws, _ = split_comment(tidy(macro.dice))
        expanded = f"{throws} ! {rest.lstrip(' !#')}"
    else:
        raise Refusal(f"{quote(macro.name)} is several rolls, so only a comment can follow it")
    return expanded if title(read(expanded)) else f"{expanded} ! {title(request) or macro.name}"


def _letters(name: str) -> str:
    """A name without the joiners and vowel signs that some scripts spell with."""
    return "".join(c for c in name if c not in JOINERS and unicodedata.category(c)[0] != "M")


def _read_saved(macro: Macro) -> RollRequest:
    try:
        return read_typed(macro.dice)
    except Refusal as refusal:
        raise refusal.after(f"Save {quote(macro.name)} again with /macro save.") from None


def _split(text: str, macros: Mapping[str, Macro]) -> tuple[Macro, str]:
    """The macro with the longest name that the text starts with, and the rest of the text."""
    ends = [found.start() for found in _END_OF_NAME.finditer(text)]
    for end in reversed(ends):
        if macro := macros.get(fold(text[:end])):
            return macro, text[end:]
    remedy = "start with dice such as 2d6, or see /macro list"
    raise unknown(text[: ends[0]], [macro.name for macro in macros.values()], "macro", remedy)


def _extended(throw: Throw, rest: str) -> str:
    """A bonus goes on the total, and never on the number that it is compared with."""
    found = _BONUS.match(rest)
    bonus, rest = (found[0], rest[found.end() :]) if found else ("", rest)
    if _ARITHMETIC.match(rest):
        raise Refusal(f"{quote(rest)} cannot follow a macro", "add a number or plain dice to it")
    if rest.startswith(tuple("<>=≥≤")):
        rest = f" {rest}"  # or after `3d6!` it would say which faces explode
    at = throw.comparison.at if throw.comparison else len(throw.text)
    total = throw.text[:at].rstrip()
    return f"{total}{bonus}{throw.text[len(total) :]}{rest}"
