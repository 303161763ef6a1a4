"""What `/roll` says: the outcome, then every die."""

from collections import Counter
from collections.abc import Sequence

from bot.render.notation import SIGNS, number, reading, written
from bot.render.text import ENTERED, counted, escape
from rules.dice.notation.expression import Number, Pool, Request, Throw
from rules.dice.notation.reading import title
from rules.dice.rolling import Die, Outcome

MOST_LISTED = 50  # dice of one pool, beyond which they are tallied by face
_MOST_IN_HEADLINE = 12
_LONGEST_TITLE = 200


def roll_text(request: Request, outcomes: Sequence[Sequence[Outcome]]) -> tuple[str, list[str]]:
    """The headline and the lines, given the outcomes of each throw."""
    lines, results = [], []
    words = title(request)
    for throw, repeats in zip(request.throws, outcomes, strict=True):
        lines += _throw_lines(throw, repeats, _name(throw, request, titled=bool(words)))
        results.append(_results(throw, repeats))
    lines += footnote(request.throws, lines)
    subject = words or "; ".join(throw.label or throw.text for throw in request.throws)
    if len(subject) > _LONGEST_TITLE:
        lines.insert(0, escape(subject))
        subject = "Roll"
    return f"{escape(subject)} → {'; '.join(results)}", lines


def footnote(throws: Sequence[Throw], lines: Sequence[str]) -> list[str]:
    """A last line, if one is needed, on how the throws were read and on the marks in `lines`."""
    notes = [f"Read as {words}." for words in dict.fromkeys(map(reading, throws)) if words]
    if ENTERED in "".join(lines):
        notes.append(f"{ENTERED} marks entered dice.")
    return [f"*{' '.join(notes)}*"] if notes else []


def result(throw: Throw, outcome: Outcome) -> str:
    """The outcome alone: `9`, `3 successes` or `9, success`."""
    total = number(outcome.total)
    if throw.counts_successes:
        total += " success" if outcome.total == 1 else " successes"
    return total + _verdict(outcome)


def dice_shown(throw: Throw, outcome: Outcome) -> str:
    """The left side of a throw, with what the dice showed in their places: [3, 5] + 2."""
    return _sides(throw, outcome)[0]


def _name(throw: Throw, request: Request, *, titled: bool) -> str:
    """What stands before a throw's dice, unless the headline says the same."""
    if len(request.throws) == 1:
        return escape(throw.text) if titled else ""
    return escape(f"{throw.label}, {throw.text}" if throw.label else throw.text)


def _results(throw: Throw, repeats: Sequence[Outcome]) -> str:
    if len(repeats) == 1:
        return result(throw, repeats[0])
    if throw.comparison:
        return f"{sum(bool(outcome.success) for outcome in repeats)} of {len(repeats)} succeed"
    if len(repeats) > _MOST_IN_HEADLINE:
        return f"{number(sum(outcome.total for outcome in repeats))} in all"
    return ", ".join(number(outcome.total) for outcome in repeats)


def _throw_lines(throw: Throw, repeats: Sequence[Outcome], name: str) -> list[str]:
    lines = [_working(throw, outcome) for outcome in repeats]
    if len(lines) == 1:
        return [f"{name}: {lines[0]}"] if name else lines
    total = [] if throw.comparison else [f"In all: **{number(sum(o.total for o in repeats))}**"]
    numbered = [f"{place}. {line}" for place, line in enumerate(lines, 1)]
    return [*([f"{name}:"] if name else []), *numbered, *total]


def _working(throw: Throw, outcome: Outcome) -> str:
    left, right = _sides(throw, outcome)
    line = f"{left} = **{number(outcome.total)}**"
    if throw.comparison is None or outcome.target is None:
        return line
    if not isinstance(throw.comparison.target, Number):
        right += f" = **{number(outcome.target)}**"
    relation = SIGNS.get(throw.comparison.relation, throw.comparison.relation)
    return f"{line}, needing {relation} {right}{_verdict(outcome)}"


def _verdict(outcome: Outcome) -> str:
    return {None: "", True: ", success", False: ", failure"}[outcome.success]


def _sides(throw: Throw, outcome: Outcome) -> tuple[str, str]:
    pools = iter(outcome.pools)

    def shown(pool: Pool) -> str:
        count = "" if isinstance(pool.count, Number) else f"{written(pool.count, shown)} dice "
        return count + _pool(pool, next(pools))

    left = written(throw.expression, shown)
    return left, written(throw.comparison.target, shown) if throw.comparison else ""


def _pool(pool: Pool, dice: Sequence[Die]) -> str:
    if len(dice) > MOST_LISTED:
        shown = f"[{_tally(pool, dice)}]"
    elif dice and all(die.entered for die in dice):
        shown = f"[{', '.join([_die(pool, die) for die in dice])}]{ENTERED}"
    else:
        shown = f"[{', '.join([_die(pool, die) + ENTERED * die.entered for die in dice])}]"
    if pool.bonus:
        return f"({shown} {'+' if pool.bonus > 0 else '−'} {abs(pool.bonus):,} each)"
    return shown


def _die(pool: Pool, die: Die) -> str:
    face = "!+".join(map(_face, die.merged)) or _face(die.value) + "!" * die.exploded
    face = f"~~{face}~~" if die.dropped else _scored(pool, die.value, face)
    return "".join([f"~~{_face(earlier)}~~→" for earlier in die.rerolled]) + face


def _face(value: int) -> str:
    return str(value).replace("-", "−")


def _scored(pool: Pool, value: int, text: str) -> str:
    """Where dice are counted, a success is bold and a failure has a cross."""
    score = pool.score(value) if pool.successes else 0
    return f"**{text}**" if score > 0 else f"{text}✗" if score < 0 else text


def _tally(pool: Pool, dice: Sequence[Die]) -> str:
    kept = _by_face([die.value for die in dice if not die.dropped])
    tallies = [", ".join(_scored(pool, value, text) for value, text in kept.items())]
    dropped = [die.value for die in dice if die.dropped]
    rerolled = [earlier for die in dice for earlier in die.rerolled]
    for fate, values in (("dropped", dropped), ("rerolled", rerolled)):
        if values:
            tallies.append(f"{fate} ~~{', '.join(_by_face(values).values())}~~")
    if exploded := sum([die.exploded for die in dice]):
        tallies.append(f"{counted(exploded, 'die', 'dice')} exploded")
    if entered := sum([die.entered for die in dice]):
        tallies.append(f"{entered:,} entered{ENTERED}")
    return "; ".join(tallies)


def _by_face(values: Sequence[int]) -> dict[int, str]:
    return {value: f"{_face(value)}s: {n}" for value, n in sorted(Counter(values).items())}
