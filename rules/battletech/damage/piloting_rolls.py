"""Piloting rolls, and the falls that follow."""

import math

from rules.battletech.damage.blow import FALL_GROUP, Blow, Harm, in_groups
from rules.battletech.damage.by_kind import mech as mech_damage
from rules.battletech.damage.by_kind.mech_breaches import flood_bare_locations
from rules.battletech.damage.by_kind.vehicle import driving_number
from rules.battletech.damage.clinging import past_the_troops, throw_off
from rules.battletech.damage.hits import locate
from rules.battletech.damage.steps import Fell
from rules.battletech.damage.warrior import roll_for_wounds, wound
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind, CheckRolled, Event, UnitEvent
from rules.battletech.terrain.ignition import wash_off
from rules.battletech.units import Fighter, Mech, Unit, Vehicle
from rules.battletech.units.causes import OwedRoll, RollCause
from rules.battletech.units.critical_hits import System
from rules.dice.checks import HIGHEST_ROLL, Check, TargetNumber
from rules.dice.source import Roll


def rolls_owed(battle: Battle, unit: Unit) -> list[OwedRoll]:
    """Each roll that the unit must make when the phase ends."""
    if unit.destroyed or unit.prone:
        return []
    return [*unit.phase.owed, *_heavy_damage(battle, unit)]


def make_rolls_owed(battle: Battle, unit: Unit) -> None:
    for owed in rolls_owed(battle, unit):
        cause = str(owed)
        if isinstance(unit, Mech) and not piloting_roll(battle, unit, cause, owed.modifier):
            break
        if isinstance(unit, Fighter) and not control_roll(battle, unit, cause):
            break
    if isinstance(unit, Mech | Fighter):
        roll_for_wounds(battle, unit)


def piloting_number(battle: Battle, mech: Mech, *modifiers: tuple[str, int]) -> TargetNumber:
    owed = (*_heavy_damage(battle, mech), *mech.phase.owed)
    return TargetNumber.of(mech.piloting, "Piloting").plus(
        *mech.piloting_modifiers(battle.rules),
        *mech.interference(battle.rules, battle.turn),
        *((str(roll), _modifier_of(battle, roll)) for roll in owed),
        *modifiers,
    )


def _modifier_of(battle: Battle, roll: OwedRoll) -> int:
    """What its cause adds to every roll of the phase."""
    figures = battle.rules.piloting
    if roll.cause is RollCause.HEAVY_DAMAGE:
        return figures.heavy_damage_modifier
    return figures.events.get(roll.detail, 0) if roll.cause is RollCause.PHYSICAL_ATTACK else 0


def piloting_roll(
    battle: Battle,
    mech: Mech,
    cause: str,
    modifier: int = 0,
    trial: CheckKind = CheckKind.PILOTING,
    *,
    given: int = 0,
    levels: int = 0,
) -> bool:
    """Make one piloting roll, and fall if it fails. A 'Mech that is immobile just falls.

    `modifier` is the cause's own, and `given` a player's.
    """
    modifiers = (cause, modifier), ("modifier", given)
    if keeps_control(battle, mech, trial, cause, *modifiers):
        return True
    fall(battle, mech, *modifiers, levels=levels)
    return False


def control_check(
    battle: Battle, unit: Unit, trial: CheckKind, cause: object, *modifiers: tuple[str, int]
) -> Check:
    """A piloting or driving roll by a unit of any kind. What a failure means is the caller's."""
    if isinstance(unit, Mech):
        needed = piloting_number(battle, unit)
    elif isinstance(unit, Vehicle):
        needed = driving_number(battle, unit)
    else:
        needed = TargetNumber.of(unit.piloting, "Piloting")
    check = battle.check("piloting", needed.plus(*modifiers), unit)
    battle.report.add(CheckRolled(unit.ref, trial, check, str(cause or "")))
    return check


def keeps_control(
    battle: Battle, unit: Unit, trial: CheckKind, cause: object, *modifiers: tuple[str, int]
) -> bool:
    """A unit that is immobile fails with no roll."""
    return not unit.immobile and control_check(battle, unit, trial, cause, *modifiers).passed


def fall_if_crippled(battle: Battle, mech: Mech) -> None:
    """The fall that a lost leg or gyro brings, with no roll."""
    if not mech.toppling:
        return
    if not (mech.prone or mech.destroyed):
        fall(battle, mech)
    mech.toppling = False


def meet_water(battle: Battle, mech: Mech) -> None:
    """Where it has come to stand or lie, water puts out its fire and finds its holes."""
    wash_off(battle, mech)
    flood_bare_locations(battle, mech)
    fall_if_crippled(battle, mech)


def fall(
    battle: Battle,
    mech: Mech,
    *modifiers: tuple[str, int],
    levels: int = 0,
    onto: Side | None = None,
) -> None:
    figures = battle.rules.piloting
    height = ("levels fallen", max(0, levels - figures.harmless_levels) * figures.injury_per_level)
    battle.cite("damage.falls")
    if levels or mech.has_lost_gyro(battle.rules):
        battle.cite("piloting.harmless_levels", "piloting.destroyed_gyro")
    if battle.rules.damage.falls.plain_injury_roll:
        to_stay_unhurt = TargetNumber.of(mech.piloting, "Piloting").plus(height)
    else:
        to_stay_unhurt = piloting_number(battle, mech, *modifiers, height)
    roll, side = roll_fall(battle, mech, onto)
    impacts = _impacts(battle, mech, levels)
    mech.prone = True
    fell = Fell(mech.ref, roll, side, sum(impacts), levels=levels)
    with battle.report.under(fell), battle.dice.rolled_by(mech.team):
        throw_off(battle, mech, dice=battle.rules.troops.anti_mech.shaking.fall_dice)
        for group in (group for points in impacts for group in in_groups(points, FALL_GROUP)):
            spot = locate(battle, mech, side, label="fall-location")
            if blow := past_the_troops(battle, mech, spot, Blow(group, harm=Harm.FALL)):
                mech_damage.take(battle, mech, spot, blow)
        if not mech.destroyed:
            _avoid_injury(battle, mech, to_stay_unhurt)
            meet_water(battle, mech)
    # What has felled the 'Mech cannot fell it again if it gets up in this phase.
    mech.toppling, mech.phase.damage, mech.phase.owed = False, 0, []


def roll_fall(battle: Battle, unit: Unit, onto: Side | None) -> tuple[Roll, Side]:
    """Turn a unit as it falls. The same die picks the side that it lands on, unless `onto` does."""
    with battle.dice.rolled_by(unit.team):
        roll = battle.dice.roll("fall", 1)
    turns, side = way_of_falling(battle.rules, unit.kind, roll.total)
    unit.facing = unit.facing.turned(turns)
    return roll, onto or side


def way_of_falling(rules: Ruleset, kind: Kind, die: int) -> tuple[int, Side]:
    """The hexsides that it turns to the right, and the side that takes the damage."""
    sides = rules.damage.falls.sides if kind is Kind.MECH else None
    return (0, sides[die - 1]) if sides else (die - 1, rules.piloting.fall_sides[die - 1])


def fall_damage(unit: Unit, levels: int = 0) -> int:
    return math.ceil(unit.design.tons / 10) * (levels + 1)


def _impacts(battle: Battle, mech: Mech, levels: int) -> list[int]:
    """Water halves a fall. One from above it may be two: to the surface, and on to the bottom."""
    depth = battle.board.depth_under(mech)
    if not depth:
        return [fall_damage(mech, levels)]
    in_two = levels > depth and not battle.rules.damage.falls.one_splash
    drops = (levels - depth, depth) if in_two else (levels,)
    return [fall_damage(mech, drop) // 2 for drop in drops]


def _avoid_injury(battle: Battle, mech: Mech, needed: TargetNumber) -> None:
    if not mech.immobile and needed.value <= HIGHEST_ROLL:
        check = battle.check("piloting", needed, mech)
        battle.report.add(CheckRolled(mech.ref, CheckKind.INJURY, check))
        if check.passed:
            return
    wound(battle, mech, 1, "fall")


def control_roll(battle: Battle, fighter: Fighter, cause: str, *, given: int = 0) -> bool:
    by_hits = (0, *battle.rules.damage.fighters.avionics)
    avionics = ("avionics", by_hits[: fighter.system_hits(System.AVIONICS) + 1][-1])
    if keeps_control(battle, fighter, CheckKind.CONTROL, cause, avionics, ("modifier", given)):
        return True
    battle.report.add(UnitEvent(fighter.ref, Event.LOST_CONTROL))
    return False


def _heavy_damage(battle: Battle, unit: Unit) -> list[OwedRoll]:
    least = battle.rules.piloting.heavy_damage
    heavy = isinstance(unit, Mech) and unit.phase.damage >= least
    return [OwedRoll(RollCause.HEAVY_DAMAGE, str(least))] if heavy else []
