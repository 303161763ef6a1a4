"""Dice, and the numbers that they are rolled against."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.base.markdown import ENTERED, signed
from rules.dice.source import Roll
from rules.warstrike.pools import SIDES, SIX_THEN_SIX, ComparativeTest, ModifiedStat, Pool

MOST_DICE_LISTED = 12


def faces(rolls: Sequence[Roll]) -> str:
    """A few dice one by one, and many as a tally."""
    shown = [roll.total for roll in rolls]
    text = " ".join(map(str, shown)) if len(shown) <= MOST_DICE_LISTED else _tally(shown)
    return f"`{text}`{_mark(rolls)}"


def kill_rolls(groups: Sequence[Sequence[Roll]]) -> str:
    """Kill rolls. Only the highest die of each decides it, so many are tallied by that."""
    rolls = [roll for group in groups for roll in group]
    if len(rolls) == len(groups):
        return faces(rolls)
    if len(rolls) > MOST_DICE_LISTED:
        highest = (max(roll.total for roll in group) for group in groups)
        return f"highest die `{_tally(highest)}`{_mark(rolls)}"
    text = " ".join(",".join(str(roll.total) for roll in group) for group in groups)
    return f"`{text}`{_mark(rolls)}"


def _tally(shown: Iterable[int]) -> str:
    return ", ".join(f"{face}s:{count}" for face, count in sorted(Counter(shown).items()))


def _mark(rolls: Sequence[Roll]) -> str:
    return ENTERED if any(roll.entered for roll in rolls) else ""


def modified_stat(stat: ModifiedStat) -> str:
    """Ev 3, long range +1."""
    modifiers = [f"{name} {signed(amount)}" for name, amount in stat.modifiers]
    return ", ".join([f"{stat.name} {stat.base}", *modifiers])


def to_hit(test: ComparativeTest) -> str:
    """BS 3 against Ev 3, long range +1: hit on 5+."""
    return _comparative_test(test, "hit", "always hits", "cannot hit")


def to_save(test: ComparativeTest) -> str:
    return _comparative_test(test, "save", "always saved", "no save")


def to_kill(pool: Pool) -> str:
    dice, most = pool.toughness.value, pool.firepower.value
    need = f"kill on {most} or less" + (f" with all {dice} dice" if dice > 2 else "")
    if pool.lethality in (0, 1):
        need = "always kills" if pool.lethality else "cannot kill"
    elif dice == 2:
        need += " with both dice"
    return f"{modified_stat(pool.toughness)} against {modified_stat(pool.firepower)}: {need}"


def _comparative_test(test: ComparativeTest, verb: str, always: str, never: str) -> str:
    working = f"{modified_stat(test.own)} against {modified_stat(test.opposing)}"
    if test.given is not None:
        working = f"The table's {test.given}+"
    if test.modifier:
        working += f", modifier {signed(test.modifier)}"
    if test.chance in (0, 1):
        return f"{working}: {always if test.chance else never}"
    twice = f" (a {SIDES}, then another)" if test.needed == SIX_THEN_SIX else ""
    return f"{working}: {verb} on {test.needed}+{twice}"
