"""What a volley would do, reckoned from the same shots that would be rolled."""

import math
import operator
from collections.abc import Iterable
from fractions import Fraction
from functools import reduce

from rules.battletech.damage.by_kind.troops import armor_divisor, exposure, toll
from rules.battletech.damage.heat import heat_to_come
from rules.battletech.damage.hits import leg_share
from rules.battletech.design.locations import LEGS
from rules.battletech.gunnery.cannon import blast_odds
from rules.battletech.gunnery.firing import plasma_dice, side_struck, with_plasma
from rules.battletech.gunnery.interception import ready_systems
from rules.battletech.gunnery.planning import Volley
from rules.battletech.gunnery.salvo import Salvo
from rules.battletech.gunnery.shots import Shot
from rules.battletech.gunnery.situation import Situation
from rules.battletech.gunnery.walls import shielding
from rules.battletech.ruleset import cluster
from rules.battletech.ruleset.attacks import Effect
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import riders_of, swarmers_of
from rules.battletech.units import Unit
from rules.dice.distribution import Budget, Distribution
from rules.frozen import immutable
from rules.report import Assumed

_NOTHING = Distribution.even([0])
_DIE = Distribution.even(range(1, 7))
_TWO_DICE = _DIE.summed(2, Budget())


@immutable
class ShotOdds:
    shot: Shot
    chance: Fraction
    damage: Distribution  # a miss included


@immutable
class VolleyOdds:
    volley: Volley
    prospects: list[ShotOdds]
    heat: int | None  # at the end of the turn, if every weapon fires

    @property
    def chance(self) -> Fraction:
        """Of at least one hit."""
        return 1 - math.prod((1 - each.chance for each in self.prospects), start=Fraction(1))

    @property
    def mean(self) -> Fraction:
        return sum((each.damage.mean for each in self.prospects), Fraction())

    def damage(self) -> Distribution:
        return _total(each.damage for each in self.prospects)


def volley_odds(battle: Battle, volley: Volley) -> VolleyOdds:
    situation = volley.situation
    if ready_systems(battle, situation) and any(shot.family.missile for shot in volley.shots):
        battle.report.add(Assumed("no missile is shot down by the target's anti-missile system"))
    if isinstance(target := situation.target, Unit) and (
        riders_of(battle, target) or swarmers_of(battle, target)
    ):
        battle.report.add(Assumed("damage to the troops on the target counts as damage to it"))
    heat = heat_to_come(battle, situation.attacker) if situation.attacker else None
    return VolleyOdds(volley, [_prospect(battle, situation, shot) for shot in volley.shots], heat)


def coolest(battle: Battle, found: VolleyOdds) -> list[Shot]:
    """The shots that do most for their heat, and leave the attacker short of any heat penalty."""
    attacker = found.volley.situation.order.attacking(battle)
    limit = min([*battle.rules.heat.mp.root, *battle.rules.heat.to_hit.root])
    chosen: list[Shot] = []
    for each in sorted(found.prospects, key=lambda p: p.shot.heat / (p.damage.mean or 1e-9)):
        heat = sum(shot.heat for shot in (*chosen, each.shot))
        if (
            not heat
            or attacker is None
            or (heat_to_come(battle, attacker, heat, thrifty=True) or 0) < limit
        ):
            chosen.append(each.shot)
    return [shot for shot in found.volley.shots if any(shot is each for each in chosen)]


def _prospect(battle: Battle, situation: Situation, shot: Shot) -> ShotOdds:
    chance = shot.needed.chance
    if shot.effect is Effect.BLAST:
        return ShotOdds(shot, chance, blast_odds(battle, situation, shot, _TWO_DICE))
    hit = _damage(battle, situation, shot) if shot.effect is Effect.DAMAGE else _NOTHING
    misses = chance.denominator - chance.numerator
    damage = Distribution.mixture([(hit, chance.numerator), (_NOTHING, misses)])
    return ShotOdds(shot, chance, damage)


def _damage(battle: Battle, situation: Situation, shot: Shot) -> Distribution:
    target, salvo = situation.target, shot.salvo
    lost, walls = _lost_to_cover(battle, situation, shot), shielding(battle, situation)
    plasma = _total([_DIE] * plasma_dice(battle, target, shot))

    def points(landed: int, further: int) -> Distribution:
        hits, burst = salvo.hits(landed), _total([_DIE] * (salvo.dice * landed))
        return Distribution.mixture(
            (
                _points(
                    with_plasma(battle, [*hits, salvo.burst(int(rolled))], further),
                    salvo,
                    lost,
                    walls,
                ),
                weight,
            )
            for rolled, weight in burst.weights.items()
        )

    dealt = Distribution.mixture(
        (points(int(landed), int(further)), ways * more_ways)
        for landed, ways in _landed(battle, salvo).weights.items()
        for further, more_ways in plasma.weights.items()
    )
    factor = exposure(battle, target, situation.hex) if target else 1
    divisor = armor_divisor(battle, target)
    return dealt.map(lambda n: toll(int(n), factor, divisor))


def _points(hits: list[int], salvo: Salvo, lost: Fraction, walls: int) -> Distribution:
    """`lost` is the chance of each hit to do nothing, and `walls` what a building takes off it."""
    through = [max(0, points - walls) for points in hits]
    if not lost:
        return Distribution.even([sum(through)])
    kept = lost.denominator - lost.numerator
    return _total(
        Distribution.mixture([(Distribution.even([points]), kept), (_NOTHING, lost.numerator)])
        for points in ([sum(through)] if salvo.together else through)
    )


def _lost_to_cover(battle: Battle, situation: Situation, shot: Shot) -> Fraction:
    if not (shot.legs_covered and situation.target):
        return Fraction()
    legs = leg_share(battle, situation.target, side_struck(battle, situation), situation.table)
    if shot.aim is None:
        return legs
    sure = shot.aim.sure
    aim = _total([_DIE] * battle.rules.gunnery.aim_dice)
    held = aim.chance(lambda roll: sure or roll in battle.rules.gunnery.aimed_hits)
    return held * (shot.aim.location in LEGS) + (1 - held) * legs


def _landed(battle: Battle, salvo: Salvo) -> Distribution:
    bonus = salvo.bonus

    def column(size: int) -> Distribution:
        if bonus is None or size == 1:
            return Distribution.even([size])
        return _TWO_DICE.map(lambda roll: cluster.landing(battle.rules, size, int(roll) + bonus))

    return _total(map(column, cluster.columns(battle.rules, salvo.size)))


def _total(parts: Iterable[Distribution]) -> Distribution:
    return reduce(lambda a, b: a.combine(b, operator.add, Budget()), parts, _NOTHING)
