"""Rolls notation, and keeps what became of every die."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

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
from rules.dice.source import Dice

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
class Outcome:
    """One repeat of a throw."""

    total: int
    target: int | None  # of a comparison
    success: bool | None
    pools: list[list[Die]]  # from left to right, a computed count before its dice


def roll(throw: Throw, dice: Dice) -> list[Outcome]:
    return [roll_once(throw, dice) for _ in range(throw.times)]


def roll_once(throw: Throw, dice: Dice) -> Outcome:
    pools: list[list[Die]] = []
    total = int(_value(throw.expression, dice, pools))
    if throw.comparison is None:
        return Outcome(total, None, None, pools)
    target = int(_value(throw.comparison.target, dice, pools))
    return Outcome(total, target, RELATIONS[throw.comparison.relation](total, target), pools)


def _value(expression: Expression, dice: Dice, pools: list[list[Die]]) -> Value:
    match expression:
        case Number():
            return expression.value
        case Pool():
            count = max(int(_value(expression.count, dice, pools)), 0)
            pools.append(_roll_pool(expression, count, dice))
            return expression.total([die.value for die in pools[-1] if not die.dropped])
        case Binary(left, sign, right):
            return OPERATORS[sign](_value(left, dice, pools), _value(right, dice, pools))
        case Unary(function, operand):
            return FUNCTIONS[function](_value(operand, dice, pools))
        case Labeled(operand):
            return _value(operand, dice, pools)


def _roll_pool(pool: Pool, count: int, dice: Dice) -> list[Die]:
    """Dice are taken a handful at a time, as at a table: all, then the rerolls, then the extras."""
    rolled = _handful(pool.faces, count, dice)
    if pool.reroll:
        _reroll(rolled, pool.reroll, pool.faces, dice)
    if pool.explode:
        rolled = _explode(rolled, pool.explode, pool.faces, dice)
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


def _reroll(rolled: list[Die], rule: Again, faces: Sequence[int], dice: Dice) -> None:
    due = [die for die in rolled if die.value in rule.on]
    while due:
        for die, new in zip(due, _handful(faces, len(due), dice), strict=True):
            die.rerolled += (die.value,)
            die.value = new.value
            die.entered |= new.entered
        due = [die for die in due if rule.chains and die.value in rule.on]


def _explode(rolled: list[Die], rule: Again, faces: Sequence[int], dice: Dice) -> list[Die]:
    chains = [[die] for die in rolled]
    due = [chain for chain in chains if chain[-1].value in rule.on]
    while due:
        for chain, new in zip(due, _handful(faces, len(due), dice), strict=True):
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
