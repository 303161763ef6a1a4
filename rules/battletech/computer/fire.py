"""Choosing a unit's target, and the weapons that are worth their heat and their ammunition."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rules.battletech.computer.estimates import Combatant, heat_cost, hindrance
from rules.battletech.computer.worth import toughness
from rules.battletech.damage.heat import heat_to_come
from rules.battletech.gunnery.best_fire import Weighed, weigh
from rules.battletech.gunnery.odds import ShotOdds
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.attacks import Attacker
from rules.battletech.targeting.readiness import usable_weapons
from rules.battletech.terrain.sight import line_of_sight
from rules.battletech.turn.declarations import has_declared
from rules.battletech.units import Unit

_MOST_WEIGHED = 3  # targets, of which the first that can be hurt is taken
_PILING_ON = 1.0  # what a target gains as the damage meant for it nears all that it can take
_OVERKILL, _WASTED = 1.5, 0.3  # past so many times that, more counts for so little
_FEW_SHOTS = 8  # left, below which none is spent on a long chance
_LONG_CHANCE, _NO_CHANCE = 1 / 6, 1 / 18
_INDIRECT = 0.3  # of a shot that is in the clear


class Volley(NamedTuple):
    order: FireOrder
    mean: float


class FirePlan:
    """A team's fire in one phase. It remembers what is meant for each enemy, to gather the rest."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._meant_for: defaultdict[str | None, float] = defaultdict(float)
        self._seen: dict[str, Combatant] = {}

    def combatant(self, unit: Unit) -> Combatant:
        if unit.id not in self._seen:
            self._seen[unit.id] = Combatant(self._battle, unit)
        return self._seen[unit.id]

    def note(self, volley: Volley) -> None:
        self._meant_for[volley.order.target] += volley.mean

    def prospects(self, attacker: Attacker) -> list[tuple[float, Unit]]:
        """What its fire would be worth at each enemy that it might hit, the best first."""
        own = Combatant(attacker.battle, attacker.unit)
        found = ((self._prospect(own, self.combatant(e)), e) for e in attacker.enemies)
        return sorted((each for each in found if each[0] > 0), key=lambda each: -each[0])

    def volleys(self, attacker: Attacker) -> Iterator[Volley]:
        battle, unit = attacker
        for _, enemy in self.prospects(attacker)[:_MOST_WEIGHED]:
            found = weigh(battle, unit, FireOrder(attacker=unit.id, target=enemy.id))
            if found and self._has_its_spotter(found) and (shots := _worth_firing(attacker, found)):
                yield Volley(found.firing(shots), sum(float(each.damage.mean) for each in shots))

    def _has_its_spotter(self, found: Weighed) -> bool:
        spotter = found.odds.volley.situation.spotter
        may_do_both = self._battle.rules.gunnery.spotter_attacking is not None
        return spotter is None or may_do_both or not has_declared(self._battle, spotter)

    def _prospect(self, own: Combatant, enemy: Combatant) -> float:
        battle, here, there = self._battle, own.unit.hex, enemy.unit.hex
        if not (here and there) or (distance := here.distance(there)) > own.firepower.reach:
            return 0
        sight = line_of_sight(battle.board, own.viewpoint, enemy.viewpoint, battle.turn)
        if sight.blocked_by and not _lobs(own):
            return 0
        figures, number = battle.rules.to_hit, own.aim + enemy.defense + hindrance(battle, sight)
        if enemy.unit.prone:
            number += figures.target_prone_adjacent if distance <= 1 else figures.target_prone
        dealt = own.firepower.at(distance, number, max(own.spare_heat, 3))
        dealt *= own.share_toward(own.unit.facing, here.bearing(there)) if distance else 1
        dealt *= enemy.exposure(enemy.unit.facing, there.bearing(here))
        left = toughness(enemy.unit)
        meant = self._meant_for[enemy.unit.id] / left
        gathered = _WASTED if meant > _OVERKILL else 1 + _PILING_ON * min(meant, 1)
        worth = min(dealt, left * _OVERKILL) * enemy.priority * gathered
        return worth * (_INDIRECT if sight.blocked_by else 1)


def _lobs(own: Combatant) -> bool:
    families = own.battle.rules.gunnery.families
    return any(families[weapon.family].indirect for weapon in usable_weapons(own.battle, own.unit))


def _worth_firing(attacker: Attacker, found: Weighed) -> list[ShotOdds]:
    """Each that does more than its heat costs, the coolest for its damage first."""
    battle, unit = attacker
    own = Combatant(battle, unit)

    def cost(heat: int) -> float:
        level = heat_to_come(battle, unit, heat)
        return heat_cost(own, level) if level else 0

    means = [(float(each.damage.mean), each) for each in found.odds.prospects]
    useful = [(mean, each) for mean, each in means if mean and _can_spare(unit, each)]
    chosen, heat, paid = [], 0, cost(0)
    for mean, each in sorted(useful, key=lambda pair: pair[1].shot.heat / pair[0]):
        if mean > (more := cost(heat + each.shot.heat)) - paid:
            chosen.append(each)
            heat, paid = heat + each.shot.heat, more
    return chosen


def _can_spare(unit: Unit, odds: ShotOdds) -> bool:
    shot = odds.shot
    if shot.item is None or not shot.bins:
        return True
    return odds.chance >= (_LONG_CHANCE if unit.shots_for(shot.item) < _FEW_SHOTS else _NO_CHANCE)
