"""Reads all that a player typed: the comment first, then each throw, then the limits."""

from collections.abc import Callable
from functools import cache, lru_cache

from rules.dice.notation.comments import (
    check_sign,
    spell_target,
    split_comment,
    split_label,
    split_throws,
)
from rules.dice.notation.expression import RollRequest, Throw
from rules.dice.notation.fault import Fault
from rules.dice.notation.limits import (
    MAX_LENGTH,
    MAX_REPEATS,
    check_structure,
    check_throw,
    dice_needed,
)
from rules.dice.source import MAX_DICE
from rules.erasable import erasable
from rules.names import DIRECTION_MARKS
from rules.refusal import Refusal

# What phones and word processors make of the signs.
_SIGNS = str.maketrans({"×": "*", "÷": "/", "−": "-", "\u2013": "-", "≥": ">=", "≤": "<="})


@erasable
@lru_cache(maxsize=1024)
def read(text: str) -> RollRequest:
    """Return a request that can be rolled without fail, or refuse it."""
    pieces, comment = _split(text)
    throws = tuple(map(_read_throw, pieces))
    if not throws:
        raise Refusal("There are no dice to roll", "start with them, as in 2d6 ! left flank")
    if sum(throw.times for throw in throws) > MAX_REPEATS:
        raise Refusal(f"That is more than {MAX_REPEATS} rolls", "split it into several commands")
    if sum(map(dice_needed, throws)) > MAX_DICE:
        raise Refusal(
            f"That could take more than {MAX_DICE:,} dice, with any rerolls and explosions",
            "roll fewer at once",
        )
    return RollRequest(throws, comment)


@erasable
@lru_cache(maxsize=1024)
def read_typed(text: str) -> RollRequest:
    """As `read`, for a new roll: one that is under way has its meaning, but this may have two."""
    for piece in _split(text)[0]:
        try:
            check_sign(piece)
        except Fault as fault:
            raise fault.within(piece) from None
    return read(text)


def read_single(text: str, purpose: str) -> tuple[Throw, str]:
    """Read text that must hold one throw. Returns it with whatever words came with it."""
    request = read(text)
    if len(request.throws) > 1:
        raise Refusal(f"{purpose} takes one roll at a time", "leave out the semicolon")
    return request.throws[0], title(request)


def title(request: RollRequest) -> str:
    """The words that are about the whole request."""
    label = request.throws[0].label if len(request.throws) == 1 else ""
    return ", ".join(words for words in (label, request.comment) if words)


def tidy(text: str) -> str:
    """One line, without the unseen marks that right-to-left keyboards put around dice."""
    return " ".join(DIRECTION_MARKS.sub("", text).split())


def _split(text: str) -> tuple[list[str], str]:
    """The text of each throw, and the comment."""
    if len(text) > MAX_LENGTH:
        raise Refusal("That roll is too long", f"use {MAX_LENGTH:,} characters at most")
    text = tidy(text)
    try:
        notation, comment = split_comment(text)
    except Fault as fault:
        raise fault.within(text) from None
    return split_throws(notation), comment


@cache
def _parser() -> Callable[[str, str], Throw]:
    """Loaded with the first roll, since lark is slow to start."""
    from rules.dice.notation.parser import parse_throw

    return parse_throw


def _read_throw(text: str) -> Throw:
    text = spell_target(text)
    try:
        text, label = split_label(text)
        text = text.translate(_SIGNS)
        check_structure(text)
        throw = _parser()(text, label)
        check_throw(throw)
    except Fault as fault:
        raise fault.within(text) from None
    return throw
