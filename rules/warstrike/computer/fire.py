"""Whom a squad shoots at, with what, and whether it pays for Rapid Fire."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rules.frozen import immutable
from rules.game import Game
from rules.refusal import Refusal
from rules.warstrike.computer.estimates import NEAREST, Estimates
from rules.warstrike.computer.orders import Hold, Order, Shoot
from rules.warstrike.computer.tolls import Toll
from rules.warstrike.morale.leadership import best_officer
from rules.warstrike.ruleset.terms import Firing, WeaponType
from rules.warstrike.shooting.odds import ShootingOdds
from rules.warstrike.shooting.orders import Engagement, Firers
from rules.warstrike.shooting.split_fire import held_orders
from rules.warstrike.shooting.weapon_groups import WeaponGroup, aim
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import sight_between
from rules.warstrike.tactics.allowance import enemies
from rules.warstrike.tactics.targets import Target
from rules.warstrike.tactics.ways_to_fire import WayToFire, ways_to_fire, ways_to_split

_MOST_TARGETS = 3
_GATHERED = 1.1  # for a target that another squad has fired at in this turn
_WORTH_A_SPLIT = 1.3  # how much better a weapon must do at a target of its own


@immutable
class Gunnery:
    game: Game
    estimates: Estimates
    squad: Squad

    def choose(self, targets: Sequence[Target], firing: Firing) -> Order | None:
        """It throws grenades only where it stands still, since throwers may not move."""
        squad, officer = self.squad, best_officer(self.game, self.squad)
        likeliest = sorted(targets, key=self._promise, reverse=True)[:_MOST_TARGETS]
        engagements = [target.engagement.with_order(officer=officer) for target in likeliest]
        ways = [
            way
            for engagement in engagements
            for way in ways_to_fire(self.game, engagement, firing)
            if not (firing.on_the_move and _throws(way.odds))
        ]
        best = max(ways, key=self._worth, default=None)
        if best is None or self._worth(best) <= 0:
            return None
        if split := max(self._splits(best.odds, engagements), key=self._worth, default=None):
            return Hold(squad.name, split.order)
        return Shoot(squad.name, best.order)

    def _promise(self, target: Target) -> float:
        return target.mean * self.estimates.model_worth(target.engagement.target)

    def _worth(self, way: WayToFire) -> float:
        odds, target = way.odds, way.odds.engagement.target
        hits = Toll.of(group.pool for group in odds.volley.groups).hits * odds.fires
        harm = self.estimates.harm(target, Toll(odds.mean, hits))
        return harm * (_GATHERED if target.shot_at else 1) - self._price(odds)

    def _price(self, odds: ShootingOdds) -> float:
        """Of Rapid Fire's marker, which a squad that nobody can shoot at loses before its test."""
        if not any(group.rate.rapid for group in odds.volley.groups):
            return 0
        rallied = odds.volley.engagement.squad
        if not (rallied.markers or self._is_in_danger()):
            return 0
        markers = odds.engagement.ruleset.rapid_fire_markers
        return odds.fires * self.estimates.cost_of_markers(rallied, markers)

    def _is_in_danger(self) -> bool:
        for enemy in enemies(self.game, self.squad)[:NEAREST]:
            sight = sight_between(self.game, enemy, self.squad)
            if sight is None or self.estimates.threat(enemy, self.squad, sight):
                return True
        return False

    def _splits(self, whole: ShootingOdds, others: Sequence[Engagement]) -> Iterator[WayToFire]:
        """Volleys for special weapons that have a better target. Only Open Fire needs no test."""
        main, groups = whole.engagement, whole.volley.groups
        if main.order.firing is not Firing.OPEN_FIRE or held_orders(self.game, self.squad):
            return
        for group in sorted(groups, key=lambda group: group.models)[:-1]:
            to_beat = _WORTH_A_SPLIT * self._share(main, group)
            share = Firers(count=group.models, weapon=group.weapon)
            for other in others:
                if other.target is not main.target and self._share(other, group) > to_beat:
                    yield from ways_to_split(self.game, other, Firing.OPEN_FIRE, [share])

    def _share(self, engagement: Engagement, group: WeaponGroup) -> float:
        with suppress(Refusal):
            pool = aim(engagement, group.weapon, group.models).pool
            return self.estimates.harm(engagement.target, Toll.of([pool]))
        return 0


def _throws(odds: ShootingOdds) -> bool:
    return any(group.weapon.type is WeaponType.THROWN for group in odds.volley.groups)
