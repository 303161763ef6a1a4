"""A sensible volley: what is worth its heat, at the target where it would do the most."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from rules.battletech.gunnery.odds import ShotOdds, VolleyOdds, coolest, volley_odds
from rules.battletech.gunnery.orders import FireOrder, Pick
from rules.battletech.gunnery.planning import Volley, plan
from rules.battletech.ruleset.attacks import Effect
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.arcs import twists_toward
from rules.battletech.targeting.line_of_fire import sees
from rules.battletech.units import Infantry, Unit
from rules.refusal import Refusal
from rules.seats import same_team

_MOST_WEIGHED = 4  # of the nearest targets in sight
_DANGER_CLOSE = 2  # hexes from the aim of an artillery cannon
_WORTH_A_ROUND = Fraction(1, 6)  # the least chance on which ammunition is spent


class Weighed(NamedTuple):
    """All that a unit can fire at one target, with the twist that suits it."""

    odds: VolleyOdds
    worthwhile: list[ShotOdds]

    @property
    def order(self) -> FireOrder:
        return self.odds.volley.situation.order

    @property
    def mean(self) -> Fraction:
        """No more counts than a platoon has troopers, so that a lone pilot draws little fire."""
        mean = sum((each.damage.mean for each in self.worthwhile), Fraction())
        target = self.odds.volley.situation.target
        return min(mean, Fraction(target.troopers)) if isinstance(target, Infantry) else mean

    def firing(self, shots: Sequence[ShotOdds]) -> FireOrder:
        """The order for those of its weapons alone."""
        counts = Counter(each.shot.weapon.key for each in shots for _ in range(each.shot.mounts))
        picks = tuple(Pick(weapon=weapon, count=count) for weapon, count in counts.items())
        return self.order.model_copy(update={"weapons": picks})


def best_fire(battle: Battle, unit: Unit, nearest_first: Iterable[Unit]) -> Weighed | None:
    """Only at a range that the map gives."""
    in_sight = (e for e in nearest_first if unit.hex and e.hex and sees(battle, unit, e))
    orders = (FireOrder(attacker=unit.id, target=e.id) for e in islice(in_sight, _MOST_WEIGHED))
    found = (weigh(battle, unit, order) for order in orders)
    return max((each for each in found if each and each.mean), key=lambda e: e.mean, default=None)


def weigh(battle: Battle, unit: Unit, order: FireOrder) -> Weighed | None:
    """None if nothing can fire."""
    twists = twists_toward(unit, order.attacked(battle).hex)
    volleys = (_planned(battle, order.model_copy(update={"twist": twist})) for twist in twists)
    found = (_weighed(battle, volley) for volley in volleys if volley)
    return max(found, key=lambda each: (each.mean, each.odds.mean), default=None)


def _planned(battle: Battle, order: FireOrder) -> Volley | None:
    try:
        return plan(battle, order)
    except Refusal:
        return None


def _is_wanted(battle: Battle, volley: Volley, odds: ShotOdds) -> bool:
    """Damage, with no blast near a friend. A shock alone costs its firer too much to be advised."""
    situation, shot = volley.situation, odds.shot
    if shot.effect is not Effect.BLAST:
        return shot.effect is Effect.DAMAGE and (odds.damage.mean > 0 or not shot.family.shock)
    aim, team = situation.hex, situation.attacker.team if situation.attacker else None
    friends = (unit for unit in battle.survivors() if same_team(unit.team, team))
    others = (unit.hex for unit in friends if unit.id != situation.order.target)
    return not any(aim and hex_ and hex_.distance(aim) <= _DANGER_CLOSE for hex_ in others)


def _weighed(battle: Battle, volley: Volley) -> Weighed:
    odds = volley_odds(battle, volley)
    useful = [
        each
        for each in odds.prospects
        if _is_wanted(battle, volley, each)
        and (each.chance >= _WORTH_A_ROUND or not each.shot.bins)
    ]
    cool = coolest(battle, VolleyOdds(volley, useful, odds.heat))
    return Weighed(odds, [each for each in useful if any(each.shot is shot for shot in cool)])
