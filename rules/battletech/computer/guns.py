"""Choosing a gun's round and its aim."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from rules.audience import EVERYONE
from rules.battletech.artillery import ranging
from rules.battletech.computer.estimates import Combatant, chance_of, heading
from rules.battletech.computer.shell_worth import harm, radius_of
from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.mines.minefields import known_minefields
from rules.battletech.ruleset.payloads import Cluster, Homing, Mines, Payload, Penetrator
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.shells import Battery, Shot, loaded_guns
from rules.battletech.targeting.line_of_fire import sees
from rules.battletech.targeting.readiness import usable_weapons
from rules.battletech.targeting.tag import MARKS
from rules.battletech.turn.choices import enemies_of
from rules.battletech.turn.progress import Phase, current_phase
from rules.battletech.units import Unit
from rules.seats import same_team

_MOST_ENEMIES, _MOST_TRIED, _MOST_COMPARED = 6, 18, 3
_WORTH_A_SHELL = 0.1
_MADE_FOR_IT = 2  # CBU against a platoon, and APFS against what has cornered the gun
_CORNERED = 3  # hexes
_OWN_LOSSES = 3  # how much more they count than the enemy's
_STAYS, _COMES = 0.8, 0.2  # the chances that a slow enemy, or another, is where it is expected
_TAG_HITS = 0.45
_TRODDEN = 0.15  # the chance that an enemy sets off mines that lie in its way
_MINES_CLEARANCE = 3  # hexes from its own units
_SCATTER = range(1, 7)


class _Expected(NamedTuple):
    """An enemy, when the shell lands."""

    enemy: Combatant
    hex: Hex
    chance: float


class _Aim(NamedTuple):
    round: str
    payload: Payload
    hex: Hex


def waits_for_a_direct_shot(battle: Battle, gun: Unit) -> bool:
    """A gun fires once in a turn, and does better once it knows where the enemy has gone."""
    here, reach = gun.hex, battle.rules.artillery.direct_range
    near = [e for e in enemies_of(battle, gun) if here and e.hex and here.distance(e.hex) <= reach]
    return any(sees(battle, gun, enemy) for enemy in near if not enemy.on_foot)


def best_shell(battery: Battery) -> Shot | None:
    return _Gunner(battery).best()


class _Gunner:
    def __init__(self, battery: Battery) -> None:
        self._battery, self._battle, self._gun = battery, battery.battle, battery.unit
        battle = battery.battle
        self._at_once = not battery.queued and current_phase(battle) is Phase.WEAPONS
        self._moves = 0 if self._at_once else 1 + bool(self._gun.offboard)  # before it lands
        self._friends = [
            (Combatant(battle, unit), unit.hex)
            for unit in battle.survivors()
            if unit.hex and same_team(unit.team, self._gun.team)
        ]
        enemies = [enemy for enemy in battery.enemies if not enemy.on_foot][:_MOST_ENEMIES]
        self._expected = [self._expect(enemy, enemy.hex) for enemy in enemies if enemy.hex]

    def best(self) -> Shot | None:
        guessed = ((self._worth(aim, self._likely_chance(aim)), aim) for aim in self._aims())
        ranked = sorted((each for each in guessed if each[0] > 0), key=lambda each: -each[0])
        planned = ((aim, self._battery.shot(aim.round, aim.hex)) for _, aim in ranked[:_MOST_TRIED])
        legal = islice(((aim, shot) for aim, shot in planned if shot), _MOST_COMPARED)
        weighed = [
            (self._worth(aim, chance_of(shot.needed.value) if shot.needed else 1), shot)
            for aim, shot in legal
        ]
        worth, shot = max(weighed, key=lambda each: each[0], default=(0, None))
        return shot if worth >= _WORTH_A_SHELL else None

    def _aims(self) -> Iterator[_Aim]:
        battle = self._battle
        registered = ranging.registered(battle, self._gun.team)
        guns = loaded_guns(battle, self._gun)
        for round_, payload in battle.rules.payloads(guns[0]).items() if guns else ():
            if isinstance(payload, Mines):
                hexes = [self._in_the_way_of(each) for each in self._expected]
            elif isinstance(payload, Homing | Penetrator):
                hexes = [each.enemy.unit.hex for each in self._expected]
            else:
                hexes = [*(each.hex for each in self._expected), *registered]
            yield from (_Aim(round_, payload, hex_) for hex_ in dict.fromkeys(hexes) if hex_)

    def _likely_chance(self, aim: _Aim) -> float:
        battle, figures = self._battle, self._battle.rules.artillery
        if isinstance(aim.payload, Homing):
            return chance_of(aim.payload.needs)
        if not self._at_once and aim.hex in ranging.registered(battle, self._gun.team):
            return 1
        return chance_of(
            self._gun.gunnery + (figures.direct if self._at_once else figures.indirect)
        )

    def _worth(self, aim: _Aim, chance: float) -> float:
        payload = aim.payload
        if isinstance(payload, Mines):
            return payload.strength * _TRODDEN * (1 + chance) / 2  # a miss may be trodden on too
        if isinstance(payload, Homing | Penetrator):
            return chance * self._worth_at_a_unit(aim)
        clearance = max(radius_of(payload), 1) + self._moves
        if any(aim.hex.distance(hex_) <= clearance for _, hex_ in self._friends):
            return 0
        astray = [aim.hex.step(way, hexes) for way in Direction for hexes in _SCATTER]
        missed = sum(self._worth_in(hex_, payload) for hex_ in astray) / len(astray)
        return chance * self._worth_in(aim.hex, payload) + (1 - chance) * missed

    def _worth_in(self, hex_: Hex, payload: Payload) -> float:
        """Of a shell that lands there."""
        battle, radius, worth = self._battle, radius_of(payload), 0.0
        for enemy, there, chance in self._expected:
            if (distance := hex_.distance(there)) <= radius:
                suits = isinstance(payload, Cluster) and enemy.unit.kind is Kind.INFANTRY
                points = harm(battle, payload, enemy.unit, distance) * enemy.priority
                worth += chance * points * (_MADE_FOR_IT if suits else 1)
        for friend, there in self._friends:
            if (distance := hex_.distance(there)) <= radius:
                worth -= (
                    _OWN_LOSSES * harm(battle, payload, friend.unit, distance) * friend.priority
                )
        return worth

    def _worth_at_a_unit(self, aim: _Aim) -> float:
        enemy = next(each.enemy for each in self._expected if each.enemy.unit.hex == aim.hex)
        worth = harm(self._battle, aim.payload, enemy.unit, 0) * enemy.priority
        if isinstance(aim.payload, Homing):
            splashes = any(hex_ == aim.hex for _, hex_ in self._friends)
            return 0 if splashes else worth * self._chance_of_a_mark(enemy.unit, aim.hex)
        cornered = self._gun.hex and self._gun.hex.distance(aim.hex) <= _CORNERED
        return worth * self._at_once * (_MADE_FOR_IT if cornered else 1)

    def _chance_of_a_mark(self, enemy: Unit, hex_: Hex) -> float:
        """A direct shot holds its fire if the TAG misses, and so wastes no shell."""
        if self._at_once:
            marks = self._battle.game.records.table(MARKS).values()
            return float(any(mark.target == enemy.id for mark in marks))
        return _TAG_HITS * any(start.distance(hex_) <= reach for start, reach in self._markers)

    @cached_property
    def _markers(self) -> list[tuple[Hex, int]]:
        """Where each TAG of the team's is, and how far it can reach when the shell lands."""
        battle = self._battle
        return [
            (hex_, weapon.ranges[1] + friend.unit.walking_mp(battle.rules) * self._moves)
            for friend, hex_ in self._friends
            if friend.unit.audience == EVERYONE
            for weapon in usable_weapons(battle, friend.unit)
            if weapon.designates
        ]

    def _expect(self, enemy: Unit, hex_: Hex) -> _Expected:
        battle, seen = self._battle, Combatant(self._battle, enemy)
        walk = 0 if enemy.immobile else enemy.walking_mp(battle.rules)
        if enemy.airborne and not self._at_once:
            return _Expected(seen, hex_, 0)  # only direct fire bursts in the air
        if self._at_once or not walk:
            return _Expected(seen, hex_, 1)
        if walk == 1 or enemy.prone or enemy.guns(battle.rules):
            return _Expected(seen, hex_, _STAYS)
        return _Expected(seen, self._toward_us(hex_, walk * self._moves), _COMES)

    def _in_the_way_of(self, expected: _Expected) -> Hex | None:
        """A little ahead of an enemy that is coming on over the ground."""
        battle, enemy = self._battle, expected.enemy.unit
        hex_ = self._toward_us(expected.hex, 2)
        comes = hex_ != expected.hex and enemy.walking_mp(battle.rules) and not enemy.immobile
        sets_off = not (enemy.airborne or enemy.kind in INFANTRY_KINDS or enemy.guns(battle.rules))
        is_clear = all(hex_.distance(at) > _MINES_CLEARANCE for _, at in self._friends)
        is_new = hex_ not in known_minefields(battle, battle.game.actor)
        is_dry = not battle.board.ground(hex_).is_open_water
        return hex_ if comes and sets_off and is_clear and is_new and is_dry else None

    def _toward_us(self, start: Hex, hexes: int) -> Hex:
        """No further than halfway to the nearest of the gun's side, which will be moving too."""
        nearest = min((at for _, at in self._friends), key=start.distance, default=start)
        for _ in range(min(hexes, start.distance(nearest) // 2)):
            step = start.step(heading(start, nearest))
            start = step if step in self._battle.board else start
        return start
