"""The exact odds of a volley, from the very pools that would be rolled."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from operator import mul

from rules.frozen import immutable
from rules.refusal import Refusal
from rules.warstrike.morale.activation import activation_odds
from rules.warstrike.morale.leadership import leadership_test
from rules.warstrike.pools import Pool
from rules.warstrike.ruleset.terms import Firing
from rules.warstrike.shooting.action import check_effects, check_order, must_test_to_defend
from rules.warstrike.shooting.orders import Engagement
from rules.warstrike.shooting.ranges import reach
from rules.warstrike.shooting.volleys import Volley, plan

_MOST_RANGES = 60


@immutable
class ShootingOdds:
    engagement: Engagement
    volley: Volley  # as it most likely would be fired
    fires: float  # the chance of passing every leadership test on the way
    kills: Sequence[float]  # the chance of each number, from none up

    @property
    def mean(self) -> float:
        return math.fsum(number * chance for number, chance in enumerate(self.kills))

    def at_least(self, number: int) -> float:
        return min(1.0, math.fsum(self.kills[number:]))

    @property
    def way(self) -> str:
        """The name of this way to fire."""
        rates = [group.rate for group in self.volley.groups]
        used = {
            "Stabilized": any(rate.stabilized for rate in rates),
            "Rapid Fire": any(rate.rapid for rate in rates),
            "Overloaded": any(rate.overloaded for rate in rates),
        }
        return " + ".join(name for name, is_used in used.items() if is_used) or "Normal"


def shooting_odds(engagement: Engagement) -> ShootingOdds:
    """The odds of an order, with the leadership tests that come before it."""
    check_order(engagement)
    (declared,) = plan([engagement])
    branches = [(chance, plan([branch])[0]) for chance, branch in _branches(engagement) if chance]
    shots = sum(group.pool.size for group in declared.groups)
    kills = [0.0] * (min(shots, engagement.visible) + 1)
    fires = sum(chance for chance, _ in branches)
    kills[0] = float(1 - fires)
    for chance, volley in branches:
        pools = tuple((group.pool.size, group.pool.chance) for group in volley.groups)
        for number, share in enumerate(_kill_odds(pools, len(kills) - 1)):
            kills[number] += float(chance) * share
    _, likeliest = max(branches, key=lambda branch: branch[0], default=(0, declared))
    return ShootingOdds(engagement, likeliest, float(fires), kills)


def mean_kills(pools: Sequence[Pool], most: int) -> float:
    """Of pools that are sure to be rolled, at a squad that can lose `most` models."""
    kills = _kill_odds(tuple((pool.size, pool.chance) for pool in pools), most)
    return math.fsum(number * chance for number, chance in enumerate(kills))


@lru_cache(maxsize=256)  # most ranges share their numbers with the next
def _kill_odds(pools: tuple[tuple[int, Fraction], ...], most: int) -> Sequence[float]:
    """The chance of each number of kills, from counts of shots and their chances, up to `most`."""
    exactly = [1.0] + [0.0] * (most - 1)  # the numbers below the cap, which takes all the rest
    for shots, chance in pools:
        kill, miss = float(chance), float(1 - chance)
        binomial = [
            math.comb(shots, n) * kill**n * miss ** (shots - n) for n in range(min(shots + 1, most))
        ]
        exactly = [sum(map(mul, binomial, exactly[total::-1])) for total in range(most)]
    return [*exactly, max(0.0, 1 - math.fsum(exactly))]


def compare(engagement: Engagement) -> list[ShootingOdds]:
    """The odds of the order as given, and then of every other legal way to fire it."""
    asked = shooting_odds(engagement)
    check_effects([asked.volley])
    ways = {asked.way: asked}
    for variant in _variants(engagement):
        if other := _if_legal(variant):
            ways.setdefault(other.way, other)
    return list(ways.values())


def mean_by_range(ways: Sequence[ShootingOdds]) -> tuple[list[int], list[list[float]]]:
    """Ranges out to the longest reach, and for each way to fire its mean kills at each."""
    squad, order = ways[0].engagement.squad, ways[0].engagement.order
    weapons = [group.weapon for way in ways for group in way.volley.groups]
    longest = max(reach(squad, weapon) for weapon in weapons)
    if not order.firing.action:
        longest = min(longest, ways[0].engagement.ruleset.close_combat_range)
    ranges = list(range(0, longest + 1, math.ceil((longest + 1) / _MOST_RANGES)))
    return ranges, [[_mean_at(way.engagement, distance) for distance in ranges] for way in ways]


def _mean_at(engagement: Engagement, distance: int) -> float:
    found = _if_legal(engagement.with_order(range=distance))
    return found.mean if found else 0


def _branches(engagement: Engagement) -> Iterator[tuple[Fraction, Engagement]]:
    """Each state in which the squad may come to fire, with its chance."""
    squad, order = engagement.squad, engagement.order
    tests = must_test_to_defend(engagement) + (not order.leader_sees)
    starts = activation_odds(squad, order.officer) if order.firing.action else {squad.markers: 1}
    for markers, chance in starts.items():
        rallied = squad.model_copy(update={"markers": markers})
        yield chance * leadership_test(rallied).chance ** tests, replace(engagement, squad=rallied)


def _variants(engagement: Engagement) -> Iterator[Engagement]:
    may_choose = engagement.stabilized and engagement.order.firing is Firing.ADVANCE
    steady = (True, False) if may_choose else (engagement.stabilized,)
    for stabilized, overload, rapid_fire in product(steady, (False, True), (False, True)):
        yield engagement.with_order(stabilized=stabilized, overload=overload, rapid_fire=rapid_fire)


def _if_legal(engagement: Engagement) -> ShootingOdds | None:
    try:
        return shooting_odds(engagement)
    except Refusal:
        return None
