"""Whose move it is in a started game. Each unit has one, and the teams take places in turn."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from rules.audience import BYSTANDER, EVERYONE
from rules.battletech.movement import moving
from rules.battletech.movement.moving import Moved
from rules.battletech.movement.planning import MovePlan
from rules.battletech.state.battle import Battle
from rules.battletech.turn.declarations import has_declared
from rules.battletech.turn.progress import Phase, changing, progress_of
from rules.battletech.turn.withdrawal import warn_if_no_nearer
from rules.battletech.units import Unit
from rules.refusal import Refusal
from rules.report import Ref, Step
from rules.rolls import initiative
from rules.seats import same_team, side_of
from rules.settings import Sequence, is_in_sequence, sequence_of
from rules.teams.readiness import sides
from rules.turn.waiting import current_phase

_QUEUE = "add queue:true to give the order ahead"


class StoodStill(Step):
    units: tuple[Ref, ...]


def takes_a_place(battle: Battle, unit: Unit) -> bool:
    """Whether the order of movement counts it. A unit that shows itself later gains no place."""
    return _is_counted(battle, unit) and can_move(battle, unit)


def can_move(battle: Battle, unit: Unit) -> bool:
    held = unit.is_immobile(battle.rules) or unit.out_of_action(battle.turn)
    return unit.aboard or bool(unit.hex and not held)


def begin_moving(battle: Battle) -> None:
    changing(battle).movers = [unit.id for unit in battle.units.seen_by(BYSTANDER)]


def may_slip_in(battle: Battle, unit: Unit) -> bool:
    """A unit with no place moves at one of its team's, or before all, and so never last."""
    progress, first = progress_of(battle), next(iter(places(battle)), None)
    counted = (battle.units.get(key) for key in progress.movers or ())
    has_begun = progress.standing or progress.moving or any(u and u.turn.moved for u in counted)
    return not has_begun or same_team(first, unit.team)


def yet_to_move(battle: Battle, team: str) -> list[Unit]:
    own = (unit for unit in battle.units.seen_by(BYSTANDER) if same_team(unit.team, team))
    return [unit for unit in own if not unit.turn.moved and takes_a_place(battle, unit)]


def places(battle: Battle) -> list[str]:
    """The team for each move that is left of this exchange, or else for each of the next."""
    return _order_of_movement(battle)[0]


def exchange(left: dict[str, int], sequence: Sequence, *, extra_first: bool = False) -> list[str]:
    """A team with twice as many units left as another moves two, and so on."""
    counts = [count for count in left.values() if count]
    alternates = sequence is Sequence.ALTERNATING and len(counts) > 1
    fewest = min(counts) if alternates else 1
    rounded = math.ceil if extra_first else math.floor
    return [team for team, count in left.items() for _ in range(rounded(count / fewest))]


def interrupted(battle: Battle) -> Unit | None:
    """The unit that has begun its move, and must finish it before another of its team moves."""
    unit = battle.units.get(progress_of(battle).moving or "")
    return unit if unit and not unit.turn.moved and takes_a_place(battle, unit) else None


def anyone_has_moved(battle: Battle) -> bool:
    """Or has let it be known that they stand still."""
    progress, in_view = progress_of(battle), battle.units.seen_by(BYSTANDER)
    has_begun = progress.standing or progress.moving or progress.rolled
    return bool(has_begun) or any(unit.turn.moved for unit in in_view)


def make_move(battle: Battle, plan: MovePlan) -> Moved:
    with its_move(battle, battle.units[plan.order.unit]) as unit:
        moved = moving.move(battle, plan)
        unit.turn.moved = battle.game.started and not moved.may_go_on
    if not moved.may_go_on:
        warn_if_no_nearer(battle, unit, moved.start)
    return moved


@contextmanager
def its_move(battle: Battle, unit: Unit) -> Iterator[Unit]:
    """Refuse unless the unit may move now. The block sets `turn.moved` if its move is then over."""
    if refusal := bars_its_move(battle, unit):
        raise refusal
    in_order = is_in_sequence(battle.game) and takes_a_place(battle, unit)
    before, passed = _order_of_movement(battle) if in_order else ([], [])
    yield unit
    for idler in passed:
        idler.turn.moved = True
    if in_order:
        progress, is_over = changing(battle), unit.turn.moved or not takes_a_place(battle, unit)
        progress.places, progress.moving = (before[1:], None) if is_over else (before, unit.id)


def bars_its_move(battle: Battle, unit: Unit) -> Refusal | None:
    if not battle.game.started:
        return None
    progress, in_sequence = progress_of(battle), is_in_sequence(battle.game)
    later = _QUEUE if in_sequence else "wait for the next turn"
    if in_sequence and progress.phase is not Phase.MOVEMENT:
        now = current_phase(battle.game)
        return Refusal(f"This is the {now} phase, and not the movement phase", later)
    if progress.is_past(Phase.MOVEMENT):
        return Refusal("The movement phase of this turn is over", later)
    if unit.turn.moved:
        return Refusal(f"{unit.name} has moved in this turn", later)
    if unit.turn.unjamming or has_declared(battle, unit):
        remedy = later if unit.turn.unjamming else "take it back with /unit cancel"
        return Refusal(f"{unit.name} has chosen its attack, and the move comes before that", remedy)
    return _out_of_place(battle, unit) if in_sequence else None


def check_may_move(battle: Battle, unit: Unit) -> None:
    """For a move that is given now. One that was queued is made even after the team is ready."""
    if refusal := bars_its_move(battle, unit):
        raise refusal
    if is_in_sequence(battle.game) and side_of(unit.team, progress_of(battle).standing):
        raise Refusal(f"Team {unit.team} has said that the rest of its units stand still", _QUEUE)


def stay(battle: Battle, unit: Unit) -> None:
    """Pass its place, as a passenger does that stays aboard."""
    check_may_move(battle, unit)
    with its_move(battle, unit), battle.discreetly(unit):
        unit.turn.moved = True
        battle.report.add(StoodStill((unit.ref,)))


def stand_still(battle: Battle, team: str) -> None:
    units = yet_to_move(battle, team)
    for unit in units:
        unit.turn.moved = True
    battle.report.add(StoodStill(tuple(unit.ref for unit in units)))
    for unit in units:
        warn_if_no_nearer(battle, unit, unit.hex)


def _is_counted(battle: Battle, unit: Unit) -> bool:
    movers = progress_of(battle).movers
    in_view = unit.audience == EVERYONE and (movers is None or unit.id in movers)
    return in_view and not unit.destroyed


def _order_of_movement(battle: Battle) -> tuple[list[str], list[Unit]]:
    """The places to come, and the immobile units that have used up those before them."""
    idle = {team: _idlers(battle, team) for team in _loser_first(battle)}
    left = {team: len(yet_to_move(battle, team)) + len(idle[team]) for team in idle}
    planned = Counter(progress_of(battle).places)
    rest = [team for team, n in planned.items() for _ in range(min(n, left.get(team, 0)))]
    sequence, extra_first = sequence_of(battle.game), battle.rules.movement.extra_moves_first
    passed: list[Unit] = []
    while (rest := rest or exchange(left, sequence, extra_first=extra_first)) and idle[rest[0]]:
        left[team := rest.pop(0)] -= 1
        passed.append(idle[team].pop())
    return rest, passed


def _idlers(battle: Battle, team: str) -> list[Unit]:
    """Where an immobile unit uses up a move, it takes its team's earliest, as a player would."""
    if not battle.rules.movement.immobile_units_count:
        return []
    own = (unit for unit in battle.units.seen_by(BYSTANDER) if same_team(unit.team, team))
    waiting = (unit for unit in own if unit.hex and not unit.turn.moved)
    return [unit for unit in waiting if _is_counted(battle, unit) and not can_move(battle, unit)]


def _out_of_place(battle: Battle, unit: Unit) -> Refusal | None:
    if not takes_a_place(battle, unit) and may_slip_in(battle, unit):
        return None
    team = next(iter(places(battle)), None)
    if not same_team(team, unit.team):
        return Refusal(f"Team {team} moves next" if team else "Its team has no move", _QUEUE)
    if (other := interrupted(battle)) and other is not unit:
        remedy = (
            "go on with it, or end it with /unit move and no path, and prone:true if it is down"
        )
        return Refusal(f"{other.name} has not finished its move", remedy)
    return None


def _loser_first(battle: Battle) -> list[str]:
    """A team that has joined since the initiative was rolled comes before them all."""
    teams, rolled = sides(battle.game), initiative.this_turn(battle.game)
    ranked = [side_of(seat, teams) for seat in rolled.order] if rolled else []
    return sorted(teams, key=lambda team: -ranked.index(team) if team in ranked else -len(ranked))
