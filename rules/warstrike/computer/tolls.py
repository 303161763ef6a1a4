"""The mean kills and hits of an attack, by the rules' own plan for one model of each kind.

Few cases make up a battle, and they come up in every turn, so each is planned only once.
"""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, Self

from cachetools import LRUCache, cached

from rules.warstrike.assault.strikes import plan_round
from rules.warstrike.ground.sight import Sight
from rules.warstrike.pools import Pool
from rules.warstrike.ruleset.model import Ruleset
from rules.warstrike.ruleset.profiles import Stats, Weapon
from rules.warstrike.ruleset.terms import MAX_INCHES, Action, Effect, Firing, Visibility
from rules.warstrike.shooting.orders import Engagement, ShootingOrder
from rules.warstrike.shooting.ranges import reach
from rules.warstrike.state.links import SquadLink
from rules.warstrike.state.squads import Model, Squad
from rules.warstrike.tactics.ways_to_fire import plain_volley

_WELL_INSIDE = 0.5  # inches short of the end of a band, which leaves room for a diagonal


class Toll(NamedTuple):
    """On a squad that is large enough to take it all."""

    kills: float = 0
    hits: float = 0

    @classmethod
    def of(cls, pools: Iterable[Pool]) -> Self:
        return cls.total(cls(float(p.chance), float(p.hit_chance)).times(p.size) for p in pools)

    @classmethod
    def total(cls, tolls: Iterable["Toll"]) -> Self:
        return cls(*map(math.fsum, zip(*tolls, strict=True)))

    def times(self, factor: float) -> "Toll":
        return Toll(self.kills * factor, self.hits * factor)


class Exposure(NamedTuple):
    """All about a target's place and stance that counts in an attack. Most places share one."""

    band: int  # where the stretch of range that it is in ends
    height: int
    visibility: Visibility
    cover: bool
    running: bool
    gone_to_ground: bool


class _Trooper(NamedTuple):
    """It has no names, so that nothing that a player typed outlasts their game."""

    figures: str  # of the rules that it fights by
    stats: Stats
    stabilized: bool
    weapons: tuple[Weapon, ...]

    @property
    def has_rapid_fire(self) -> bool:
        return any(Effect.RAPID_FIRE in weapon.effects for weapon in self.weapons)


class Arms:
    """What a squad attacks with, once it has no markers."""

    def __init__(self, ruleset: Ruleset, squad: Squad) -> None:
        self._ruleset, self._squad = ruleset, squad
        self._figures = ruleset.model_dump_json(exclude={"profiles", "weapons", "house_weapons"})
        self._troopers = [(self._trooper(m), count) for m, count in Counter(squad.models).items()]
        reaches = (reach(squad, ruleset.weapon(name)) for name in squad.carried)
        awareness = squad.stats.aw
        self._bands = sorted({*reaches, awareness, awareness * ruleset.awareness_factor})

    def exposure(self, target: Squad, sight: Sight) -> Exposure:
        level, levels = self._ruleset.level_height, self._ruleset.visibility
        distance = math.hypot(sight.range, max(0, sight.height))
        return Exposure(
            next((end for end in self._bands if distance <= end), MAX_INCHES + 1),
            level * ((sight.height >= level) - (sight.height <= -level)),
            max(target.visibility, sight.visibility, key=lambda each: levels[each].evasion),
            target.cover or bool(sight.cover),
            target.action is Action.AT_THE_DOUBLE,
            target.gone_to_ground,
        )

    def toll(
        self, target: Squad, exposure: Exposure, firing: Firing, *, rapid: bool = False
    ) -> Toll:
        tolls = []
        for trooper, count in self._troopers:
            doubles = rapid and trooper.has_rapid_fire and firing.action is not None
            each = _toll(self._ruleset, trooper, target.stats, exposure, firing, doubles)
            tolls.append(each.times(count))
        return Toll.total(tolls)

    def _trooper(self, model: Model) -> _Trooper:
        weapons = tuple(
            self._ruleset.weapon(name).model_copy(update={"name": str(place)})
            for place, name in enumerate(model)
        )
        return _Trooper(self._figures, self._squad.stats, self._squad.stabilized, weapons)


@cached(LRUCache(16_384), key=lambda _, *case: case)
def _toll(
    ruleset: Ruleset,
    trooper: _Trooper,
    stats: Stats,
    exposure: Exposure,
    firing: Firing,
    rapid: bool,
) -> Toll:
    weapons = {weapon.name: weapon for weapon in trooper.weapons}
    squad = Squad(name="", profile="", stats=trooper.stats, models=[tuple(weapons)])
    target = squad.model_copy(
        update={"stats": stats, "action": Action.AT_THE_DOUBLE if exposure.running else None}
    )
    order = ShootingOrder(
        target=SquadLink(name=""),
        range=max(0, exposure.band - _WELL_INSIDE),
        height=exposure.height,
        firing=firing,
        visibility=exposure.visibility,
        cover=exposure.cover,
        gone_to_ground=exposure.gone_to_ground,
        stabilized=trooper.stabilized,
        rapid_fire=rapid,
    )
    engagement = Engagement(ruleset.model_copy(update={"weapons": weapons}), squad, target, order)
    if firing is Firing.CLOSE_COMBAT:
        shots, strikes = plan_round(engagement, None)
        return Toll.of([*(group.pool for group in shots.groups), strikes])
    volley = plain_volley(engagement, firing)
    return Toll.of(group.pool for group in volley.groups) if volley else Toll()
