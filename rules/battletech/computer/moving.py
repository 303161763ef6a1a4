"""Choosing a move: every hex by a guess, the likely ones by sight, and a few by their plans."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from rules.battletech.computer.estimates import Combatant, heading, slip_chance
from rules.battletech.computer.goals import Goal
from rules.battletech.computer.positions import Outlook, Stand
from rules.battletech.computer.routes import Route
from rules.battletech.design.designs import Kind
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Move
from rules.battletech.movement.planning import MovePlan, draft
from rules.battletech.movement.ways.off import way_off
from rules.battletech.movement.ways.reach import Destination, reach_of
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.moves import endings
from rules.battletech.terrain.sight import Viewpoint, standing_in, viewpoint_of
from rules.battletech.turn.choices import nearest_enemies
from rules.battletech.units import Unit
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal

_MOST_SIGHTED = 24  # ends of a move from which lines of sight are drawn
# For each hex in turn: how much better than the best plan so far it must look, to be planned too.
_MARGINS = (0.5,) * 3 + (2,) * 3 + (5,) * 14
_A_SHOT = 1.5  # the least mean damage that is worth stopping for
_WITHOUT_A_SHOT = 1.2  # the weight of closing in then
_FACING_THE_ENEMY = 0.05  # for each hexside, where nothing else decides
_HOPELESS = 0.75  # the chance of falling again at which a 'Mech stays down


class _Guess(NamedTuple):
    worth: float
    hex: Hex
    stand: Stand
    facing: Direction


def importance(battle: Battle, unit: Unit) -> float:
    """How much it gains by moving late: it is fast, hits hard, and has an enemy near."""
    nearest = next((enemy.hex for enemy in nearest_enemies(battle, unit) if enemy.hex), None)
    if not (unit.hex and nearest) or unit.prone:
        return 0
    mp = unit.running_mp(battle.rules)
    return Combatant(battle, unit).punch * mp / max(unit.hex.distance(nearest), mp, 1)


def destinations(mover: Mover, only: Mode | None = None) -> dict[Hex, Destination]:
    """There are none for a unit that cannot move, or whose flight is left to the table."""
    try:
        return reach_of(mover, only).hexes
    except Refusal:
        return {}


def best_move(mover: Mover, goal: Goal | None) -> Move | None:
    """None if it is best left as it is."""
    if mover.start.prone and slip_chance(mover.battle, mover.unit) > _HOPELESS:
        return _turn_where_it_lies(mover)
    edge = goal.way_out if goal else None
    if edge and _is_near(mover, edge) and (plan := way_off(mover, edge)):
        return plan.order
    return _Choice(mover, goal).best()


def _is_near(mover: Mover, edge: Edge) -> bool:
    here, most = mover.start.hex, max(mover.mobility(mode).allowance or 0 for mode in Mode)
    return bool(here and edge.depth_of(here, mover.battle.board.last) <= most)


def _turn_where_it_lies(mover: Mover) -> Move | None:
    here, enemies = mover.start.hex, nearest_enemies(mover.battle, mover.unit)
    there = next((enemy.hex for enemy in enemies if enemy.hex), None)
    if not (here and there) or mover.start.facing.turns_to(toward := heading(here, there)) <= 1:
        return None
    turns = (Move(mover.unit.id, facing=facing, prone=True) for facing in Direction)
    legal = [plan for move in turns if (plan := draft(mover, move)).legal]
    best = min(legal, key=lambda plan: plan.end.facing.turns_to(toward), default=None)
    return best.order if best else None


class _Choice:
    def __init__(self, mover: Mover, goal: Goal | None) -> None:
        self._mover, self._board, self._outlook = mover, mover.battle.board, Outlook(mover)
        self._route = Route(mover, goal.hexes) if goal else None
        self._weight = goal.weight if goal else 0
        self._hunts = bool(goal and goal.is_a_hunt)
        if self._hunts:
            self._weight += self._outlook.haste()
        self._allowance = {mode: mover.mobility(mode).allowance or 0 for mode in Mode}

    def best(self) -> Move | None:
        best, best_worth = None, -math.inf
        for guess, margin in zip(self._shortlist(), _MARGINS, strict=False):
            if best_worth + margin >= guess.worth:
                break
            for plan in endings(self._mover, guess.hex, jump=guess.stand.mode is Mode.JUMP):
                if (worth := self._worth_of(plan)) > best_worth:
                    best, best_worth = plan.order, worth
        return best

    def _shortlist(self) -> list[_Guess]:
        """Its own hex, and those that get it furthest, are always looked at."""
        guesses = sorted(self._guesses(), key=lambda guess: -guess.worth)
        route, here = self._route, self._mover.start.hex
        furthest = sorted(guesses, key=lambda each: route.mp_from(each.hex))[:3] if route else []
        own = (guess for guess in guesses if guess.hex == here)
        looked_at = dict.fromkeys([*guesses[:_MOST_SIGHTED], *furthest, *own])
        seen = [(guess, self._outlook.exchanges(guess.stand)) for guess in looked_at]
        has_shot = any(each.dealt + each.kick > _A_SHOT for _, found in seen for each in found)
        if self._hunts and not has_shot:
            self._weight = max(self._weight, _WITHOUT_A_SHOT)
        judged = (self._guess(g.hex, g.stand, g.facing, by_sight=True) for g, _ in seen)
        return sorted(judged, key=lambda guess: -guess.worth)

    def _guesses(self) -> Iterator[_Guess]:
        mover, held = self._mover, {foe.hex for foe in self._outlook.foes}
        if here := mover.start.hex:
            still = Stand(self._place_in(here), mover.unit.turn.mode, 0, 0)
            yield self._guess(here, still, self._likely_facing(here, still))
        ends = [*destinations(mover).items()]
        if mover.mobility(Mode.JUMP).jumps:
            ends += destinations(mover, Mode.JUMP).items()
        for hex_, (mode, mp, modifier, *_) in dict.fromkeys(ends):
            if hex_ not in held:
                stand = Stand(self._place_in(hex_), mode, mp, modifier)
                yield self._guess(hex_, stand, self._likely_facing(hex_, stand))

    def _guess(
        self, hex_: Hex, stand: Stand, facing: Direction, *, by_sight: bool = False
    ) -> _Guess:
        risk = self._outlook.cost_of_entering(hex_) if stand.mp else 0
        return _Guess(
            self._worth(hex_, stand, facing, by_sight=by_sight) - risk, hex_, stand, facing
        )

    def _worth_of(self, plan: MovePlan) -> float:
        mover, end = self._mover, plan.end
        assert end.hex
        assert end.place
        there = mover.unit.model_copy(update=end.place._asdict())
        mode = plan.order.mode if plan.mp else mover.unit.turn.mode
        earned = mover.modifier_earned(plan.order.mode, end.hexes, min(end.elevation, 1))
        place = self._place_in(end.hex) if there.prone else viewpoint_of(self._board, there)
        worth = self._worth(end.hex, Stand(place, mode, plan.mp, earned), end.facing, by_sight=True)
        return worth - self._outlook.cost_of_way(plan)

    def _worth(self, hex_: Hex, stand: Stand, facing: Direction, *, by_sight: bool) -> float:
        outlook = self._outlook
        worth = outlook.balance(outlook.exchanges(stand, by_sight=by_sight), facing)
        if self._route:
            worth -= self._weight * self._route.mp_from(hex_, facing)
        if outlook.foes:
            worth -= _FACING_THE_ENEMY * facing.turns_to(heading(hex_, outlook.foes[0].hex))
        return worth - outlook.cost_of_staying(stand)

    def _place_in(self, hex_: Hex) -> Viewpoint:
        unit = self._mover.unit
        place = standing_in(self._board, hex_, unit.kind)
        if unit.kind is Kind.VTOL:
            return place._replace(footing=place.footing + max(unit.elevation, 1))
        return place

    def _likely_facing(self, hex_: Hex, stand: Stand) -> Direction:
        """It arrives facing away from where it began, and turns with the MP that it has left."""
        start, foes = self._mover.start, self._outlook.foes
        assert start.hex
        onward = self._route.onward(hex_) if self._route else None
        wanted = heading(hex_, min((f.hex for f in foes), key=hex_.distance)) if foes else onward
        mode = stand.mode or Mode.WALK
        if wanted is None or self._mover.mobility(mode).turns_free:
            return wanted or start.facing
        arrives = heading(start.hex, hex_) if stand.mp else start.facing
        if mode is Mode.WALK and arrives.turns_to(start.facing) > 1:
            arrives = arrives.turned(3)  # it backs there
        spare = max(0, self._allowance[mode] - self._mover.unit.turn.mp - stand.mp)
        if arrives.turns_to(wanted) <= spare:
            return wanted
        return min(arrives.turned(spare), arrives.turned(-spare), key=wanted.turns_to)
