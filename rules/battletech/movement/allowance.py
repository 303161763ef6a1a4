"""The rules of a move that a friendly table may bend: its MP, its gait, and who is in the way."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import NamedTuple

from rules.audience import EVERYONE, Audience
from rules.battletech.movement.costs.ground import has_paving
from rules.battletech.movement.mobility import Mobility
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.step_costs import Jump, Leave, MoveStep, Stand, Turn, Walk
from rules.battletech.state import stacking
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit, Vehicle
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from rules.report import Caution


class Rule(Enum):
    MP = auto()
    ONE_GAIT = auto()
    MOVE_OVER = auto()
    CRUISING_ONLY = auto()
    BACKING_IN_A_RUN = auto()
    RUNNING_INTO_WATER = auto()
    PASSING = auto()
    STACKING = auto()


class Breach(NamedTuple):
    rule: Rule
    refusal: Refusal  # for a started game. Elsewhere its cause is the caution.
    after: int = 0  # the MP into the move at which the rule is broken
    audience: Audience = EVERYONE  # of the unit that is in the way


def mp_allowed(mover: Mover, mobility: Mobility, steps: Sequence[MoveStep]) -> int | None:
    """What the whole turn may cost, with any bonus for the road or for the minimum move."""
    allowance = mobility.allowance
    if not allowance or mover.unit.turn.mp:
        return allowance
    if _keeps_to_roads(mover, steps):
        allowance += mobility.road_bonus
    if is_minimum_move(mover, mobility, steps):
        allowance = max(allowance, sum(step.mp for step in steps))
    return allowance


def is_minimum_move(mover: Mover, mobility: Mobility, steps: Sequence[MoveStep]) -> bool:
    """One step forward, or one try at standing, is a run that any unit with MP can make."""
    paid = [step.action for step in steps if step.mp]
    if mobility.mode is not Mode.RUN or not mobility.allowance or mover.unit.turn.mp:
        return False
    match paid:
        case [Walk(backward=False)] | [Stand()]:
            return True
    return False


def bars_gait(mover: Mover, mode: Mode) -> Breach | None:
    """What keeps a unit from spending MP in this way at all."""
    unit, so_far = mover.unit, mover.unit.turn.mode
    if unit.turn.skidded or unit.turn.halted:
        why = "a skid" if unit.turn.skidded else "an enemy in its way"
        cause = f"The move of {unit.name} was ended by {why}"
        return Breach(Rule.MOVE_OVER, Refusal(cause, "wait for the next turn"))
    if unit.turn.has_set_out and Mode.JUMP in (so_far, mode):
        cause = f"{unit.name} has moved this turn, and a jump is a unit's whole move"
        return Breach(Rule.ONE_GAIT, Refusal(cause, "wait for the next turn"))
    if mode is Mode.RUN and unit.turn.only_a_walk:
        cause = f"{unit.name} has backed, waded or cornered at a walk, and cannot make it a run"
        return Breach(Rule.ONE_GAIT, Refusal(cause, "keep to its walking MP"))
    if isinstance(unit, Vehicle) and mode is Mode.RUN and unit.cruises_only(mover.battle.turn):
        cause = f"{unit.name} is held to cruising speed by a critical hit"
        return Breach(Rule.CRUISING_ONLY, Refusal(cause, "keep to its cruising MP"))
    return None


def breaches_of(mover: Mover, mobility: Mobility, steps: Sequence[MoveStep]) -> tuple[Breach, ...]:
    """The first breach of each rule."""
    spent = list(zip(steps, accumulate(step.mp for step in steps), strict=True))
    found = [*_of_gait(mover, mobility, spent), *_of_traffic(mover, spent)]
    first: dict[tuple[Rule, Audience], Breach] = {}
    for breach in found:
        first.setdefault((breach.rule, breach.audience), breach)
    return tuple(first.values())


def warn_of_bent_rules(battle: Battle, breaches: Sequence[Breach], mp: int) -> None:
    """Of those that the unit got far enough to bend, having spent `mp`."""
    for breach in breaches:
        if mp >= breach.after:
            with battle.report.known_to(breach.audience):
                battle.report.add(Caution(f"{breach.refusal.cause}."))


def _keeps_to_roads(mover: Mover, steps: Sequence[MoveStep]) -> bool:
    ground = mover.battle.board.ground
    return all(
        has_paving(ground(step.start.hex)) if isinstance(step.action, Turn) else step.paved
        for step in steps
        if step.mp
    )


def _of_gait(
    mover: Mover, mobility: Mobility, spent: Sequence[tuple[MoveStep, int]]
) -> Iterator[Breach]:
    if not spent or not spent[-1][1]:
        return
    name, mode, before = mover.unit.name, mobility.mode, mover.unit.turn.mp
    steps = [step for step, _ in spent]
    if breach := bars_gait(mover, mode):
        yield breach
    allowed, total = mp_allowed(mover, mobility, steps), before + spent[-1][1]
    if allowed is not None and total > allowed:
        cause = f"{name} needs {total} MP this turn, and has {allowed} to {mode} with"
        refusal = Refusal(cause, "/unit reach shows where it can go")
        yield Breach(Rule.MP, refusal, max(allowed - before + 1, 1))
    if mode is not Mode.RUN or is_minimum_move(mover, mobility, steps):
        return
    for step, mp in spent:
        if isinstance(step.action, Walk) and step.action.backward:
            refusal = Refusal(f"{name} cannot back up in a run", "turn round, or keep to a walk")
            yield Breach(Rule.BACKING_IN_A_RUN, refusal, mp)
        if step.wades and not mobility.runs_into_water:
            cause = f"{name} cannot run into the water in {step.enters}"
            yield Breach(Rule.RUNNING_INTO_WATER, Refusal(cause, "go round, or keep to a walk"), mp)


def _of_traffic(mover: Mover, spent: Sequence[tuple[MoveStep, int]]) -> Iterator[Breach]:
    unit = mover.unit
    travel = [(step, mp) for step, mp in spent if isinstance(step.action, Walk | Jump | Leave)]
    for (step, _), (_, mp) in pairwise(travel):
        if other := stacking.halted_by(unit, mover.meets(step.end.place)):
            cause = f"{unit.name} cannot pass {other.name} in {other.hex}"
            yield _in_the_way(Rule.PASSING, other, Refusal(cause, "go round"), mp)
    end, mp = (spent[-1][0].end, spent[-1][1]) if spent else (mover.start, 0)
    arrives = mover.gets_off or end.place != mover.start.place
    leaves = bool(spent) and isinstance(spent[-1][0].action, Leave)
    stays = arrives and not (mover.boarding or leaves)
    if stays and (other := stacking.crowded_by(unit, mover.meets(end.place))):
        cause = f"{other.name} leaves no room for {unit.name} in {end.hex}"
        remedy = "a hex holds one 'Mech, and two units of each side"
        yield _in_the_way(Rule.STACKING, other, Refusal(cause, remedy), mp)


def _in_the_way(rule: Rule, other: Unit, refusal: Refusal, mp: int) -> Breach:
    return Breach(rule, refusal, mp, other.audience)
