"""What `/roll` says: the outcome, then every die."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from bot.base.markdown import ENTERED, counted, escape
from bot.render.dice.notation import SIGNS, number, reading, written
from rules.dice.notation.expression import Expression, Number, Pool, RollRequest, Throw
from rules.dice.notation.reading import title
from rules.dice.rolling import Die, ThrowResult
from rules.erasable import erasable

MOST_LISTED = 50  # dice of one pool, beyond which they are tallied by face
_MOST_IN_HEADLINE = 12
_LONGEST_TITLE = 200
_VERDICTS = {None: "", True: ", success", False: ", failure"}


def roll_text(
    request: RollRequest, outcomes: Sequence[Sequence[ThrowResult]]
) -> tuple[str, list[str]]:
    """The headline and the lines, given the outcomes of each throw."""
    subject, preamble, names = _captions(request)
    lines, results = list(preamble), []
    for throw, name, repeats in zip(request.throws, names, outcomes, strict=True):
        if len(repeats) == 1:
            lines.append(name + _working(throw, repeats[0]))
            results.append(result(throw, repeats[0]))
        else:
            lines += [name.rstrip()] if name else []
            lines += _repeat_lines(throw, repeats)
            results.append(_repeat_results(throw, repeats))
    entered = any(map(has_entered_dice, outcomes))
    return f"{subject} → {'; '.join(results)}", lines + footnote(request.throws, entered=entered)


def has_entered_dice(outcomes: Iterable[ThrowResult]) -> bool:
    return any(die.entered for outcome in outcomes for pool in outcome.pools for die in pool)


def footnote(throws: Sequence[Throw], *, entered: bool = False) -> list[str]:
    """A last line, if one is needed, on how the throws were read and on entered dice."""
    notes = _readings(tuple(throws))
    if entered:
        notes += (f"{ENTERED} marks entered dice.",)
    return [f"*{' '.join(notes)}*"] if notes else []


def result(throw: Throw, outcome: ThrowResult) -> str:
    """The outcome alone: `9`, `3 successes` or `9, success`."""
    total = number(outcome.total)
    if throw.counts_successes:
        total += " success" if outcome.total == 1 else " successes"
    return total + _VERDICTS[outcome.success]


def dice_shown(throw: Throw, outcome: ThrowResult) -> str:
    """The left side of a throw, with what the dice showed in their places: [3, 5] + 2."""
    return _filled(throw.expression, iter(outcome.pools))


@erasable
@lru_cache(maxsize=1024)
def _captions(request: RollRequest) -> tuple[str, Sequence[str], Sequence[str]]:
    """What the headline calls the roll, any line before the dice, and what starts each throw."""
    throws, words = request.throws, title(request)
    if len(throws) == 1:
        names = [f"{escape(throws[0].text)}: " if words else ""]
    else:
        names = [escape(f"{t.label}, {t.text}: " if t.label else f"{t.text}: ") for t in throws]
    subject = escape(words or "; ".join([throw.label or throw.text for throw in throws]))
    return (subject, (), names) if len(subject) <= _LONGEST_TITLE else ("Roll", [subject], names)


@lru_cache(maxsize=1024)
def _readings(throws: tuple[Throw, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([f"Read as {words}." for words in map(reading, throws) if words]))


def _repeat_results(throw: Throw, repeats: Sequence[ThrowResult]) -> str:
    if throw.comparison:
        return f"{sum(bool(outcome.success) for outcome in repeats)} of {len(repeats)} succeed"
    if len(repeats) > _MOST_IN_HEADLINE:
        return f"{number(sum(outcome.total for outcome in repeats))} in all"
    return ", ".join(number(outcome.total) for outcome in repeats)


def _repeat_lines(throw: Throw, repeats: Sequence[ThrowResult]) -> list[str]:
    lines = [f"{place}. {_working(throw, outcome)}" for place, outcome in enumerate(repeats, 1)]
    if throw.comparison is None:
        lines.append(f"In all: **{number(sum(outcome.total for outcome in repeats))}**")
    return lines


def _working(throw: Throw, outcome: ThrowResult) -> str:
    pools = iter(outcome.pools)
    line = f"{_filled(throw.expression, pools)} = **{number(outcome.total)}**"
    if throw.comparison is None or outcome.target is None:
        return line
    target = _filled(throw.comparison.target, pools)
    if not isinstance(throw.comparison.target, Number):
        target += f" = **{number(outcome.target)}**"
    relation = SIGNS.get(throw.comparison.relation, throw.comparison.relation)
    return f"{line}, needing {relation} {target}{_VERDICTS[outcome.success]}"


def _filled(expression: Expression, pools: Iterator[Sequence[Die]]) -> str:
    def shown(pool: Pool) -> str:
        count = "" if isinstance(pool.count, Number) else f"{_filled(pool.count, pools)} dice "
        return count + _pool(pool, next(pools))

    return written(expression, shown)


def _pool(pool: Pool, dice: Sequence[Die]) -> str:
    if len(dice) > MOST_LISTED:
        shown = f"[{_tally(pool, dice)}]"
    elif dice and all(die.entered for die in dice):
        shown = f"[{', '.join([_die(pool, die) for die in dice])}]{ENTERED}"
    else:
        faces = [_die(pool, die) + ENTERED if die.entered else _die(pool, die) for die in dice]
        shown = f"[{', '.join(faces)}]"
    if pool.bonus:
        return f"({shown} {'+' if pool.bonus > 0 else '−'} {abs(pool.bonus):,} each)"
    return shown


def _die(pool: Pool, die: Die) -> str:
    face = _face(die.value)
    if die.exploded:
        face = "!+".join(map(_face, die.merged)) or f"{face}!"
    if die.dropped:
        face = f"~~{face}~~"
    elif pool.successes:
        face = _scored(pool, die.value, face)
    for earlier in reversed(die.rerolled):
        face = f"~~{_face(earlier)}~~→{face}"
    return face


def _face(value: int) -> str:
    return str(value) if value >= 0 else f"−{-value}"


def _scored(pool: Pool, value: int, text: str) -> str:
    """Where dice are counted, a success is bold and a failure has a cross."""
    score = pool.score(value) if pool.successes else 0
    return f"**{text}**" if score > 0 else f"{text}✗" if score < 0 else text


def _tally(pool: Pool, dice: Sequence[Die]) -> str:
    kept = _by_face([die.value for die in dice if not die.dropped])
    tallies = [", ".join([_scored(pool, value, text) for value, text in kept.items()])]
    dropped = [die.value for die in dice if die.dropped] if pool.selections else []
    rerolled = [earlier for die in dice for earlier in die.rerolled] if pool.reroll else []
    for fate, values in (("dropped", dropped), ("rerolled", rerolled)):
        if values:
            tallies.append(f"{fate} ~~{', '.join(_by_face(values).values())}~~")
    if exploded := pool.explode and sum(die.exploded for die in dice):
        tallies.append(f"{counted(exploded, 'die', 'dice')} exploded")
    if entered := sum([die.entered for die in dice]):
        tallies.append(f"{entered:,} entered{ENTERED}")
    return "; ".join(tallies)


def _by_face(values: Sequence[int]) -> dict[int, str]:
    return {value: f"{_face(value)}s: {n}" for value, n in sorted(Counter(values).items())}
