"""From an order to the steps of a move: every check and every cost, before any die is rolled."""

from collections.abc import Iterator
from dataclasses import replace

from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Hex
from rules.battletech.movement.allowance import Breach, Rule, breaches_of, mp_allowed
from rules.battletech.movement.costs.flight import height
from rules.battletech.movement.costs.places import Illegal
from rules.battletech.movement.mobility import Flight, Mobility
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Leg, Move
from rules.battletech.movement.refusals import refusal_of
from rules.battletech.movement.step_costs import (
    Action,
    Climb,
    Drop,
    Jump,
    Leave,
    MoveStep,
    Position,
    Stairs,
    Stand,
    Turn,
    Walk,
    step,
)
from rules.battletech.state import passengers
from rules.battletech.state.battle import Battle
from rules.battletech.units.this_turn import Mode
from rules.frozen import immutable
from rules.refusal import Refusal

_CORRECT_IT = "if the table says otherwise, use /unit edit"


@immutable
class MovePlan:
    """The move as it goes if the dice do not cut it short."""

    order: Move
    mobility: Mobility
    steps: tuple[MoveStep, ...]
    drop: MoveStep | None  # it comes after the rolls that end a move
    start: Position
    allowed: int | None = None  # MP, for the whole turn
    breaches: tuple[Breach, ...] = ()
    barred: Refusal | None = None  # why it cannot go beyond its steps, at any table

    @property
    def end(self) -> Position:
        last = self.drop or (self.steps[-1] if self.steps else None)
        return last.end if last else self.start

    @property
    def hexes(self) -> tuple[Hex, ...]:
        """Those that it enters."""
        return tuple(step.enters for step in self.steps if step.enters)

    @property
    def mp(self) -> int:
        return sum(step.mp for step in self.steps) + (self.drop.mp if self.drop else 0)

    @property
    def legal(self) -> bool:
        return not (self.barred or self.breaches)

    def breaks(self, rule: Rule) -> bool:
        return any(breach.rule is rule for breach in self.breaches)


def plan_move(battle: Battle, order: Move) -> MovePlan:
    """Work a move out, or refuse it. This changes nothing, reports nothing and rolls nothing."""
    carrier = battle.units[order.carrier] if order.carrier else None
    mover = Mover(battle, battle.units[order.unit], carrier, order.boost)
    return permitted(battle, draft(mover, order))


def permitted(battle: Battle, plan: MovePlan) -> MovePlan:
    """Refuse what cannot be done, and in a started game what bends a rule."""
    if refusal := objection(battle, plan):
        raise refusal
    return plan


def objection(battle: Battle, plan: MovePlan) -> Refusal | None:
    enforced = plan.breaches if battle.game.started else ()
    return plan.barred or next((breach.refusal for breach in enforced), None)


def draft(mover: Mover, order: Move) -> MovePlan:
    """Work a move out as far as it can go, and note what is wrong with it."""
    if order.mode is Mode.WALK and mover.must_run:
        order = replace(order, mode=Mode.RUN)
    if mover.boost and order.mode is Mode.RUN:
        order = replace(order, boost=mover.boost)
    course, barred = _Course(mover, order), None
    try:
        course.follow()
    except Refusal as refusal:
        barred = refusal
    mobility, steps = course.mobility, course.steps
    drop = steps[-1] if steps and isinstance(steps[-1].action, Drop) else None
    return MovePlan(
        order,
        mobility,
        tuple(steps[:-1] if drop else steps),
        drop,
        mover.start,
        mp_allowed(mover, mobility, steps),
        breaches_of(mover, mobility, steps),
        barred,
    )


def draft_slowest(mover: Mover, order: Move) -> MovePlan:
    """The same, at a walk unless a run would get further."""
    walk = draft(mover, replace(order, mode=Mode.WALK))
    if not walk.breaks(Rule.MP):
        return walk
    run = draft(mover, replace(order, mode=Mode.RUN))
    return run if (run.allowed or 0) > (walk.allowed or 0) else walk


def bars_moving(mover: Mover, *, stirs: bool = True) -> Refusal | None:
    unit = mover.unit
    if reason := unit.out_of_action(mover.battle.turn):
        return Refusal(f"{unit.name} {reason} and cannot move", _CORRECT_IT)
    if stirs and unit.stuck_on == mover.battle.turn:
        return Refusal(f"{unit.name} is stuck in the swamp", "try to pull free next turn")
    if stirs and unit.is_immobile(mover.battle.rules):
        return Refusal(f"{unit.name} is immobilized", _CORRECT_IT)
    return None


class _Course:
    """The steps of an order, each taken from where the last one ended."""

    def __init__(self, mover: Mover, order: Move) -> None:
        self.mover, self.order, self.board = mover, order, mover.battle.board
        self.mobility = mover.mobility(order.mode)
        self.steps: list[MoveStep] = []

    @property
    def at(self) -> Position:
        return self.steps[-1].end if self.steps else self.mover.start

    def follow(self) -> None:
        order, mover = self.order, self.mover
        stirs = bool(order.legs or order.facing or order.elevation is not None or order.story)
        if refusal := bars_moving(mover, stirs=stirs or order.leave is not None):
            raise refusal
        for action in self._jump() if order.mode is Mode.JUMP else self._walk():
            self._take(action)
        self._check_end()
        if order.leave:
            for action in self._leave(order.leave):
                self._take(action)
        if mover.boarding:
            passengers.check_boarding(
                mover.battle, mover.unit, mover.boarding, self.at.hex, outside=order.outside
            )
        if order.prone and not self.at.prone:
            self._take(Drop())

    def _take(self, action: Action) -> None:
        outcome = step(self.board, self.mobility, self.at, action)
        if isinstance(outcome, Illegal):
            name = self.mover.unit.name
            raise refusal_of(outcome, name, self.board, self.mobility, self.at, action)
        self.steps.append(outcome)

    def _jump(self) -> Iterator[Action]:
        order = self.order
        landing = next((leg.hex for leg in reversed(order.legs) if leg.hex), None)
        facing = order.legs[-1].facing if order.legs else self.at.facing
        yield Jump(landing, order.facing or facing)

    def _walk(self) -> Iterator[Action]:
        """A unit gets up and climbs before it follows its path, and descends after."""
        order, legs = self.order, self.order.legs
        travel = [n for n, leg in enumerate(legs) if leg.hex]
        if self._stands(travels=bool(travel)):
            # It gets up facing where it likes, which saves the turns that come first.
            if travel:
                yield Stand(legs[travel[0]].facing)
            else:
                yield Stand(order.facing or (legs[-1].facing if legs else self.at.facing))
            legs = legs[travel[0] :] if travel else tuple(leg for leg in legs if leg.rise)
        if climb := self._first_climb():
            yield climb
        last = next((leg for leg in reversed(legs) if leg.hex), None)
        for leg in legs:
            yield from self._leg(self._last(leg) if leg is last else leg)
        if order.facing:
            yield Turn(order.facing)
        if order.elevation is not None and order.elevation != self.at.elevation:
            yield Climb(order.elevation)
        if order.story is not None and order.story != self.at.story:
            yield Stairs(order.story)

    def _stands(self, *, travels: bool) -> bool:
        mech = self.mobility.mech
        can = self.at.prone and mech is not None and not mech.lacks_to_stand
        return can and (travels or not self.order.prone)

    def _first_climb(self) -> Climb | None:
        """To the height at which the move is to end, unless the path does its own climbing."""
        order, at = self.order, self.at
        if not order.elevation or any(leg.rise for leg in order.legs):
            return None
        elevation, here = order.elevation, self.board.ground(at.hex)
        last = next((leg.hex for leg in reversed(order.legs) if leg.hex), None)
        if self.mobility.flight is Flight.VTOL and at.hex and last:
            elevation += self.board.ground(last).level - here.level
        if last and not at.elevation:
            elevation = max(elevation, self._height + 1)
        return Climb(elevation) if elevation > self._height else None

    @property
    def _height(self) -> int:
        at = self.at
        return (
            height(self.mobility, at.place, self.board.ground(at.hex)) if at.place else at.elevation
        )

    def _last(self, leg: Leg) -> Leg:
        """The last hex is entered so as to end where the order says."""
        order, ground = self.order, self.board.ground(leg.hex)
        if ground.bridge and order.under_bridge is not None:
            return replace(leg, on_top=not order.under_bridge)
        if ground.building and order.story is not None and not self.mobility.troops:
            return replace(leg, on_top=order.story >= ground.building.height)
        return leg

    def _leg(self, leg: Leg) -> Iterator[Action]:
        if leg.facing != self.at.facing:
            yield Turn(leg.facing)
        if leg.hex:
            yield Walk(leg.hex, leg.backward, leg.on_top)
        if leg.rise:
            yield self._rise(leg.rise)

    def _rise(self, levels: int) -> Climb | Stairs:
        at, mobility = self.at, self.mobility
        here = self.board.ground(at.hex)
        if here.building and not at.elevation and (mobility.troops or not mobility.flies):
            return Stairs(at.story + levels)
        return Climb(self._height + levels)

    def _leave(self, edge: Edge) -> Iterator[Action]:
        """It turns to face the edge, unless it is in the air from a jump or can back over it."""
        at, last, name = self.at, self.board.layout.size, self.mover.unit.name
        if last is None:
            raise Refusal("This map has no edges to leave by", "give it some with /map size")
        if at.hex is None or edge.depth_of(at.hex, last) > 1:
            raise Refusal(f"That move does not take {name} to the {edge} edge", "move it nearer")
        if at.prone or self.order.prone or self.mover.boarding:
            raise Refusal(f"{name} cannot leave the map while it is prone, or as it boards")
        ways, mode = edge.ways_off(at.hex, last), self.order.mode
        if mode is Mode.RUN or (mode is Mode.WALK and at.facing.turned(3) not in ways):
            yield Turn(min(ways, key=at.facing.turns_to))
        yield Leave()

    def _check_end(self) -> None:
        order, at, name = self.order, self.at, self.mover.unit.name
        if order.under_bridge is not None and order.under_bridge != at.under_bridge:
            where = "under" if order.under_bridge else "on"
            raise Refusal(
                f"That move does not take {name} {where} a bridge", "leave out under-bridge"
            )
        if order.mode is Mode.JUMP and (order.elevation or order.story not in (None, at.story)):
            raise Refusal("A jump ends on the ground or a roof", "leave out story and elevation")
