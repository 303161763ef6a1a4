"""Carrying a planned move out, step by step, with the dice that may cut it short."""

from collections.abc import Sequence
from dataclasses import replace

from rules.battletech.damage.fire import roll_fire_survival
from rules.battletech.damage.piloting_rolls import meet_water, piloting_roll
from rules.battletech.design.designs import INFANTRY_KINDS
from rules.battletech.entering import meet_hazards
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.allowance import warn_of_bent_rules
from rules.battletech.movement.boosts import running_mp
from rules.battletech.movement.hazards import (
    Hazard,
    HazardKind,
    hazards_at_the_end,
    hazards_at_the_start,
    hazards_of,
    hazards_of_landing,
)
from rules.battletech.movement.leaving import leave
from rules.battletech.movement.mishaps.ambush import find_ambush
from rules.battletech.movement.mishaps.arriving import arrive, put_at
from rules.battletech.movement.mishaps.displacement import make_room
from rules.battletech.movement.mishaps.meeting import meet
from rules.battletech.movement.mishaps.overstrain import engage
from rules.battletech.movement.mishaps.skids import holds_the_turn
from rules.battletech.movement.mishaps.steps import Ambushed
from rules.battletech.movement.mishaps.swamp import pull_free
from rules.battletech.movement.planning import MovePlan
from rules.battletech.movement.shaking import shake_by_dropping, shake_by_moving
from rules.battletech.movement.step_costs import Jump, MoveStep, Position, Stand, Walk
from rules.battletech.state import passengers
from rules.battletech.state.battle import Battle
from rules.battletech.state.stacking import halted_by
from rules.battletech.state.steps import CheckKind, Event, UnitEvent, UnitStep
from rules.battletech.targeting.adjustments import clear_auto_hit
from rules.battletech.terrain.perches import Perch, perch_of
from rules.battletech.units import Mech, Unit
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.this_turn import Mode
from rules.report import Ref

_SLIDES = (HazardKind.SKID, HazardKind.SIDESLIP)


class Moved(UnitStep):
    mode: Mode
    start: Hex | None
    end: Hex | None
    facing: Direction | None  # None for infantry
    elevation: int | None  # None for what cannot fly
    mp: int
    stopped: bool
    climbed: int = 0  # levels
    turned: bool = False
    got_off: Ref | None = None  # each a carrier
    boarded: Ref | None = None
    slid: HazardKind | None = None  # the skid or the sideslip that stopped it
    perch: Perch | None = None
    story: int = 0
    may_go_on: bool = False  # though it was stopped
    left_by: Edge | None = None  # from `end`


def move(battle: Battle, plan: MovePlan) -> Moved:
    """Make a move. A passenger gets off first, and troops board only if they get all the way."""
    order, unit = plan.order, battle.units[plan.order.unit]
    if plan.hexes and not plan.start.hex:
        battle.game.ask_in_play(f"bring a unit onto the map in {plan.hexes[0]}")
    left = passengers.get_off(battle, unit)
    battle.reveal(unit)
    start, level, spent = Position.of(unit), battle.board.footing(unit), unit.turn.mp
    if left:
        meet_hazards(battle, unit)
    journey = _Journey(battle, unit, plan)
    with battle.moving():
        finished = not (left and _halted(battle, unit)) and journey.make()
        left_by = order.leave if finished else None
        if unit.hex != start.hex and not left_by:
            _come_to_rest(battle, unit, journey.heading, as_planned=finished)
    end, mp, climbed = unit.hex, unit.turn.mp - spent, battle.board.footing(unit) - level
    carrier = (
        _board(battle, unit, battle.units[order.carrier], outside=order.outside)
        if order.carrier and finished
        else None
    )
    moved = Moved(
        unit.ref,
        order.mode,
        start.hex,
        end,
        facing=None if unit.kind in INFANTRY_KINDS else unit.facing,
        elevation=unit.elevation if unit.flies else None,
        mp=mp,
        stopped=not finished,
        climbed=climbed if start.hex else unit.elevation - start.elevation,
        turned=unit.facing != start.facing,
        got_off=left.ref if left else None,
        boarded=carrier.ref if carrier else None,
        slid=journey.slid,
        perch=perch_of(battle.board, unit),
        story=unit.story,
        may_go_on=not finished and _may_go_on(battle, unit),
        left_by=left_by,
    )
    battle.report.add(moved)
    if left_by:
        leave(battle, unit, left_by)
    warn_of_bent_rules(battle, plan.breaches, mp)
    return moved


class _Journey:
    """One unit on its way. Each method that moves it says whether it can go on."""

    def __init__(self, battle: Battle, unit: Unit, plan: MovePlan) -> None:
        self._battle, self._unit, self._plan = battle, unit, plan
        self.heading = unit.facing  # in which it last entered a hex
        self.slid: HazardKind | None = None

    def make(self) -> bool:
        battle, unit, plan = self._battle, self._unit, self._plan
        if plan.order.boost:
            self._set_out()
            if not engage(battle, unit, plan.order.boost):
                return False
        self._note_limits()
        if hazards_at_the_start(battle.rules, unit, plan.steps) and not pull_free(battle, unit):
            return False
        ambush = find_ambush(battle, unit, plan.mobility, plan.steps)
        steps = ambush.steps if ambush else plan.steps
        if not self._follow(steps):
            return False
        if ambush:
            self._run_into(ambush.enemies)
        roll_fire_survival(battle, unit, from_earlier_turn=True)
        mode, entered = plan.order.mode, any(step.enters for step in steps)
        jolted = any(step.mp for step in steps) and not plan.mobility.swims
        if jolted and not (self._lands() and _roll_for_damage(battle, unit, mode, entered=entered)):
            return False
        if any(step.mp for step in steps):
            shake_by_moving(battle, unit, plan.order.mode)
        if unit.destroyed or tuple(steps) != plan.steps:
            return False
        if isinstance(unit, Mech) and plan.drop:
            self._spend(plan.drop)
            _drop(battle, unit)
        return True

    def _note_limits(self) -> None:
        """A charge is judged by the MP that it had now, whatever the turn's fire does to it."""
        rules, unit, plan = self._battle.rules, self._unit, self._plan
        by_road = plan.allowed == (plan.mobility.allowance or 0) + plan.mobility.road_bonus
        bonus = plan.mobility.road_bonus if by_road else 0
        if plan.mp and plan.order.mode is not Mode.JUMP and not plan.mobility.troops:
            limits = {Mode.WALK: unit.walking_mp(rules), Mode.RUN: running_mp(rules, unit)}
            unit.turn.mp_limits = {mode: mp + bonus for mode, mp in limits.items()}

    def _lands(self) -> bool:
        battle, mech = self._battle, self._unit
        if not isinstance(mech, Mech) or mech.prone or mech.destroyed:
            return True
        hazards = hazards_of_landing(battle.rules, mech, self._plan.mobility)
        return all(piloting_roll(battle, mech, each.kind, each.modifier) for each in hazards)

    def _follow(self, steps: Sequence[MoveStep]) -> bool:
        """A plan holds only for as long as the buildings and bridges on its path stand."""
        ground = self._battle.board.ground
        ends = {at.hex for step in steps for at in (step.start, step.end)}
        planned_on = {hex_: ground(hex_).terrain for hex_ in ends}
        return all(
            all(ground(at.hex).terrain == planned_on[at.hex] for at in (step.start, step.end))
            and self._take(step)
            for step in steps
        )

    def _take(self, step: MoveStep) -> bool:
        battle, unit, end = self._battle, self._unit, step.end
        hazards = hazards_of(battle.board, self._plan.mobility, step)
        if not all(self._holds_the_turn(step, each) for each in hazards if each.kind in _SLIDES):
            return False
        self._spend(step)
        unit.turn.only_a_walk |= self._needs_a_walk(step)
        if isinstance(step.action, Stand):
            return self._stand_up(end.facing, hazards)
        was_prone, self.heading = unit.prone, end.heading or self.heading
        unit.facing, unit.turn.hexes, unit.turn.heading = end.facing, end.hexes, end.heading
        if isinstance(step.action, Jump):
            unit.turn.jumped_from, unit.turn.swam = step.start.hex, self._plan.mobility.swims
        unit.turn.backed |= end.backing
        if step.exposed:
            arrive(battle, unit, step, hazards)
        else:
            put_at(battle, unit, end)
        fell = unit.prone != was_prone or unit.elevation != end.elevation
        return not (step.exposed and (fell or unit.stuck or _halted(battle, unit)))

    def _needs_a_walk(self, step: MoveStep) -> bool:
        """Or a second move could turn the walk into a run, and be spared a rule or a roll."""
        mobility = self._plan.mobility
        if mobility.mode is not Mode.WALK or not isinstance(step.action, Walk):
            return False
        at_a_run = hazards_of(self._battle.board, replace(mobility, mode=Mode.RUN), step)
        return step.wades or step.action.backward or any(h.kind in _SLIDES for h in at_a_run)

    def _spend(self, step: MoveStep) -> None:
        if step.mp:
            self._set_out()
            self._unit.turn.mp += step.mp

    def _set_out(self) -> None:
        turn, mode = self._unit.turn, self._plan.order.mode
        turn.mode = max(turn.mode or mode, mode, key=list(Mode).index)
        turn.walked_on = False
        clear_auto_hit(self._battle, self._unit)  # even a turn on the spot spoils it

    def _holds_the_turn(self, step: MoveStep, hazard: Hazard) -> bool:
        self._set_out()
        if holds_the_turn(self._battle, self._unit, step.start, hazard):
            return True
        self.slid, self.heading = hazard.kind, step.start.heading or self.heading
        self._unit.turn.heading = None
        return False

    def _stand_up(self, facing: Direction, hazards: Sequence[Hazard]) -> bool:
        battle, mech, given = self._battle, self._unit, self._plan.order.standing_modifier
        assert isinstance(mech, Mech)
        mech.turn.add_heat(HeatSource.STANDING_UP, battle.rules.heat.standing_up)
        for hazard in hazards:
            cause = "getting up" if hazard.modifier else ""
            if not piloting_roll(
                battle, mech, cause, hazard.modifier, CheckKind.STANDING, given=given
            ):
                return False
        mech.prone, mech.facing, mech.turn.heading = False, facing, None
        mech.phase.damage, mech.phase.owed = 0, []
        battle.report.add(UnitEvent(mech.ref, Event.STOOD_UP))
        return True

    def _run_into(self, enemies: Sequence[Unit]) -> None:
        for enemy in enemies:
            self._battle.reveal(enemy)
        self._battle.report.add(Ambushed(self._unit.ref, tuple(enemy.ref for enemy in enemies)))
        self._unit.turn.halted = True


def _come_to_rest(battle: Battle, unit: Unit, heading: Direction, *, as_planned: bool) -> None:
    """A move that is cut short may end in a hex that the unit meant only to pass through."""
    if not as_planned:
        make_room(battle, unit, heading)
    if unit.hex and not unit.destroyed:
        others = meet(battle, unit, unit.hex, battle.board.footing(unit))
        unit.turn.halted |= halted_by(unit, others) is not None


def _may_go_on(battle: Battle, unit: Unit) -> bool:
    turn = unit.turn
    over = turn.skidded or turn.halted or turn.mode is Mode.JUMP or unit.stuck
    return turn.mp < running_mp(battle.rules, unit) and not (over or _halted(battle, unit))


def _board(battle: Battle, troops: Unit, carrier: Unit, *, outside: bool) -> Unit | None:
    """Their own weight may just have brought a floor down under the carrier."""
    if carrier.destroyed:
        return None
    passengers.board(battle, troops, carrier, outside=outside)
    return carrier


def _halted(battle: Battle, unit: Unit) -> bool:
    return unit.is_immobile(battle.rules) or unit.out_of_action(battle.turn) is not None


def _drop(battle: Battle, mech: Mech) -> None:
    mech.prone = True
    battle.report.add(UnitEvent(mech.ref, Event.DROPPED))
    shake_by_dropping(battle, mech)
    meet_water(battle, mech)


def _roll_for_damage(battle: Battle, mech: Unit, mode: Mode, *, entered: bool) -> bool:
    """The roll after running or jumping damaged. No plan has it, as mines may do the damage."""
    if not isinstance(mech, Mech) or mech.prone:
        return True
    cause = "jumping damaged" if mode is Mode.JUMP else "running damaged"
    hazards = hazards_at_the_end(battle.rules, mech, mode, entered=entered)
    return all(piloting_roll(battle, mech, cause, hazard.modifier) for hazard in hazards)
