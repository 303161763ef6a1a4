"""Rough figures for what one squad would do to another, in points. A model is worth 1 or more."""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import TypeVar, cast

from rules.game import Game
from rules.warstrike.computer.tolls import Arms, Exposure, Toll
from rules.warstrike.ground.sight import Sight
from rules.warstrike.morale.activation import activation_odds, why_cannot_defend
from rules.warstrike.morale.leadership import leadership_test
from rules.warstrike.ruleset.terms import Action, Firing, Visibility
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.squads import Model, Squad
from rules.warstrike.tactics.allowance import enemies

T = TypeVar("T")

NEAREST = 4  # the enemies that a squad is weighed against

IN_THE_OPEN = Sight(range=6, height=0, visibility=Visibility.CLEAR, screen=None, cover=None)
_POINT_BLANK = Exposure(1, 0, Visibility.CLEAR, cover=False, running=False, gone_to_ground=False)
_TURNS_OF_FIRE = 1.5  # that a model's death spares the other side
_AIM_UNDER_A_MARKER = 2 / 3  # the hits that are left, where 4 or more was needed
_SHARE_OF_A_MOVE = 0.9  # that terrain usually leaves
_ARMS_LENGTH = 2  # inches


class Estimates:
    """For one decision, in which squads may move but nobody dies."""

    def __init__(self, game: Game) -> None:
        self._game, self._ruleset = game, ruleset_of(game)
        self._known: dict[Hashable, object] = {}

    # A squad by itself.

    def firepower(self, squad: Squad) -> float:
        """Its kills in a good turn, against the mix of models that it faces."""
        return self._once(
            ("firepower", squad.id), lambda: self._firepower(squad, self._arms(squad))
        )

    def firepower_of(self, squad: Squad, model: Model) -> float:
        alone = squad.model_copy(update={"models": [model]})
        return self._firepower(squad, Arms(self._ruleset, alone))

    def model_worth(self, squad: Squad) -> float:
        return 1 + _TURNS_OF_FIRE * self.firepower(squad) / len(squad.models)

    def vigor(self, squad: Squad, markers: float) -> float:
        """The share of its next action that is left after its test, with so many markers."""
        whole, part = int(markers), markers % 1
        return (1 - part) * self._vigor(squad, whole) + part * self._vigor(squad, whole + 1)

    def cost_of_markers(self, squad: Squad, more: float) -> float:
        before = squad.markers + squad.hits / self._ruleset.hits_per_marker
        lost = self.vigor(squad, before) - self.vigor(squad, before + more)
        return lost * self.firepower(squad)

    def harm(self, target: Squad, toll: Toll) -> float:
        """The dead, and the suppression of the living."""
        kills = min(toll.kills, len(target.models))
        suppression = self.cost_of_markers(target, toll.hits / self._ruleset.hits_per_marker)
        return kills * self.model_worth(target) + suppression * (1 - kills / len(target.models))

    # One squad against another. The first is taken to have no markers.

    def fire(self, squad: Squad, target: Squad, sight: Sight, firing: Firing) -> float:
        """With Rapid Fire, if that is worth its marker."""

        arms = self._arms(squad)
        exposure = arms.exposure(target, sight)

        def weigh() -> float:
            plain, rapid = (arms.toll(target, exposure, firing, rapid=r) for r in (False, True))
            price = self.cost_of_markers(squad, self._ruleset.rapid_fire_markers)
            return max(self.harm(target, plain), self.harm(target, rapid) - price)

        return self._once((firing, squad.id, target.id, target.markers, exposure), weigh)

    def assault(self, squad: Squad, target: Squad, sight: Sight) -> float:
        """Less what it would suffer, so it may be below 0."""

        def weigh() -> float:
            back = _reversed(sight)
            defense = (
                0 if why_cannot_defend(target) else self.fire(target, squad, back, Firing.DEFENSIVE)
            )
            rounds = 2 * self._ruleset.close_combat_rounds
            return self.close_combat(squad, target, (sight, back), rounds) - defense

        return self._once(("assault", self._case(squad, target, sight)), weigh)

    def close_combat(
        self, squad: Squad, enemy: Squad, sights: tuple[Sight, Sight], rounds: int
    ) -> float:
        """For the side whose round it is, where either withdraws once it has no more to gain."""
        sides = squad, enemy
        tolls = self._round(squad, enemy, sights[0]), self._round(enemy, squad, sights[1])
        left = [float(len(side.models)) for side in sides]
        markers = [float(side.markers) for side in sides]
        gains = []
        for number in range(rounds):
            own, other = number % 2, 1 - number % 2
            toll = tolls[own].times(left[own] / len(sides[own].models))
            kills = min(toll.kills, left[other])
            left[other] -= kills
            markers[other] += toll.hits / self._ruleset.hits_per_marker
            breaks = min(1, toll.hits) * (1 - self._nerve(sides[other], int(markers[other])))
            gains.append((self.harm(sides[other], Toll(kills, toll.hits)), 1 - breaks))
        outlook = 0.0
        for gain, goes_on in reversed(gains):
            outlook = gain - goes_on * max(0, outlook)
        return outlook

    def action(self, squad: Squad, target: Squad, sight: Sight, action: Action) -> float:
        """Its fire from where it stands, and an assault too if that is near enough and pays."""
        is_near = math.hypot(sight.range, sight.height) <= self._ruleset.close_combat_range
        assault = max(0, self.assault(squad, target, sight)) if is_near else 0
        return self.fire(squad, target, sight, Firing(action)) + assault

    def threat(self, squad: Squad, target: Squad, sight: Sight) -> float:
        """The best that it could do in a turn, whether it stands or comes straight on."""

        def weigh() -> float:
            best = self.action(squad, target, sight, Action.OPEN_FIRE)
            for pace, times in self._ruleset.moves.items():
                gap = math.ceil(sight.range) - times * squad.stats.mv * _SHARE_OF_A_MOVE
                nearer = replace(sight, range=max(_ARMS_LENGTH, gap))
                best = max(best, self.action(squad, target, nearer, pace))
            return best

        return self._once((math.ceil(sight.range), self._case(squad, target, sight)), weigh)

    def _once(self, key: Hashable, work_out: Callable[[], T]) -> T:
        if key not in self._known:
            self._known[key] = work_out()
        return cast(T, self._known[key])

    def _case(self, squad: Squad, target: Squad, sight: Sight) -> Hashable:
        exposure = self._arms(squad).exposure(target, sight)
        return squad.id, target.id, target.markers, target.action, exposure

    def _arms(self, squad: Squad) -> Arms:
        return self._once(("arms", squad.id), lambda: Arms(self._ruleset, squad))

    def _firepower(self, squad: Squad, arms: Arms) -> float:
        foes = enemies(self._game, squad)[:NEAREST]
        tolls = (arms.toll(foe, _POINT_BLANK, Firing.OPEN_FIRE, rapid=True) for foe in foes)
        kills = sum(toll.kills * len(foe.models) for toll, foe in zip(tolls, foes, strict=True))
        return kills / max(1, sum(len(foe.models) for foe in foes))

    def _round(self, squad: Squad, target: Squad, sight: Sight) -> Toll:
        arms = self._arms(squad)
        return arms.toll(target, arms.exposure(target, sight), Firing.CLOSE_COMBAT)

    def _vigor(self, squad: Squad, markers: int) -> float:
        def work_out() -> float:
            later = squad.model_copy(update={"markers": markers, "acted": False})
            odds = activation_odds(later, None)
            return math.fsum(chance * _AIM_UNDER_A_MARKER**left for left, chance in odds.items())

        return self._once(("vigor", squad.id, markers), work_out)

    def _nerve(self, squad: Squad, markers: int) -> float:
        """Its chance of passing a test."""

        def work_out() -> float:
            return float(leadership_test(squad.model_copy(update={"markers": markers})).chance)

        return self._once(("nerve", squad.id, markers), work_out)


def _reversed(sight: Sight) -> Sight:
    """As a guess, in which the attacker has left its shelter."""
    return replace(IN_THE_OPEN, range=sight.range, height=-sight.height)
