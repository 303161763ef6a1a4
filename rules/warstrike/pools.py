"""Hit, save and kill. The numbers are worked out once; a pool is then rolled, or gives its odds."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple, Self

from rules.dice.source import MAX_DICE, Dice, Roll
from rules.frozen import immutable
from rules.game import Game
from rules.refusal import Refusal
from rules.report import Step
from rules.warstrike.ruleset.rulings import Ruling, cite

SIDES = 6
SIX_THEN_SIX = SIDES + 1  # the one number past a die's reach that can still be rolled
_KEPT_FOR_LEADERSHIP = 250  # ten dice to act, and two such tests at each of twelve targets

Modifier = tuple[str, int]


@immutable
class ModifiedStat:
    """A stat with each of its modifiers by name. It is totaled before it meets its floor."""

    name: str
    base: int
    modifiers: tuple[Modifier, ...] = ()
    floor: int = 0

    @classmethod
    def of(cls, name: str, base: int, *modifiers: Modifier, floor: int = 0) -> Self:
        return cls(name, base, tuple(modifier for modifier in modifiers if modifier[1]), floor)

    @property
    def value(self) -> int:
        return max(self.floor, self.base + sum(amount for _, amount in self.modifiers))


@immutable
class ComparativeTest:
    """The roller's stat against the opposing one."""

    own: ModifiedStat
    opposing: ModifiedStat
    even_match: int
    modifier: int = 0
    given: int | None = None  # the table's own number, in place of the chart's

    @property
    def needed(self) -> int:
        by_chart = self.even_match + self.opposing.value - self.own.value
        return (by_chart if self.given is None else self.given) + self.modifier

    @property
    def chance(self) -> Fraction:
        if self.needed == SIX_THEN_SIX:
            return Fraction(1, SIDES**2)
        return chance_of_at_most(SIDES + 1 - self.needed)


def chance_of_at_most(number: int) -> Fraction:
    return Fraction(min(max(number, 0), SIDES), SIDES)


@immutable
class Pool:
    """Shots or strikes that all need the same numbers."""

    size: int
    hit: ComparativeTest
    save: ComparativeTest
    toughness: ModifiedStat  # the number of kill dice
    firepower: ModifiedStat  # the most that each of them may show
    twin_linked: bool = False  # each miss is rolled again, once

    @property
    def lethality(self) -> Fraction:
        """The chance that an unsaved hit kills."""
        return chance_of_at_most(self.firepower.value) ** self.toughness.value

    @property
    def hit_chance(self) -> Fraction:
        return 1 - (1 - self.hit.chance) ** (2 if self.twin_linked else 1)

    @property
    def chance(self) -> Fraction:
        """The chance that one shot kills."""
        return self.hit_chance * (1 - self.save.chance) * self.lethality

    @property
    def most_dice(self) -> int:
        """Markers come and go before the roll, so any die to hit may have to be confirmed."""
        to_hit = 4 if self.twin_linked else 2
        to_save = 2 if self.save.needed == SIX_THEN_SIX else 1
        to_kill = 0 if self.lethality in (0, 1) else self.toughness.value
        return self.size * (to_hit + to_save + to_kill)


def check_dice(pools: Iterable[Pool]) -> None:
    """Refuse an attack by its size, so that the refusal cannot depend on how the dice fall."""
    most, limit = sum(pool.most_dice for pool in pools), MAX_DICE - _KEPT_FOR_LEADERSHIP
    if most > limit:
        raise Refusal(
            f"That could take {most:,} dice, and an attack has {limit:,}", "use fewer models"
        )


class AttackTotals(NamedTuple):
    """What an attack, or a part of one, came to."""

    hits: int = 0
    unsaved: int = 0
    kills: int = 0


def add_up(parts: Sequence[AttackTotals]) -> AttackTotals:
    return AttackTotals(*map(sum, zip(*parts, strict=True)))


class DiceResult(NamedTuple):
    """Dice that were rolled against one number. A foregone result has no dice."""

    successes: int
    rolls: Sequence[Roll] = ()
    confirmations: Sequence[Roll] = ()


class HitsRolled(Step):
    test: ComparativeTest
    dice: DiceResult


class MissesRerolled(Step):
    misses: int
    dice: DiceResult


class SavesRolled(Step):
    test: ComparativeTest
    dice: DiceResult
    unsaved: int


class KillsRolled(Step):
    pool: Pool
    kill_rolls: Sequence[Sequence[Roll]]  # one for each unsaved hit
    kills: int


def roll_pool(game: Game, pool: Pool, defenders: str | None = None) -> AttackTotals:
    """The saves are the defending team's to roll."""
    hits = _roll_hits(game, pool)
    if not hits:
        return AttackTotals()
    with game.dice.rolled_by(defenders):
        saves = _roll_test(game, "save", hits, pool.save)
    unsaved = hits - saves.successes
    game.report.add(SavesRolled(pool.save, saves, unsaved))
    cite(game.report, Ruling.SAVE)
    return AttackTotals(hits, unsaved, _roll_kills(game, unsaved, pool) if unsaved else 0)


def roll_each(dice: Dice, label: str, count: int) -> list[Roll]:
    return [dice.roll(label, 1, SIDES) for _ in range(count)]


def _roll_hits(game: Game, pool: Pool) -> int:
    first = _roll_test(game, "hit", pool.size, pool.hit)
    game.report.add(HitsRolled(pool.hit, first))
    misses = pool.size - first.successes
    if not (pool.twin_linked and misses and pool.hit.chance):
        return first.successes
    second = _roll_test(game, "hit", misses, pool.hit)
    game.report.add(MissesRerolled(misses, second))
    return first.successes + second.successes


def _roll_test(game: Game, label: str, count: int, test: ComparativeTest) -> DiceResult:
    if test.chance in (0, 1):
        cite(game.report, Ruling.CHART_ENDS)
        return DiceResult(count * int(test.chance))
    rolls = roll_each(game.dice, label, count)
    successes = sum(roll.total >= min(test.needed, SIDES) for roll in rolls)
    if test.needed != SIX_THEN_SIX:
        return DiceResult(successes, rolls)
    cite(game.report, Ruling.CHART_ENDS)
    confirmations = roll_each(game.dice, "confirm", successes)
    return DiceResult(sum(roll.total == SIDES for roll in confirmations), rolls, confirmations)


def _roll_kills(game: Game, unsaved: int, pool: Pool) -> int:
    cite(game.report, Ruling.KILL)
    if pool.lethality in (0, 1):
        return game.report.add(KillsRolled(pool, (), unsaved * int(pool.lethality))).kills
    kill_rolls = [roll_each(game.dice, "kill", pool.toughness.value) for _ in range(unsaved)]
    kills = sum(all(roll.total <= pool.firepower.value for roll in dice) for dice in kill_rolls)
    return game.report.add(KillsRolled(pool, kill_rolls, kills)).kills
