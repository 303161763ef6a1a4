"""Every way in which a squad could fire at one target, with the kills that each would make."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from rules.game import Game
from rules.refusal import Refusal
from rules.warstrike.ruleset.terms import Effect, Firing
from rules.warstrike.shooting.action import check_effects, prepare
from rules.warstrike.shooting.breaches import breaches_of
from rules.warstrike.shooting.odds import ShootingOdds, compare, mean_kills, shooting_odds
from rules.warstrike.shooting.orders import Engagement, Firers, ShootingOrder
from rules.warstrike.shooting.ranges import visibility
from rules.warstrike.shooting.split_fire import MAX_VOLLEYS, held_orders, plan_action
from rules.warstrike.shooting.volleys import Volley
from rules.warstrike.state.squads import Squad
from rules.warstrike.tactics.allowance import firings


class WayToFire(NamedTuple):
    order: ShootingOrder
    odds: ShootingOdds  # of this volley alone, where the squad holds others


def ways_to_fire(game: Game, engagement: Engagement, only: Firing | None = None) -> list[WayToFire]:
    """With every model that is free to fire. The best first."""
    ways = [
        way
        for firing in firings(game, engagement.squad)
        if only in (None, firing)
        for firers in _armaments(engagement)
        for way in _ways(game, engagement.with_order(firing=firing, firers=(firers,)))
    ]
    return _best_first(ways)


def _shares(engagement: Engagement) -> list[Firers]:
    """The parts of a squad that could fire a volley of their own: by weapon, and by number."""
    squad = engagement.squad
    return [
        Firers(count=count, weapon=engagement.ruleset.weapon(name))
        for name, carriers in squad.carried.items()
        for count in sorted({carriers, carriers // 2, min(2, carriers), 1}, reverse=True)
        if 0 < count < len(squad.models)
    ]


def ways_to_split(
    game: Game, engagement: Engagement, firing: Firing, shares: Sequence[Firers] = ()
) -> list[WayToFire]:
    """Volleys that a part of the squad could hold. Rapid Fire is left to the action's last."""
    if len(held_orders(game, engagement.squad)) + 1 >= MAX_VOLLEYS:
        return []
    ways = [
        way
        for firers in shares or _shares(engagement)
        for way in _ways(game, engagement.with_order(firing=firing, firers=(firers,)))
        if not way.order.rapid_fire
    ]
    return _best_first(ways)


def rough_mean(engagement: Engagement, firing: Firing) -> float | None:
    """The kills of a plain volley, which are quick to work out. None if the squad cannot fire."""
    volley = plain_volley(engagement, firing)
    return mean_kills([g.pool for g in volley.groups], engagement.visible) if volley else None


def plain_volley(engagement: Engagement, firing: Firing) -> Volley | None:
    """With the first of its weapons that can fire, and a careful look if it takes one."""
    for firers in _armaments(engagement):
        for looking in _looks(engagement.with_order(firing=firing, firers=(firers,))):
            with suppress(Refusal):
                (volley,) = prepare([looking])
                if not any(breaches_of(looking, volley.groups)):
                    return volley
    return None


def _best_first(ways: list[WayToFire]) -> list[WayToFire]:
    return sorted(ways, key=lambda way: -round(way.odds.mean, 9))


def _armaments(engagement: Engagement) -> list[Firers]:
    """Each model's own gun, or else one of the second weapons, such as pistols or grenades."""
    seconds = dict.fromkeys(name for model in engagement.squad.models for name in model[1:])
    return [Firers(), *(Firers(weapon=engagement.ruleset.weapon(name)) for name in seconds)]


def _looks(engagement: Engagement) -> Iterator[Engagement]:
    """A careful look costs shots, so it is for a target that cannot be spotted without one."""
    yield engagement
    if engagement.ruleset.visibility[visibility(engagement)[0]].needs_spotting:
        yield engagement.with_order(careful_look=True)


def _ways(game: Game, engagement: Engagement) -> list[WayToFire]:
    for looking in _looks(engagement):
        with suppress(Refusal):
            compared = compare(_free_models_only(game, looking))
            ways = (_if_legal(game, odds, looking.order.firers) for odds in compared)
            return list(filter(None, ways))
    return []


def _free_models_only(game: Game, engagement: Engagement) -> Engagement:
    if not held_orders(game, engagement.squad):
        return engagement
    groups = _plan(game, engagement)[-1].groups
    free = tuple(Firers(count=group.models, weapon=group.weapon) for group in groups)
    return engagement.with_order(firers=free)


def _if_legal(game: Game, odds: ShootingOdds, firers: tuple[Firers, ...]) -> WayToFire | None:
    try:
        if any(Effect.SUSTAINED_FIRE in group.weapon.effects for group in odds.volley.groups):
            # The target model is under the template for sure, and any other needs approval.
            odds = shooting_odds(odds.engagement.with_order(template=1))
        ordered = odds.engagement.with_order(firers=firers)
        volleys = _plan(game, ordered)
        check_effects(volleys)
    except Refusal:
        return None
    return None if any(breaches_of(ordered, volleys[-1].groups)) else WayToFire(ordered.order, odds)


def _plan(game: Game, engagement: Engagement) -> list[Volley]:
    if held := held_orders(game, engagement.squad):
        return plan_action(game, engagement.squad, [*held, engagement.order])
    return prepare([engagement])  # which looks along no line of sight again


def can_fire_held(game: Game, squad: Squad) -> bool:
    """Not if it holds nothing, or if a target has since fallen or moved out of reach."""
    held = held_orders(game, squad)
    try:
        return bool(held and firings(game, squad) and plan_action(game, squad, held))
    except Refusal:
        return False
