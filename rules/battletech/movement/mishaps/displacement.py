"""Displacement by a push, a charge, death from above, a skid or a fall, and its dominoes."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.battletech.damage.piloting_rolls import keeps_control, piloting_roll
from rules.battletech.damage.warrior import destroy
from rules.battletech.design.locations import Side
from rules.battletech.entering import leave_the_map
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.mishaps.arriving import arrive, land
from rules.battletech.movement.mishaps.forcing import (
    Forced,
    forced_step,
    is_clear,
    safest,
    way_out,
)
from rules.battletech.movement.mishaps.meeting import in_the_way, machines_among, meet
from rules.battletech.movement.mishaps.steps import (
    Collided,
    Displaced,
    HeldInPlace,
    Obstacle,
    Shove,
)
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind
from rules.battletech.targeting import physical, to_hit
from rules.battletech.units import Mech, Troops, Unit
from rules.battletech.units.fates import Fate, Loss
from rules.dice.checks import TargetNumber

PUSHED = "being pushed"


class _Domino(NamedTuple):
    """A unit whose hex another has taken."""

    unit: Unit
    direction: Direction
    sees_it_coming: bool = True


def drive_back(battle: Battle, target: Unit, direction: Direction, attacker: Unit) -> None:
    """A push or a charge: the target goes straight back and the attacker follows, or neither."""
    held, start = target.hex, attacker.hex
    assert held
    if not target.destroyed:
        forced = forced_step(battle.board, target, direction)
        if isinstance(forced, Obstacle):
            battle.report.add(HeldInPlace(target.ref, held.step(direction), forced))
            return
        displace(battle, target, forced, Shove.DRIVEN_BACK, barred=[start])
    if start and start.step(direction) == held and not (attacker.destroyed or attacker.stuck):
        following = forced_step(battle.board, attacker, direction)
        if isinstance(following, Forced):
            displace(battle, attacker, following, Shove.FOLLOWS)


def drive_out(battle: Battle, unit: Unit, direction: Direction) -> None:
    """The unit must leave its hex, whichever way it can."""
    assert unit.hex
    if forced := _way_out(battle, unit, direction, {unit.hex}):
        displace(battle, unit, forced, Shove.DRIVEN_BACK)


def displace(
    battle: Battle, unit: Unit, forced: Forced, how: Shove, barred: Iterable[Hex | None] = ()
) -> None:
    """Force a unit one hex. No domino comes back to its old hex, nor to one that is `barred`."""
    passed = {hex_ for hex_ in (*barred, unit.hex) if hex_}
    _topple(battle, _force(battle, unit, forced, how, passed), passed)


def make_room(battle: Battle, unit: Unit, direction: Direction) -> None:
    """For a unit that has come to rest, going in that direction, in a hex that may be full."""
    _topple(battle, _domino(battle, unit, direction), set())


def _topple(battle: Battle, domino: _Domino | None, passed: set[Hex]) -> None:
    """The chain ends, since it never comes to a hex twice."""
    while domino and domino.unit.hex:
        unit, direction, sees_it_coming = domino
        passed.add(domino.unit.hex)
        battle.reveal(unit)
        if sees_it_coming and (aside := _step_aside(battle, unit, direction, passed)):
            domino = _force(battle, unit, aside, Shove.STEPS_ASIDE, passed)
        elif forced := _way_out(battle, unit, direction, passed):
            domino = _force(battle, unit, forced, Shove.MAKES_WAY, passed)
        else:
            domino = None


def _domino(battle: Battle, unit: Unit, direction: Direction) -> _Domino | None:
    occupant = in_the_way(battle, unit)
    return _Domino(occupant, direction) if occupant else None


def _way_out(battle: Battle, unit: Unit, direction: Direction, passed: set[Hex]) -> Forced | None:
    forced = way_out(battle, unit, direction, passed)
    if forced is None:
        destroy(battle, unit, Fate(Loss.CRUSHED))
    return forced


def _step_aside(
    battle: Battle, unit: Unit, direction: Direction, passed: set[Hex]
) -> Forced | None:
    """A 'Mech that is struck on a side always tries, if the hex ahead or behind is clear."""
    line = (unit.facing, unit.facing.turned(3))
    nimble = isinstance(unit, Mech) and can_dodge(battle, unit)
    aside = safest(battle, unit, line, passed) if nimble and direction not in line else None
    if not (aside and is_clear(battle, unit, aside)):
        return None
    return aside if keeps_control(battle, unit, CheckKind.STEPPING_ASIDE, None) else None


def can_dodge(battle: Battle, unit: Unit) -> bool:
    held = unit.cannot_fight(battle.turn) or unit.stuck
    return not held and unit.walking_mp(battle.rules) > 0


def _force(
    battle: Battle, unit: Unit, forced: Forced, how: Shove, passed: set[Hex]
) -> _Domino | None:
    if forced.hex not in battle.board:
        leave_the_map(battle, unit)
        return None
    battle.report.add(Displaced(unit.ref, forced.hex, how))
    if forced.drop > battle.rules.hazards.safe_drop:
        return _fall_into(battle, unit, forced, passed)
    arrive(battle, unit, forced.step, forced.hazards)
    if how is Shove.MAKES_WAY and isinstance(unit, Mech) and not (unit.prone or unit.destroyed):
        piloting_roll(battle, unit, PUSHED)
    return _domino(battle, unit, forced.direction)


def _fall_into(battle: Battle, unit: Unit, forced: Forced, passed: set[Hex]) -> _Domino | None:
    below = machines_among(meet(battle, unit, forced.hex, forced.footing))
    if below and not isinstance(unit, Troops):
        target = below[0]
        if _lands_on(battle, unit, target, forced.drop):
            land(battle, unit, forced.step.end, forced.drop, onto=Side.REAR)
            if isinstance(target, Mech) and not target.destroyed:
                return _Domino(target, forced.direction, sees_it_coming=False)
            return _domino(battle, unit, forced.direction)
        forced = _beside(battle, unit, forced, passed)
    if forced.hex in battle.board:
        land(battle, unit, forced.step.end, forced.drop)
    else:
        leave_the_map(battle, unit)
    return _domino(battle, unit, forced.direction)


def _lands_on(battle: Battle, unit: Unit, target: Unit, levels: int) -> bool:
    figures = battle.rules.hazards
    battle.reveal(target)
    attack = to_hit.Attack(battle=battle, attacker=unit, target=target, distance=0)
    needed = TargetNumber.of(figures.falling_on).plus(*physical.target_state(attack))
    with battle.dice.rolled_by(unit.team):
        check = battle.check("to-hit", needed)
        battle.report.add(Collided(unit.ref, target.ref, check, from_above=True))
        if check.passed:
            points = physical.points_of(figures.fallen_on, unit.design.tons) * levels
            physical.deal(battle, target, figures.fallen_on, points, Side.FRONT)
    return check.passed


def _beside(battle: Battle, unit: Unit, missed: Forced, passed: set[Hex]) -> Forced:
    """Where a unit comes down that has missed the one below it: if it can, in the next hex."""
    around = map(missed.direction.turned, (0, 1, -1, 2, -2))
    beside = safest(battle, unit, around, passed, start=missed.step.end)
    if beside is None:
        return missed
    if beside.hex in battle.board:
        battle.report.add(Displaced(unit.ref, beside.hex, Shove.VEERS))
    return beside._replace(drop=max(0, missed.drop + beside.drop))
