"""What a player most likely meant, where a roll cannot be read."""

import re

from rules.dice.notation.fault import Fault

# The likeliest way out, by the text from the place of a slip onward.
_WAYS_OUT = {
    r"\d*d[\d%f]": "join dice with +, or part two rolls with a semicolon",
    r"\d+\+( |$)": "compare the total with >=, as in 2d6>=8, or count dice with t, as in 6d6t4",
    r"adv": "write 2d20kh for advantage",
    r"dis": "write 2d20kl for disadvantage",
    r"x ?\d": "multiply with *, or put repeats first, as in 3x2d6",
    r"\.\d": "use whole numbers, as in 1d6*3/2",
    r"\[": "put a label after dice or a number, and close it with ]",
    r"\)": "see that parentheses come in pairs, with something inside",
    r"(k[hlm]?|[dp][hl]|i?e|r[or]?|ir|tl?|f|!)([<>=]*\d|$| )": (
        "put a modifier right after its dice and with its number, as in 4d6kh3 or 6d6t4"
    ),
}


def slip(text: str, at: int) -> Fault:
    if at == len(text):
        unclosed = text.count("(") > text.count(")")
        way_out = "close the parenthesis" if unclosed else "finish it, as in 2d6+1 or 2d6>=8"
        return Fault(at, "The roll stops short", way_out)
    ways = (way for start, way in _WAYS_OUT.items() if re.match(start, text[at:], re.IGNORECASE))
    otherwise = "see /help topic:notation, or put a space and ! before a comment"
    return Fault(at, "The roll cannot be read", next(ways, otherwise))
