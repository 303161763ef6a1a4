"""Quick figures for what a unit could do to another, and what could go wrong for it.

They rank the choices, of which there are thousands in a turn. Only the few that come first get the
rules' own plans. All are in points of damage.
"""

import math
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from statistics import fmean
from typing import NamedTuple

from rules.battletech.computer.worth import toughness, value_of
from rules.battletech.damage.heat import heat_to_come
from rules.battletech.damage.piloting_rolls import fall_damage, piloting_number
from rules.battletech.design.designs import Part
from rules.battletech.design.locations import Side, side_struck
from rules.battletech.design.weapons import Weapon
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.gunnery.armament import is_fired
from rules.battletech.mines.minefields import known_minefields
from rules.battletech.ruleset.payloads import Blast
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.arcs import bears, can_twist
from rules.battletech.targeting.readiness import usable_weapons
from rules.battletech.terrain.sight import Sight, Viewpoint, screen_around, viewpoint_of
from rules.battletech.units import BattleArmor, Infantry, Mech, Troops, Unit
from rules.battletech.units.base import Modifiers, Piloted
from rules.dice.checks import TargetNumber

CLUSTER_SHARE = 0.63  # of a salvo that lands

_USUAL_NUMBER, _USUAL_RANGES = 6, (2, 6, 10)
_BEARABLE_HEAT = 6
_HEAT_PROBE = 100  # more than any unit can shed
_FROM_THE_SIDE = {Side.LEFT: 1.1, Side.RIGHT: 1.1, Side.REAR: 1.7}  # where the armor is thinner
_AT_A_HEX = -2  # a gun's target gains nothing by its move
_KICK_BONUS = -2
_KNOCKS_DOWN = 1.5  # a kick is worth more than its damage
_TIME_LOST_TO_A_FALL = 12
_VALUE_OF_A_TON = 21  # of a usual 'Mech, in Battle Value
_USUAL_WORTH = 0.55  # of a point of damage to a sound 'Mech, before it is scaled to 1
# What heat costs: each point, each MP lost, a shutdown and an explosion.
_A_POINT, _AN_MP, _A_SHUTDOWN, _AN_EXPLOSION = 0.25, 1.2, 35, 80
_A_MODIFIER = 0.35  # the share of its next volleys that each +1 to hit costs


@cache
def chance_of(number: int) -> float:
    return float(TargetNumber.of(number).chance)


def total(modifiers: Modifiers) -> int:
    return sum(modifier for _, modifier in modifiers)


class Barrel(NamedTuple):
    """A weapon, as far as an estimate cares."""

    damage: float
    heat: int
    ranges: tuple[int, int, int]
    minimum: int = 0
    to_hit: int = 0


class Firepower:
    """Units with the same weapons share one, and so every answer that it has worked out."""

    def __init__(self, barrels: tuple[Barrel, ...], bands: tuple[int, ...]) -> None:
        self._barrels, self._bands = barrels, bands
        self.reach = max((barrel.ranges[-1] for barrel in barrels), default=0)
        self.at = lru_cache(4096)(self._at)

    def _at(self, distance: int, number: int, heat: int) -> float:
        """The mean damage of what does most for `heat`, given the number at short range."""
        shots = []
        for damage, made, ranges, minimum, to_hit in self._barrels:
            band = sum(distance > last for last in ranges)
            if band < len(ranges):
                near = max(0, minimum - distance + 1) if minimum else 0
                shots.append((damage * chance_of(number + self._bands[band] + near + to_hit), made))
        dealt = 0.0
        for mean, made in sorted(shots, key=lambda shot: -shot[0] / (shot[1] or 0.01)):
            dealt += mean * min(1, max(heat, 0) / made) if made else mean
            heat -= made
        return dealt


_firepower = lru_cache(256)(Firepower)


class Combatant:
    """A unit as it stands now."""

    def __init__(self, battle: Battle, unit: Unit, *extra: Barrel) -> None:
        self.battle, self.unit, self._extra = battle, unit, extra
        self._shares: dict[int, float] = {}

    @cached_property
    def firepower(self) -> Firepower:
        barrels = (*self._barrels(), *self._extra)
        return _firepower(barrels, tuple(self.battle.rules.to_hit.range_bands))

    @cached_property
    def spare_heat(self) -> int:
        """What its weapons may make in this turn."""
        ending = heat_to_come(self.battle, self.unit, _HEAT_PROBE)
        return _HEAT_PROBE if ending is None else _BEARABLE_HEAT + _HEAT_PROBE - ending

    @cached_property
    def aim(self) -> int:
        """Its number against a target in the open that stands still."""
        battle, unit = self.battle, self.unit
        depth = battle.board.depth_under(unit)
        return unit.gunnery + total(unit.attack_modifiers(battle.rules, None, depth))

    @cached_property
    def viewpoint(self) -> Viewpoint:
        return viewpoint_of(self.battle.board, self.unit)

    @cached_property
    def defense(self) -> int:
        """What its move and its own hex add to attacks on it."""
        moved = total(self.unit.target_modifiers(self.battle.rules))
        return moved + shelter(self.battle, self.viewpoint)

    @cached_property
    def punch(self) -> float:
        return fmean(map(self.usual_volley, _USUAL_RANGES))

    def usual_volley(self, distance: int) -> float:
        """Once it has cooled, and with a few modifiers against it."""
        heat = self.spare_heat + (self.unit.heat if isinstance(self.unit, Piloted) else 0)
        return self.firepower.at(distance, _USUAL_NUMBER, heat)

    @cached_property
    def priority(self) -> float:
        """What a point of damage to it is worth: more if it is dangerous or nearly dead."""
        prize = value_of(self.battle, self.unit) / _VALUE_OF_A_TON + 2 * self.punch
        return prize / max(toughness(self.unit), 15) / _USUAL_WORTH

    @cached_property
    def kicks(self) -> bool:
        return isinstance(self.unit, Mech) and not self.unit.cannot_fight(self.battle.turn)

    def kick(self, modifiers: int) -> float:
        chance = chance_of(self.unit.piloting + _KICK_BONUS + modifiers)
        return chance * self.unit.design.tons / 5 * _KNOCKS_DOWN

    def share_toward(self, facing: Direction, bearing: float) -> float:
        """How much of its firepower bears that way, with a twist if it can make one."""
        clockwise = (bearing - facing.bearing + 180) % 360 - 180
        hour = int(math.copysign(math.ceil(abs(clockwise) / 30), clockwise)) % 12
        if hour not in self._shares:
            self._shares[hour] = self._share_at(hour)
        return self._shares[hour]

    def exposure(self, facing: Direction, bearing: float) -> float:
        """What damage from that way counts for."""
        if isinstance(self.unit, Troops):
            return 1
        return _FROM_THE_SIDE.get(side_struck(self.unit.kind, facing, bearing), 1)

    def _share_at(self, hour: int) -> float:
        """`hour` is on a clock that has the unit's nose at twelve."""
        unit, ahead = self.unit, self.unit.facing.turned(hour // 2)
        if unit.hex is None or hour in (10, 11, 0, 1, 2):
            return 1
        there = unit.hex.step(ahead).step(ahead.turned(hour % 2))
        twist = (1 if hour <= 6 else -1) if can_twist(unit) else 0
        weights = {n: w.damage * w.rack + 1 for n, w in unit.weapons(self.battle.rules).items()}
        items = unit.design.items
        bearing = sum(
            weight for n, weight in weights.items() if bears(unit, items[n], there, twist)
        )
        return bearing / (sum(weights.values()) or 1)

    def _barrels(self) -> Iterator[Barrel]:
        rules = self.battle.rules
        for weapon in usable_weapons(self.battle, self.unit):
            if weapon.gun:
                blasts = (p for p in rules.payloads(weapon.gun).values() if isinstance(p, Blast))
                damage = max((blast.damage[0] for blast in blasts), default=0)
                reach = rules.artillery.direct_range
                to_hit = rules.artillery.direct + _AT_A_HEX
                yield Barrel(damage, weapon.heat, (reach, reach, reach), to_hit=to_hit)
            elif is_fired(weapon) and not weapon.harmless:
                mean = _mean_hit(self.unit, weapon)
                yield Barrel(mean, weapon.heat, weapon.ranges, weapon.minimum, weapon.to_hit)


def _mean_hit(unit: Unit, weapon: Weapon) -> float:
    if weapon.small_arms and isinstance(unit, Infantry):
        return sum(unit.troopers >= needed for needed in weapon.small_arms)
    count = weapon.rack * (unit.troopers if isinstance(unit, BattleArmor) else 1)
    return weapon.damage * (count * CLUSTER_SHARE if count > 1 else 1)


def shelter(battle: Battle, place: Viewpoint) -> int:
    """What a unit's own hex adds to attacks on it."""
    wading = battle.rules.to_hit.target_wading if place.wading else 0
    return wading + screen_around(battle.board, place, battle.turn).points


def hindrance(battle: Battle, sight: Sight, *, backward: bool = False) -> int:
    """What a line adds to a shot along it, or to one that comes back."""
    covered = sight.legs_masked if backward else sight.cover
    return (
        sight.intervening.points + sight.walls + battle.rules.gunnery.partial_cover * bool(covered)
    )


def heat_cost(own: Combatant, level: int) -> float:
    """Of ending the turn that hot."""
    scale, unit = own.battle.rules.heat, own.unit
    stops = 1 if level >= scale.certain_shutdown else 1 - chance_of(scale.shutdown.at(level, 0))
    cooks: float = 1 - chance_of(scale.explosion.at(level, 0))
    if cooks and not any(map(unit.shots, unit.items(Part.AMMO))):
        cooks = 0
    slowed = _AN_MP * scale.mp.at(level, 0) + _A_MODIFIER * own.punch * scale.to_hit.at(level, 0)
    return _A_POINT * level + slowed + _A_SHUTDOWN * stops + _AN_EXPLOSION * cooks


def slip_chance(battle: Battle, unit: Unit, modifier: int = 0) -> float:
    """Of failing a piloting or driving roll."""
    number = piloting_number(battle, unit).value if isinstance(unit, Mech) else unit.piloting
    return 1 - chance_of(number + modifier)


def fall_cost(unit: Unit) -> float:
    return fall_damage(unit) + _TIME_LOST_TO_A_FALL


def perils(battle: Battle) -> set[Hex]:
    """The fires, and the mines that the actor knows of."""
    return {*known_minefields(battle, battle.game.actor), *battle.board.fires()}


def heading(start: Hex, end: Hex) -> Direction:
    """The facing that points most nearly at `end`."""
    return Direction.NORTH.turned(round(start.bearing(end) / 60))
