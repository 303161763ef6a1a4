"""Tells a player's words from notation. What might be notation is never taken for a comment."""

import re

from rules.dice.notation.fault import Fault

_LABEL = r"\[[^\]]*\]"
_MODIFIER = r"(?:k[hlm]?|d[hl]?|p[hl]|i?e|r[or]?|ir|tl?|f|x)"
_MARK = re.compile(rf"{_LABEL}|(?<!\S)(?P<mark>[!#])")
_DETACHED_EXPLOSION = re.compile(r"!(?:!?[<>=]*\d*$|!?[<>=]+ ?\d|!?\d+(?![^\W\dkdrtf])|! )")
_SEMICOLON = re.compile(r";(?![^\[]*\])")
_WORD = re.compile(rf"{_LABEL}|(?<!\S)(?P<word>[^\s\[]+)")
_LEADING_LABEL = re.compile(r"\(([^()]+)\) ?(?=\S)")
_SEPARATOR = re.compile(r"(?: [-\u2013\u2014]|[,:])$")
_STARTS_AS_NOTATION = re.compile(
    rf"""\(*(?:
        $ | [-+*/<>=!%.)^#×÷−≥≤\u2013] | \d(?!\d*(?:st|nd|rd|th)\b)
      | (?:[kdpeirtfx][a-z]*|m[ia]|c[sf])[<>=]*\d     # a modifier, or a slip for one
      | (?:{_MODIFIER}|df|adv|dis)(?![-'\u2019.]?[^\W\d])
      | (?:ceil|floor|round)\(
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_HOLDS_NOTATION = re.compile(
    rf"\b\d*d(?:\d+|%|f\b)|\b{_MODIFIER}\d+\b|[+*<>=≥≤] ?\d|(?<!\w)[-−] ?\d|\b\d+\+",
    re.IGNORECASE,
)


def is_prose(word: str) -> bool:
    return not _STARTS_AS_NOTATION.match(word)


def split_comment(text: str) -> tuple[str, str]:
    """Split at a `!` or `#` that starts a word. All that follows it is the comment."""
    if "!" not in text and "#" not in text:
        return text, ""
    at = next((found.start() for found in _MARK.finditer(text) if found["mark"]), len(text))
    if _DETACHED_EXPLOSION.match(text, at):
        way_out = "join ! to the dice to explode them, or put a space and words after it"
        raise Fault(at, "This could be an explosion or a comment", way_out)
    return text[:at].strip(), text[at + 1 :].strip()


def split_throws(text: str) -> list[str]:
    return [piece for part in _SEMICOLON.split(text) if (piece := part.strip())]


def split_label(text: str) -> tuple[str, str]:
    """Split one throw into its notation and its words: a leading `(label)`, and any that trail."""
    start, labels = 0, []
    if (leading := _LEADING_LABEL.match(text)) and is_prose(leading[1].strip()):
        start, labels = leading.end(), [leading[1].strip()]
    rest = text[start:]
    words = (found for found in _WORD.finditer(rest) if found["word"] and is_prose(found[0]))
    if (first := next(words, None)) is None:
        return rest, "".join(labels)
    if not first.start():
        raise Fault(start, "There are no dice", "start with them, as in 2d6 left flank")
    if stray := _HOLDS_NOTATION.search(rest, first.start()):
        way_out = "move it before the words, or put a space and ! before a comment"
        raise Fault(start + stray.start(), "There is notation among the words", way_out)
    notation = _SEPARATOR.sub("", rest[: first.start()].rstrip()).rstrip()
    return notation, ", ".join([*labels, rest[first.start() :].lstrip("\u2014 ")])
