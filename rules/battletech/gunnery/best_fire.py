"""A sensible volley: what is worth its heat, at the target where it would do the most."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice

from rules.battletech.gunnery.odds import coolest, volley_odds
from rules.battletech.gunnery.orders import FireOrder, Pick
from rules.battletech.gunnery.planning import plan
from rules.battletech.ruleset.attacks import Effect
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.arcs import Twist, can_twist
from rules.battletech.targeting.line_of_fire import sees
from rules.battletech.units import Unit
from rules.refusal import Refusal

_MOST_WEIGHED = 4  # of the nearest targets in sight
_WORTH_A_ROUND = Fraction(1, 6)  # the least chance on which ammunition is spent


def best_fire(battle: Battle, unit: Unit, enemies: Iterable[Unit]) -> FireOrder | None:
    if (here := unit.hex) is None:
        return None
    nearest = sorted(
        ((here.distance(e.hex), e.id, e) for e in enemies if e.hex), key=lambda n: n[:2]
    )
    targets = islice((e for _, _, e in nearest if sees(battle, unit, e)), _MOST_WEIGHED)
    weighed = (found for target in targets for found in _volleys(battle, unit, target))
    return max(weighed, key=lambda found: found[0], default=(0, None))[1]


def _volleys(battle: Battle, unit: Unit, target: Unit) -> Iterator[tuple[Fraction, FireOrder]]:
    """Each with its average damage. The one without a twist is first, and so wins a tie."""
    for twist in (None, Twist.LEFT, Twist.RIGHT) if can_twist(unit) else (None,):
        order = FireOrder(attacker=unit.id, target=target.id, twist=twist)
        with suppress(Refusal):
            found = volley_odds(battle, plan(battle, order))
            found.prospects[:] = [
                each
                for each in found.prospects
                if each.shot.effect is Effect.DAMAGE
                and (each.chance >= _WORTH_A_ROUND or not each.shot.bins)
            ]
            cool = coolest(battle, found)
            chosen = [each for each in found.prospects if any(each.shot is s for s in cool)]
            counts = Counter(each.shot.weapon.key for each in chosen)
            picks = tuple(Pick(weapon=weapon, count=count) for weapon, count in counts.items())
            if mean := sum((each.damage.mean for each in chosen), Fraction()):
                yield mean, order.model_copy(update={"weapons": picks})
