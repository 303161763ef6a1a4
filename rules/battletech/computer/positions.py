"""What it is worth to a unit to end its move somewhere: what it would deal, less what it risks."""

import math
from functools import cached_property
from typing import NamedTuple

from rules.battletech.artillery.firing import known_shells
from rules.battletech.computer import estimates
from rules.battletech.computer.estimates import Barrel, Combatant, hindrance, shelter, total
from rules.battletech.computer.shell_worth import homing_due, radius_of
from rules.battletech.computer.worth import toughness
from rules.battletech.damage.heat import heat_to_come
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.mines.minefields import known_minefields
from rules.battletech.movement.hazards import Hazard, HazardKind
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.planning import MovePlan
from rules.battletech.movement.ways.risks import Foresight, Peril
from rules.battletech.ruleset.payloads import Homing
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.shells import loaded_guns
from rules.battletech.targeting.readiness import usable_weapons
from rules.battletech.terrain.sight import Sight, Viewpoint, line_of_sight
from rules.battletech.turn.choices import nearest_enemies
from rules.battletech.turn.moves import takes_a_place
from rules.battletech.units import Mech, Unit
from rules.battletech.units.this_turn import Mode, ThisTurn
from rules.seats import same_team

_MOST_ENEMIES = 6  # the nearest
_CAUTION, _LEAST_CAUTION, _BOLDER_EACH_TURN = 0.9, 0.1, 0.04  # so that no stand-off lasts
_SHARING = -0.6  # the power of a team's size that gives each unit's share of the enemy's fire
# A gun need not see what it shells, so it is more careful, and pays for each hex too near.
_A_GUN, _GUN_DISTANCE, _A_HEX_TOO_NEAR = 2, 12, 1.0
_HASTE = 0.6
_MAY_COME_INTO_SIGHT = 0.35  # an enemy that has yet to move
_STRIDE = 0.6  # the share of its walk by which such an enemy is taken to close
_OWN_SHELL, _MINES, _HOT_FEET, _BURNING, _COLLAPSE = 15, 4, 6, 40, 30


class Stand(NamedTuple):
    """The end of a move, apart from the facing."""

    place: Viewpoint
    mode: Mode | None  # None if it spends no MP
    mp: int
    modifier: int  # that the move earns


class Exchange(NamedTuple):
    """With one enemy, before the unit's own facing is counted."""

    bearing: float  # of the enemy
    dealt: float
    kick: float
    taken: float


class _Foe:
    """One that has yet to move is taken to walk nearer, and to turn as it likes."""

    def __init__(self, battle: Battle, unit: Unit, hex_: Hex) -> None:
        self.now, self.hex = Combatant(battle, unit), hex_
        self.will_move = not unit.turn.moved and takes_a_place(battle, unit)
        walk, figures = unit.walking_mp(battle.rules) * self.will_move, battle.rules.to_hit
        self.stride = round(walk * _STRIDE)
        self.aim = self.now.aim + figures.attacker_moved[Mode.WALK] * bool(walk)
        self.defense = self.now.defense + figures.target_moved.at(walk, 0)


class Outlook:
    """One unit's, as it is about to move."""

    def __init__(self, mover: Mover) -> None:
        self._mover, self._battle = mover, mover.battle
        battle, unit = mover.battle, mover.unit
        # It is judged on its feet, and before whatever part of its move it has made.
        fresh = unit.model_copy(update={"turn": ThisTurn()})
        if isinstance(fresh, Mech):
            fresh.prone = False
        self._self = Combatant(battle, fresh, *_tags(battle, unit))
        self._at_rest = total(fresh.target_modifiers(battle.rules))
        enemies = nearest_enemies(battle, unit)[:_MOST_ENEMIES]
        self.foes = [_Foe(battle, enemy, enemy.hex) for enemy in enemies if enemy.hex]
        self._incurred = {None: 0} | {mode: mover.modifier_incurred(mode) for mode in Mode}
        self._sights: dict[tuple[Viewpoint, _Foe], Sight] = {}
        self._is_a_gun = bool(loaded_guns(battle, fresh))
        self._heat_costs: dict[int, float] = {}
        self._mines = known_minefields(battle, mover.viewer)
        self._fires = {} if unit.fireproof else battle.board.fires()

    def exchanges(self, stand: Stand, *, by_sight: bool = True) -> list[Exchange]:
        """Without `by_sight` it is much quicker, and takes every line to be clear."""
        battle, own, place = self._battle, self._self, stand.place
        assert place.hex
        moved, heat = self._incurred[stand.mode], own.spare_heat - self._heat_of(stand)
        dodge = self._at_rest + stand.modifier
        aim, defense, found = own.aim + moved, dodge + shelter(battle, place), []
        for foe in self.foes:
            enemy, distance = foe.now, max(1, place.hex.distance(foe.hex) - foe.stride)
            there, back, seen = self._line(place, foe) if by_sight else (0, 0, 1.0)
            bearing = place.hex.bearing(foe.hex)
            dealt = seen * own.firepower.at(distance, aim + foe.defense + there, heat)
            taken = seen * enemy.firepower.at(distance, foe.aim + defense + back, enemy.spare_heat)
            kick = 0.0
            if distance == 1 and abs(place.footing - enemy.viewpoint.footing) <= 1:
                sure = 0.5 if foe.will_move else 1
                kick = sure * own.kicks * own.kick(moved + foe.defense)
                taken += sure * enemy.kicks * enemy.kick(1 + defense)
            if not foe.will_move:
                facing, reverse = enemy.unit.facing, (bearing + 180) % 360
                dealt *= enemy.exposure(facing, reverse)
                taken *= enemy.share_toward(facing, reverse)
            found.append(Exchange(bearing, dealt * enemy.priority, kick * enemy.priority, taken))
        return found

    def balance(self, exchanges: list[Exchange], facing: Direction) -> float:
        """It attacks one enemy, and any of them may attack it."""
        own, best, threat, nose = self._self, 0.0, 0.0, facing.bearing
        for bearing, dealt, kick, taken in exchanges:
            if abs((bearing - nose + 180) % 360 - 180) <= 60:
                best, threat = max(best, dealt + kick), threat + taken
            else:
                best = max(best, dealt * own.share_toward(facing, bearing) * 0.9)
                threat += taken * own.exposure(facing, bearing)
        return best - threat * self._caution

    def haste(self) -> float:
        """For each MP: an outranged unit loses a volley with every turn that it takes to close."""
        own, here, rules = self._self, self._mover.start.hex, self._battle.rules
        if not (here and self.foes):
            return 0
        nearest = min(here.distance(foe.hex) - foe.stride for foe in self.foes)
        after_a_walk = min(nearest - own.unit.walking_mp(rules), own.firepower.reach + 1)
        volleys = [own.usual_volley(hexes) for hexes in range(1, max(after_a_walk, 1) + 1)]
        speed = max(own.unit.design.mp * 1.5, 3)  # as it was built: a cripple has no cause to hurry
        return _HASTE * (max(volleys) - volleys[-1]) / speed

    def cost_of_staying(self, stand: Stand) -> float:
        """Apart from the enemy's fire."""
        hex_, cost = stand.place.hex, self._cost_of_heat(self._heat_of(stand))
        if self._is_a_gun and hex_ and self.foes:
            nearest = min(hex_.distance(foe.hex) for foe in self.foes)
            cost += _A_HEX_TOO_NEAR * max(0, _GUN_DISTANCE - nearest)
        if hex_ in self._fires:
            cost += self._cost_of_peril(Peril.FIRE, hex_)
        return cost + _OWN_SHELL * (hex_ in self._shelled)

    def cost_of_entering(self, hex_: Hex) -> float:
        """A guess at the risks of a way that ends there."""
        ground, unit = self._battle.board.ground(hex_), self._mover.unit
        cost = self._cost_of_peril(Peril.MINES, hex_) if hex_ in self._mines else 0
        is_rough = (ground.depth and not ground.bridge) or ground.building
        return cost + self._usual_slip * bool(is_rough and isinstance(unit, Mech))

    def cost_of_way(self, plan: MovePlan) -> float:
        """Whether to try to stand up is settled before."""
        return sum(
            self._cost_of_roll(what) if isinstance(what, Hazard) else self._cost_of_peril(what, at)
            for at, what in Foresight(self._mover).risks_of(plan)
        )

    def _cost_of_roll(self, hazard: Hazard) -> float:
        if hazard.kind in (HazardKind.STANDING_UP, HazardKind.PULLING_FREE):
            return 0
        unit = self._mover.unit
        fails = 1 if hazard.certain else estimates.slip_chance(self._battle, unit, hazard.modifier)
        return fails * estimates.fall_cost(unit)

    @cached_property
    def _usual_slip(self) -> float:
        return self._cost_of_roll(Hazard(HazardKind.WATER))

    def _cost_of_peril(self, peril: Peril, hex_: Hex | None) -> float:
        if peril is Peril.FIRE:
            return _HOT_FEET if self._mover.unit.has_heat_scale else _BURNING
        return _MINES + self._mines.get(hex_, 0) if hex_ and peril is Peril.MINES else _COLLAPSE

    def _cost_of_heat(self, made: int) -> float:
        """Even if it fires nothing. What the heat takes from its volley is counted there."""
        if made not in self._heat_costs:
            level = heat_to_come(self._battle, self._self.unit, made)
            self._heat_costs[made] = estimates.heat_cost(self._self, level) if level else 0
        return self._heat_costs[made]

    def _heat_of(self, stand: Stand) -> int:
        if not (stand.mode and self._mover.unit.has_heat_scale):
            return 0
        least = self._battle.rules.heat.moving[stand.mode]
        return max(least, stand.mp) if stand.mode is Mode.JUMP else least

    def _line(self, place: Viewpoint, foe: _Foe) -> tuple[int, int, float]:
        """What it adds to a shot at the enemy and to one from it, and the chance of any shot."""
        battle, sight = self._battle, self._sights.get((place, foe))
        if sight is None:
            sight = line_of_sight(battle.board, place, foe.now.viewpoint, battle.turn)
            self._sights[place, foe] = sight
        if sight.blocked_by:
            return 1, 1, _MAY_COME_INTO_SIGHT * (foe.will_move and not place.submerged)
        return hindrance(battle, sight), hindrance(battle, sight, backward=True), 1

    @cached_property
    def _caution(self) -> float:
        """The enemy's fire is shared among the team, and the weakest draws the most."""
        battle, unit = self._battle, self._mover.unit
        team = [u for u in battle.survivors() if u.hex and same_team(u.team, unit.team)] or [unit]
        frailty = min(math.sqrt(sum(map(toughness, team)) / len(team) / toughness(unit)), 2)
        caution = max(_LEAST_CAUTION, _CAUTION - _BOLDER_EACH_TURN * battle.turn)
        share = math.pow(min(len(team), _MOST_ENEMIES), _SHARING)
        return caution * frailty * share * (_A_GUN if self._is_a_gun else 1)

    @cached_property
    def _shelled(self) -> set[Hex]:
        """Where its own side's shells are about to land."""
        return {
            hex_
            for shell in known_shells(self._battle)
            if shell.hex and shell.lands <= self._battle.turn
            if not isinstance(shell.payload, Homing)
            for hex_ in shell.hex.within(radius_of(shell.payload))
        }


def _tags(battle: Battle, unit: Unit) -> list[Barrel]:
    """A TAG is as good as the shells that wait for it."""
    tags = [weapon for weapon in usable_weapons(battle, unit) if weapon.designates]
    due = sum(payload.damage for _, payload in homing_due(battle)) if tags else 0
    return [Barrel(due, 0, tags[0].ranges)] if due else []
