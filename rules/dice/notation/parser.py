"""Builds a throw from its notation, by recursive descent. A space may follow any token.

throw   = [REPEAT] sum [RELATION sum]
sum     = product {SIGN (NUMBER MODIFIER+ | product)}
product = term {TIMES term}
term    = MINUS term | operand {LABEL}
operand = DICE {MODIFIER} | NUMBER | FUNCTION sum CLOSE | OPEN sum CLOSE [SIDES {MODIFIER}]
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce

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
from rules.dice.notation.modifiers import MODIFIER, modify
from rules.dice.notation.slips import slip

Token = re.Match[str]

_token = partial(re.compile, flags=re.IGNORECASE | re.ASCII)
_REPEAT = _token(r"\d+ ?[#x]|x\d+ |\d+ (?=[\d(dcfr])")
_RELATION = _token(r"[<>=]=?")
_SIGN = _token(r"[+-]")
_MINUS = _token(r"-")
_TIMES = _token(r"[*/]")
_LABEL = _token(r"\[([^\]]*)\]")
_DICE = _token(r"(\d*)d(\d+|%|f)")
_SIDES = _token(r"(?<! )d(\d+|%|f)")
_NUMBER = _token(r"\d+")
# The 2 of `4d6+2 k3`, but not of `4d6+2d6`.
_MODIFIED_NUMBER = _token(rf"\d++(?!d[\d%f])(?= ?(?:{MODIFIER.pattern}))")
_FUNCTION = _token(r"(ceil|floor|round)\(")
_OPEN = _token(r"\(")
_CLOSE = _token(r"\)")


def parse_throw(text: str, label: str) -> Throw:
    return _Parser(text).throw(label)


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0

    def throw(self, label: str) -> Throw:
        repeat = self._take(_REPEAT)
        total, comparison = self._sum(), None
        if relation := self._take(_RELATION):
            comparison = Comparison(relation[0].replace("==", "="), self._sum(), relation.start())
        if self._at < len(self._text):
            raise slip(self._text, self._at)
        times = int(repeat[0].strip("#xX ")) if repeat else 1
        return Throw.of(self._text, label, times, total, comparison)

    def _sum(self) -> Expression:
        total = self._product()
        while sign := self._take(_SIGN):
            if digits := self._take(_MODIFIED_NUMBER):
                total = self._modified_late(total, sign, int(sign[0] + digits[0]))
            else:
                total = Binary(total, sign[0], self._product(), sign.start())
        return total

    def _product(self) -> Expression:
        product = self._term()
        while sign := self._take(_TIMES):
            product = Binary(product, sign[0].replace("/", "//"), self._term(), sign.start())
        return product

    def _term(self) -> Expression:
        if self._take(_MINUS):
            return Unary("-", self._term())
        term = self._operand()
        while label := self._take(_LABEL):
            term = Labeled(term, label[1].strip())
        return term

    def _operand(self) -> Expression:
        if dice := self._take(_DICE):
            faces = DIGITS if dice.groups() == ("", "66") else _faces(dice[2], dice.start())
            return self._modified(Pool(Number(int(dice[1] or 1)), faces, dice.start()))
        if digits := self._take(_NUMBER):
            return Number(int(digits[0]))
        if function := self._take(_FUNCTION):
            return Unary(function[1].lower(), _unrounded(self._enclosed()))
        self._expect(_OPEN)
        group = Unary("", self._enclosed())
        if sides := self._take(_SIDES):
            return self._modified(Pool(group, _faces(sides[1], sides.start()), sides.start()))
        return group

    def _enclosed(self) -> Expression:
        inner = self._sum()
        self._expect(_CLOSE)
        return inner

    def _modified(self, pool: Pool) -> Pool:
        modifiers = []
        while modifier := self._take(MODIFIER):
            modifiers.append(modifier)
        # `keep3` is a word that we do not know, and not a keep with two explosions.
        if self._text[self._at : self._at + 1].isalpha():
            raise slip(self._text, self._at)
        return reduce(modify, modifiers, pool)

    def _modified_late(self, left: Expression, sign: Token, bonus: int) -> Expression:
        """`4d6+2 k3` adds to the total, but before a count, as in `5d6+1 t4`, to each die."""
        while isinstance(left, Binary) and left.operator in "+-" and isinstance(left.right, Number):
            bonus += int(OPERATORS[left.operator](0, left.right.value))
            left = left.left
        # In `1d8 + 2 d6`, the last word is more likely to be dice than a drop.
        if not isinstance(left, Pool) or _DICE.match(self._text, self._at):
            way_out = "put a modifier right after its dice, and no space inside dice such as 2d6"
            raise Fault(self._at, "This follows no dice", way_out)
        pool = self._modified(left)
        if pool.successes and not left.successes:
            return replace(pool, bonus=pool.bonus + bonus)
        return Binary(pool, "-" if bonus < 0 else "+", Number(abs(bonus)), sign.start())

    def _take(self, pattern: re.Pattern[str]) -> Token | None:
        if token := pattern.match(self._text, self._at):
            end = token.end()
            self._at = end + self._text.startswith(" ", end)
        return token

    def _expect(self, pattern: re.Pattern[str]) -> None:
        if not self._take(pattern):
            raise slip(self._text, self._at)


def _faces(sides: str, at: int) -> Sequence[int]:
    if sides in "fF":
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
