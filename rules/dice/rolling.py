"""Rolls notation, and keeps what became of every die."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import TypeVar

from rules.dice.notation.expression import (
    DIGITS,
    FUNCTIONS,
    OPERATORS,
    RELATIONS,
    Again,
    Binary,
    Expression,
    Labeled,
    Number,
    Pool,
    Throw,
    Unary,
    Value,
)
from rules.dice.notation.limits import dice_for_one, spare_dice
from rules.dice.source import Dice

T = TypeVar("T")

LABEL = "die"
_D6 = range(1, 7)


@dataclass(slots=True)
class Die:
    value: int
    entered: bool = False
    rerolled: tuple[int, ...] = ()  # what it showed before
    exploded: bool = False
    merged: tuple[int, ...] = ()  # the faces that add up to the value, if there are several
    dropped: bool = False


@dataclass(slots=True)
class ThrowResult:
    """One repeat of a throw."""

    total: int
    target: int | None  # of a comparison
    success: bool | None
    pools: list[list[Die]]  # from left to right, a computed count before its dice


@dataclass(slots=True)
class _Cup:
    """The dice of one throw. When the spare ones are gone, every die stands as it fell."""

    dice: Dice
    spare: int

    def again(self, due: list[T], faces: Sequence[int]) -> list[tuple[T, Die]]:
        """A new die for each that is due one."""
        served = due[: self.spare // dice_for_one(faces)]
        self.spare -= len(served) * dice_for_one(faces)
        return list(zip(served, _handful(faces, len(served), self.dice), strict=True))


def roll(throw: Throw, dice: Dice) -> list[ThrowResult]:
    cup = _Cup(dice, spare_dice(throw))
    return [_outcome(throw, cup) for _ in range(throw.times)]


def roll_once(throw: Throw, dice: Dice) -> ThrowResult:
    return _outcome(throw, _Cup(dice, spare_dice(throw)))


def _outcome(throw: Throw, cup: _Cup) -> ThrowResult:
    pools: list[list[Die]] = []
    total = int(_value(throw.expression, cup, pools))
    if throw.comparison is None:
        return ThrowResult(total, None, None, pools)
    target = int(_value(throw.comparison.target, cup, pools))
    return ThrowResult(total, target, RELATIONS[throw.comparison.relation](total, target), pools)


def _value(expression: Expression, cup: _Cup, pools: list[list[Die]]) -> Value:
    match expression:
        case Number():
            return expression.value
        case Pool():
            count = max(int(_value(expression.count, cup, pools)), 0)
            pools.append(_roll_pool(expression, count, cup))
            return expression.total([die.value for die in pools[-1] if not die.dropped])
        case Binary(left, sign, right):
            return OPERATORS[sign](_value(left, cup, pools), _value(right, cup, pools))
        case Unary(function, operand):
            return FUNCTIONS[function](_value(operand, cup, pools))
        case Labeled(operand):
            return _value(operand, cup, pools)


def _roll_pool(pool: Pool, count: int, cup: _Cup) -> list[Die]:
    """Dice are taken a handful at a time, as at a table: all, then the rerolls, then the extras."""
    rolled = _handful(pool.faces, count, cup.dice)
    if pool.reroll:
        _reroll(rolled, pool.reroll, pool.faces, cup)
    if pool.explode:
        rolled = _explode(rolled, pool.explode, pool.faces, cup)
    if pool.selections:
        kept = pool.kept(len(rolled))
        for rank, die in enumerate(sorted(rolled, key=attrgetter("value"))):
            die.dropped = rank not in kept
    return rolled


def _handful(faces: Sequence[int], count: int, dice: Dice) -> list[Die]:
    if isinstance(faces, range):
        rolls = dice.handful(LABEL, count, faces)
        return [Die(face, roll.entered) for roll in rolls for face in roll.faces]
    assert faces is DIGITS
    digits = _handful(_D6, 2 * count, dice)
    pairs = zip(digits[::2], digits[1::2], strict=True)
    return [Die(10 * tens.value + ones.value, tens.entered) for tens, ones in pairs]


def _reroll(rolled: list[Die], rule: Again, faces: Sequence[int], cup: _Cup) -> None:
    due = [die for die in rolled if die.value in rule.on]
    while due and (rerolls := cup.again(due, faces)):
        for die, new in rerolls:
            die.rerolled += (die.value,)
            die.value = new.value
            die.entered |= new.entered
        due = [die for die in due if rule.chains and die.value in rule.on]


def _explode(rolled: list[Die], rule: Again, faces: Sequence[int], cup: _Cup) -> list[Die]:
    chains = [[die] for die in rolled]
    due = [chain for chain in chains if chain[-1].value in rule.on]
    while due and (extras := cup.again(due, faces)):
        for chain, new in extras:
            chain[-1].exploded = True
            chain.append(new)
        due = [chain for chain in due if rule.chains and chain[-1].value in rule.on]
    if rule.merges:
        return [_merge(chain) if len(chain) > 1 else chain[0] for chain in chains]
    return [die for chain in chains for die in chain]


def _merge(chain: list[Die]) -> Die:
    faces = tuple(die.value for die in chain)
    entered = any(die.entered for die in chain)
    return Die(sum(faces), entered, chain[0].rerolled, exploded=True, merged=faces)
