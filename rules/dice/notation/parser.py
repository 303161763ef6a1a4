"""Builds a throw from its notation, by `grammar.lark`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from importlib.resources import files
from typing import Any, cast

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args

from rules.dice.notation.expression import (
    DIGITS,
    FUDGE,
    OPERATORS,
    Binary,
    Comparison,
    Expression,
    Labeled,
    Number,
    Pool,
    Throw,
    Unary,
)
from rules.dice.notation.fault import Fault
from rules.dice.notation.limits import MAX_SIDES
from rules.dice.notation.modifiers import modify

# The likeliest way out, by the text from the place of a slip onward.
_REMEDIES = {
    r"\d*d[\d%f]": "join dice with +, or part two rolls with a semicolon",
    r"\d+\+( |$)": "compare the total with >=, as in 2d6>=8, or count dice with t, as in 6d6t4",
    r"[<>=]": "compare the total once, with one target, as in 2d6>=8",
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


def parse_throw(text: str, label: str) -> Throw:
    try:
        times, expression, comparison = cast("Any", _PARSER.parse(text))
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            unclosed = text.count("(") > text.count(")")
            remedy = "close the parenthesis" if unclosed else "finish it, as in 2d6+1 or 2d6>=8"
            raise Fault(len(text), "The roll stops short", remedy) from None
        raise _unreadable(text, error.pos_in_stream or 0) from None
    return Throw.of(text, label, times, expression, comparison)


def _unreadable(text: str, at: int) -> Fault:
    ways = (way for start, way in _REMEDIES.items() if re.match(start, text[at:], re.IGNORECASE))
    otherwise = "see /help topic:notation, or put a space and ! before a comment"
    return Fault(at, "The roll cannot be read", next(ways, otherwise))


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    def start(
        self, repeat: Token | None, total: Expression, relation: Token | None, target: Expression
    ) -> tuple[int, Expression, Comparison | None]:
        times = int(repeat.strip("#xX ")) if repeat else 1
        if relation is None:
            return times, total, None
        return times, total, Comparison(relation.replace("==", "="), target, _at(relation))

    def binary(self, left: Expression, sign: Token, right: Expression) -> Expression:
        return Binary(left, sign.replace("/", "//"), right, _at(sign))

    def negative(self, _: Token, operand: Expression) -> Expression:
        return Unary("-", operand)

    def labeled(self, operand: Expression, label: Token) -> Expression:
        return Labeled(operand, label[1:-1].strip())

    def number(self, digits: Token) -> Expression:
        return Number(int(digits))

    def rounded(self, function: Token, operand: Expression) -> Expression:
        return Unary(function[:-1].lower(), _unrounded(operand))

    def group(self, operand: Expression) -> Expression:
        return Unary("", operand)

    def dice(self, dice: Token) -> Pool:
        count, _, sides = dice.lower().partition("d")
        faces = DIGITS if (count, sides) == ("", "66") else _faces(sides, _at(dice))
        return Pool(Number(int(count or 1)), faces, _at(dice))

    def computed_dice(self, count: Expression, sides: Token) -> Pool:
        return Pool(count, _faces(sides[1:].lower(), _at(sides)), _at(sides))

    def modified(self, pool: Pool, *modifiers: Token) -> Pool:
        for modifier in modifiers:
            pool = modify(pool, modifier.type, modifier, _at(modifier))
        return pool

    def modified_late(
        self, left: Expression, sign: Token, digits: Token, *modifiers: Token
    ) -> Expression:
        """`4d6+2 k3` adds to the total, but before a count, as in `5d6+1 t4`, to each die."""
        bonus, first = int(sign + digits), modifiers[0]
        while isinstance(left, Binary) and left.operator in "+-" and isinstance(left.right, Number):
            bonus += int(OPERATORS[left.operator](0, left.right.value))
            left = left.left
        # In `1d8 + 2 d6`, the last word is more likely to be dice than a drop.
        if not isinstance(left, Pool) or re.match(r"[dD]\d", first):
            remedy = "put a modifier right after its dice, and no space inside dice such as 2d6"
            raise Fault(_at(first), "This follows no dice", remedy)
        pool = self.modified(left, *modifiers)
        if pool.successes and not left.successes:
            return replace(pool, bonus=pool.bonus + bonus)
        return Binary(pool, "-" if bonus < 0 else "+", Number(abs(bonus)), _at(sign))


def _at(token: Token) -> int:
    return token.start_pos or 0


def _faces(sides: str, at: int) -> Sequence[int]:
    if sides == "f":
        return FUDGE
    number = 100 if sides == "%" else int(sides)
    if not 1 <= number <= MAX_SIDES:
        raise Fault(at, "There is no such die", f"give it 1 to {MAX_SIDES:,} sides")
    return range(1, number + 1)


def _unrounded(expression: Expression) -> Expression:
    """The same with exact divisions, for a function that does the rounding itself."""
    match expression:
        case Binary(left, sign, right, at):
            return Binary(_unrounded(left), sign.replace("//", "/"), _unrounded(right), at)
        case Unary("" | "-", operand) | Labeled(operand):
            return replace(expression, operand=_unrounded(operand))
    return expression


_PARSER = Lark(
    files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8"),
    parser="lalr",
    transformer=_Builder(),
    g_regex_flags=re.IGNORECASE | re.ASCII,
)
