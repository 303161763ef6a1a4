"""What a player declares for one volley."""

import math
from dataclasses import replace
from typing import Any, Self

from rules.frozen import Frozen, immutable
from rules.game import Game
from rules.refusal import Refusal
from rules.warstrike.ground.geometry import settled
from rules.warstrike.ground.sight import Sight
from rules.warstrike.ruleset.model import Ruleset
from rules.warstrike.ruleset.profiles import Weapon
from rules.warstrike.ruleset.statlines import is_weapon_profile, parse_weapon
from rules.warstrike.ruleset.terms import Firing, Hostage, Visibility
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.links import SquadLink
from rules.warstrike.state.loadouts import parse_loadout
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import sight_between

UNNAMED_WEAPON = "Custom weapon"


class Firers(Frozen):
    """Models that fire one weapon. No count means all who can, and no weapon means their own."""

    count: int | None = None
    weapon: Weapon | None = None


class ShootingOrder(Frozen):
    """Whatever is left as None is read from the squads and the tabletop."""

    target: SquadLink
    range: float | None = None  # horizontally
    height: float | None = None  # of the target, above the shooter
    firers: tuple[Firers, ...] = (Firers(),)
    firing: Firing = Firing.OPEN_FIRE
    visibility: Visibility | None = None
    cover: bool | None = None
    gone_to_ground: bool | None = None
    stabilized: bool | None = None
    rapid_fire: bool = False
    overload: bool = False
    careful_look: bool = False
    template: int | None = None
    visible: int | None = None
    hostage: Hostage | None = None
    leader_sees: bool = True
    officer: int | None = None  # the Ld of one who is close enough to lend it
    modifier: int = 0
    to_hit: int | None = None


@immutable
class Engagement:
    """All that decides the numbers of one volley."""

    ruleset: Ruleset
    squad: Squad
    target: Squad
    order: ShootingOrder
    sight: Sight | None = None  # with both squads on the tabletop

    @classmethod
    def of(cls, game: Game, squad: Squad, target: Squad, order: ShootingOrder) -> Self:
        return cls(ruleset_of(game), squad, target, order, sight_between(game, squad, target))

    def with_order(self, **changes: Any) -> Self:
        return replace(self, order=self.order.model_copy(update=changes))

    @property
    def range(self) -> float:
        if self.order.range is not None:
            return self.order.range
        if self.sight:
            return self.sight.range
        absent = self.target if self.squad.position else self.squad
        raise Refusal(
            f"This command needs range: (inches to the target), as {absent.name} is not on a "
            "tabletop",
            "" if absent.paper else "give it, or place both squads with /squad edit at",
        )

    @property
    def height(self) -> float:
        if self.order.height is not None:
            return self.order.height
        return self.sight.height if self.sight else 0

    @property
    def concealment(self) -> Visibility:
        """Before height and speed count. The target has the better of terrain and roster."""
        levels = [self.target.visibility]
        if self.sight and self.sight.screen:
            levels.append(self.sight.visibility)
        best = max(levels, key=lambda level: self.ruleset.visibility[level].evasion)
        return self.order.visibility or best

    @property
    def stabilized(self) -> bool:
        return _either(self.order.stabilized, self.squad.stabilized)

    @property
    def cover(self) -> bool:
        return _either(self.order.cover, self.target.cover or bool(self.sight and self.sight.cover))

    @property
    def cover_name(self) -> str:
        shelter = self.sight and self.sight.cover
        return f"hard cover ({shelter.name})" if shelter else "hard cover"

    @property
    def gone_to_ground(self) -> bool:
        return _either(self.order.gone_to_ground, self.target.gone_to_ground)

    @property
    def visible(self) -> int:
        """No more models can die than can be seen."""
        standing = len(self.target.models)
        return min(self.order.visible or standing, standing)

    @property
    def separation(self) -> float:
        """How far apart the squads are for close combat. On the tabletop, height counts."""
        return settled(math.hypot(self.range, self.height)) if self.sight else self.range

    @property
    def is_beyond_close_combat(self) -> bool:
        """Whether it is defensive fire or close combat, and too far off for either."""
        return not self.order.firing.action and self.separation > self.ruleset.close_combat_range

    @property
    def target_is_higher(self) -> bool:
        return self.height >= self.ruleset.level_height

    @property
    def target_is_lower(self) -> bool:
        return self.height <= -self.ruleset.level_height


def _either(declared: bool | None, stored: bool) -> bool:
    return stored if declared is None else declared


def parse_firers(weapon: str | None, models: int | None, ruleset: Ruleset) -> tuple[Firers, ...]:
    """Read `weapon`, which is a name, a list of names with counts, or a profile."""
    if weapon is None:
        return (Firers(count=models),)
    try:
        loadout = parse_loadout(weapon, ruleset.weapons)
    except Refusal:
        if not is_weapon_profile(weapon):
            raise
        return (Firers(count=models, weapon=parse_weapon(UNNAMED_WEAPON, weapon)),)
    if models is not None and (len(loadout) > 1 or loadout[0][0] not in (None, models)):
        raise Refusal("weapon already says who fires", "put the counts there and leave out models")
    return tuple(Firers(count=count or models, weapon=chosen) for count, chosen in loadout)
