"""What the battles show: the level of each measure, and how the house rules change it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from bot.playtest.battles import Fought
from bot.playtest.margins import Estimate, change_in_mean, change_in_share, mean, share
from rules.teams.sides import USUAL_SIDES

DRAW = "draw"


class Finding(NamedTuple):
    total: float  # over all the battles
    level: Estimate  # for one battle


class Measure(NamedTuple):
    found: Finding
    built_in: Finding | None = None
    change: Estimate | None = None  # from that to `found`


class Findings(NamedTuple):
    battles: int
    wins: Mapping[str, Measure]  # by side, and the draws
    turns: Measure
    taken: Mapping[str, Measure]  # by side
    dealt: Mapping[str, Measure]  # by round or weapon, the most first
    differing: int | None  # how many battles the house rules changed


def findings(fought: Sequence[Fought], built_in: Sequence[Fought] = ()) -> Findings:
    """`built_in` has the same battles in the same order, fought without the house rules."""

    def wins(side: str) -> Measure:
        after, before = ([(f.winner or DRAW) == side for f in each] for each in (fought, built_in))
        if not built_in:
            return Measure(_share(after))
        return Measure(_share(after), _share(before), change_in_share(before, after))

    def amount(of: Callable[[Fought], float]) -> Measure:
        after, before = list(map(of, fought)), list(map(of, built_in))
        if not built_in:
            return Measure(_mean(after))
        return Measure(_mean(after), _mean(before), change_in_mean(before, after))

    def taken(side: str) -> Measure:
        return amount(lambda each: each.taken[side])

    def dealt(cause: str) -> Measure:
        return amount(lambda each: each.dealt.get(cause, 0))

    causes = {cause: dealt(cause) for cause in {c for f in (*fought, *built_in) for c in f.dealt}}
    ranked = sorted(causes, key=lambda cause: (-_most(causes[cause]), cause))
    return Findings(
        len(fought),
        {side: wins(side) for side in (*USUAL_SIDES, DRAW)},
        amount(lambda each: each.turns),
        {side: taken(side) for side in USUAL_SIDES},
        {cause: causes[cause] for cause in ranked},
        sum(new != old for new, old in zip(fought, built_in, strict=True)) if built_in else None,
    )


def _share(outcomes: Sequence[bool]) -> Finding:
    return Finding(sum(outcomes), share(sum(outcomes), len(outcomes)))


def _mean(values: Sequence[float]) -> Finding:
    return Finding(sum(values), mean(values))


def _most(measure: Measure) -> float:
    return max(measure.found.total, measure.built_in.total if measure.built_in else 0)
