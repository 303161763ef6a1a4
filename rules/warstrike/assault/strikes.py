"""One side's strikes and shots in a round of close combat."""

from collections import Counter
from enum import IntEnum, auto
from typing import NamedTuple

from rules.game import Game
from rules.refusal import Refusal
from rules.report import Assumed, Step
from rules.warstrike.pools import (
    AttackTotals,
    ComparativeTest,
    ModifiedStat,
    Pool,
    add_up,
    check_dice,
    roll_pool,
)
from rules.warstrike.ruleset.profiles import Weapon
from rules.warstrike.ruleset.terms import Effect, WeaponType
from rules.warstrike.shooting.action import roll_groups
from rules.warstrike.shooting.orders import Engagement
from rules.warstrike.shooting.volleys import Volley, best_weapon, check_shots
from rules.warstrike.shooting.weapon_groups import aim


class StrikesAimed(Step):
    models: int


class RoundPlan(NamedTuple):
    volley: Volley
    strikes: Pool


def plan_round(engagement: Engagement, contact: int | None) -> RoundPlan:
    """Models in base contact strike and the others shoot. One with a pistol does both."""
    models = engagement.squad.models
    best = {model: best_weapon(engagement, model) for model in set(models)}
    guns = sorted((best[model] for model in models), key=_strike_cost)
    if contact is None:
        contact = sum(_strike_cost(gun) is not _StrikeCost.PREFERS_TO_SHOOT for gun in guns)
    strikers = min(contact, len(models))
    firing = Counter(
        gun
        for place, gun in enumerate(guns)
        if isinstance(gun, Weapon) and (place >= strikers or gun.type is WeaponType.PISTOL)
    )
    volley = Volley(engagement, [aim(engagement, gun, count) for gun, count in firing.items()])
    check_shots(volley.groups)
    strikes = _strikes(engagement, strikers)
    check_dice([*(group.pool for group in volley.groups), strikes])
    return RoundPlan(volley, strikes)


def shoot_and_strike(game: Game, engagement: Engagement, contact: int | None) -> AttackTotals:
    volley, strikes = plan_round(engagement, contact)
    if contact is None:
        game.report.add(Assumed(f"{strikes.size} in base contact"))
    shots = roll_groups(game, volley)
    if not strikes.size:
        return shots
    with game.report.under(StrikesAimed(strikes.size)):
        return add_up([shots, roll_pool(game, strikes, engagement.target.team)])


class _StrikeCost(IntEnum):
    """What a model gives up by striking. Those that lose least go into base contact first."""

    NOTHING = auto()
    ONE_SHOT = auto()
    PREFERS_TO_SHOOT = auto()


def _strike_cost(gun: Weapon | Refusal) -> _StrikeCost:
    if isinstance(gun, Refusal) or gun.type is WeaponType.PISTOL:
        return _StrikeCost.NOTHING
    return _StrikeCost.PREFERS_TO_SHOOT if Effect.ASSAULT in gun.effects else _StrikeCost.ONE_SHOT


def _strikes(engagement: Engagement, models: int) -> Pool:
    own, enemy = engagement.squad.stats, engagement.target.stats
    even_match, strength = engagement.ruleset.even_match, ModifiedStat("Str", own.st)
    return Pool(
        size=models,
        hit=ComparativeTest(ModifiedStat("WS", own.ws), ModifiedStat("WS", enemy.ws), even_match),
        save=ComparativeTest(ModifiedStat("Ar", enemy.ar), strength, even_match),
        toughness=ModifiedStat("To", enemy.to),
        firepower=strength,
    )
