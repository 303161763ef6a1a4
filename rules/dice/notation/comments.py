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
_FIGURE = r"(?:0|[1-9]\d{0,2})(?!\w)"  # not a hex such as 0808, nor the 2nd of something
_TARGET_WORD = r"(?:dc|tn|vs\.?|versus|need(?:s|ing)?)"
_TARGET = re.compile(
    rf"""(?:\ [-\u2013\u2014]|[,:])?
    (?: \ (?:{_TARGET_WORD}|v\.?|against|target(?:\ number)?) (?:\ (?:dc|tn|ac))?
      | (?P<armor_class>\ ac)
    ) \ ?(?:>=|[:=≥])?\ ?
    (?: (?P<figure>{_FIGURE}) (?:\+(?!\ ?[\d(]|\ ?d\d))? | (?=\d*d[\d%]) )""",
    re.IGNORECASE | re.VERBOSE,
)
_SIGNED_DIE = re.compile(
    r"(?:\d+ ?[#x] ?|x?\d+ (?=.d))?(?P<sign>[-+−\u2013]) ?(?P<die>d(?:\d+|%))", re.IGNORECASE
)
_D20 = re.compile(r"d20(?!\d)", re.IGNORECASE)
_HOLDS_NOTATION = re.compile(
    rf"""\b\d*d(?:\d+|%|f\b) | \b{_MODIFIER}\d+\b | [+*<>=≥≤]\ ?\d | (?<!\w)[-−]\ ?\d | \b\d+\+
      | \b{_TARGET_WORD}:?\ ?{_FIGURE}
      | \b(?:with|at)\ (?:dis)?advantage\b | \b(?:adv|dis|disadv|(?:dis)?advantage)\W*$
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Right after the dice, these change the roll for some other bot, or say in words that it changes.
_ASKS_FOR_MORE = re.compile(
    r"""\(?(?:
        (?-i:(?!I\ \w|I['\u2019]|[Aa]\ \w))
        (?:[abchilmps]|s[ad]|c[sf]|m[aist]|r[ag]|irg|ds|ea|xo|ul|nr)\d*(?![-'\u2019.&/]?\w)
      | (?:min|max|even|odd|sort(?:ed)?)\ ?\d*\)?$
      | (?:disadv|(?:dis)?advantage|explod(?:e|es|ing))\b
      | (?:keep|drop|take|re-?roll)(?:ing)?\ (?:the\ )?(?:\d|(?:high|low)(?:est)?\b|best|worst|ones)
      | (?:plus|minus|times|min|max|best|worst|highest|lowest|over|under|above|below|beats?
          |at\ least|at\ most|diff|difficulty)\ ?\d{1,3}\b
      | or\ (?:less|lower|under|fewer)\b
    )""",
    re.IGNORECASE | re.VERBOSE,
)


def is_prose(word: str) -> bool:
    return not _STARTS_AS_NOTATION.match(word)


def is_comment(words: str) -> bool:
    """Whether words that follow dice leave the roll as it is."""
    target = _TARGET.match(f" {words}")
    if (target and not target["armor_class"]) or _ASKS_FOR_MORE.match(words):
        return False
    return is_prose(words) and not _HOLDS_NOTATION.search(words)


def split_comment(text: str) -> tuple[str, str]:
    """Split at a `!` or `#` that starts a word. All that follows it is the comment."""
    if "!" not in text and "#" not in text:
        return text, ""
    at = next((found.start() for found in _MARK.finditer(text) if found["mark"]), len(text))
    if _DETACHED_EXPLOSION.match(text, at):
        remedy = "join ! to the dice to explode them, or put a space and words after it"
        raise Fault(at, "This could be an explosion or a comment", remedy)
    return text[:at].strip(), text[at + 1 :].strip()


def split_throws(text: str) -> list[str]:
    return [piece for part in _SEMICOLON.split(text) if (piece := part.strip())]


def spell_target(text: str) -> str:
    """Turn a target in words, right after the dice, into notation: `d20 DC 15` is `d20 >= 15`."""
    _, start = _leading_label(text)
    found = _TARGET.search(re.sub(_LABEL, lambda label: "." * len(label[0]), text), start)
    if found is None or _first_word(text[start : found.start()]) is not None:
        return text
    dice, rest = text[: found.start()], text[found.end() :]
    if found["armor_class"] and not _D20.search(dice):
        return text  # it is an autocannon
    return f"{dice} >= {found['figure'] or ''}{rest}"


def split_label(text: str) -> tuple[str, str]:
    """Split one throw into its notation and its words: a leading `(label)`, and any that trail."""
    label, start = _leading_label(text)
    rest = text[start:]
    if (first := _first_word(rest)) is None:
        return rest, label
    if not first:
        raise Fault(start, "There are no dice", "start with them, as in 2d6 left flank")
    words = rest[first:].lstrip("\u2014 ")
    if _ASKS_FOR_MORE.match(words):
        remedy = (
            "write it as in 4d6kh3, 3d6!, 2d20kh, 2d20kl or 2d6<=8, "
            "or put a space and ! before a comment"
        )
        raise Fault(len(text) - len(words), "This could be a modifier or a comment", remedy)
    if stray := _HOLDS_NOTATION.search(rest, first):
        remedy = "move it before the words, or put a space and ! before a comment"
        raise Fault(start + stray.start(), "There is notation among the words", remedy)
    notation = _SEPARATOR.sub("", rest[:first].rstrip()).rstrip()
    return notation, f"{label}, {words}" if label else words


def check_sign(text: str) -> None:
    """`+d20` and `-d20` are advantage and disadvantage to Dice Maiden, and arithmetic to others."""
    if found := _SIGNED_DIE.match(text, _leading_label(text)[1]):
        die = found["die"].lower()
        remedy = (
            f"write 2{die}kh for advantage, or 1{die} to add the die"
            if found["sign"] == "+"
            else f"write 2{die}kl for disadvantage, or -1{die} to subtract the die"
        )
        raise Fault(found.start("sign"), "This sign can be read in two ways", remedy)


def _leading_label(text: str) -> tuple[str, int]:
    """The label, if there is one, and where the notation starts."""
    found = _LEADING_LABEL.match(text)
    return (found[1].strip(), found.end()) if found and is_prose(found[1].strip()) else ("", 0)


def _first_word(text: str) -> int | None:
    words = (found for found in _WORD.finditer(text) if found["word"] and is_prose(found[0]))
    return next((found.start() for found in words), None)
