"""The warrior: wounds, consciousness and death, and the end of any unit."""

from rules.battletech.design.designs import Kind
from rules.battletech.state.battle import Battle
from rules.battletech.state.kills import credit_kill, share_last_hit
from rules.battletech.state.passengers import carried_by, escapes, expose, set_down
from rules.battletech.state.steps import (
    CheckKind,
    CheckRolled,
    Destroyed,
    Event,
    UnitEvent,
    Wounded,
)
from rules.battletech.units import Troops
from rules.battletech.units.base import BaseUnit, Piloted
from rules.battletech.units.conditions import Condition, ConditionKind
from rules.battletech.units.fates import Fate, Loss


def destroy(battle: Battle, unit: BaseUnit, fate: Fate, *, escapable: bool = False) -> None:
    """Passengers share its fate, unless it leaves a wreck that they can get out of."""
    if unit.destroyed:
        return
    fell = unit.airborne
    unit.fate, unit.elevation, unit.burns = fate, 0, []
    battle.note_wreck(unit)
    battle.report.add(Destroyed(unit.ref, fate, credit_kill(battle, unit, fate)))
    for troops in carried_by(battle, unit):
        lets_go, may_escape = troops.swarms and not fell, escapable or unit.kind is Kind.MECH
        expose(battle, troops, unit)
        share_last_hit(battle, unit, troops)
        set_down(battle, troops)
        if not (lets_go or (may_escape and escapes(battle, troops))):
            destroy(battle, troops, Fate(Loss.WITH_CARRIER))
        drown_if_in_water(battle, troops)


def drown_if_in_water(battle: Battle, troops: Troops) -> None:
    if battle.board.depth_under(troops) > 0 and not troops.survives_water:
        destroy(battle, troops, Fate(Loss.DROWNED))


def kill_warrior(battle: Battle, unit: Piloted, fate: Fate) -> None:
    if not unit.abandoned and unit.wounds < battle.rules.warrior.fatal_wounds:
        unit.wounds = battle.rules.warrior.fatal_wounds
        battle.report.add(UnitEvent(unit.ref, Event.WARRIOR_KILLED))
    destroy(battle, unit, fate)


def lose_a_warrior(battle: Battle, unit: Piloted) -> None:
    """A hit on a cockpit. If there is a second warrior, that one carries on."""
    if not unit.warriors:
        kill_warrior(battle, unit, Fate(Loss.COCKPIT))
        return
    unit.clear(ConditionKind.ONE_WARRIOR_OUT)
    battle.report.add(UnitEvent(unit.ref, Event.TOOK_OVER))


def wound(battle: Battle, unit: Piloted, wounds: int, cause: str) -> None:
    """Roll for consciousness once for each wound, unless the edition rolls once for them all."""
    figures = battle.rules.warrior
    before, after = unit.wounds, min(unit.wounds + wounds, figures.fatal_wounds)
    if after == before or unit.abandoned:
        return
    battle.report.add(Wounded(unit.ref, before, after, cause))
    if after == figures.fatal_wounds:
        kill_warrior(battle, unit, Fate(Loss.WARRIOR_KILLED))
        return
    unit.wounds = after
    battle.cite("warrior.rolls_once_a_phase")
    if not figures.rolls_once_a_phase:
        for total in range(before + 1, after + 1):
            _stay_conscious(battle, unit, total)
    elif battle.mid_move:
        _stay_conscious(battle, unit, after)
    elif not (unit.phase.wounded or unit.unconscious or unit.destroyed):
        unit.phase.wounded = True
        battle.report.add(UnitEvent(unit.ref, Event.CONSCIOUSNESS_OWED))


def roll_for_wounds(battle: Battle, unit: Piloted) -> None:
    """The one roll for all the wounds of a phase, as it ends."""
    if unit.phase.wounded and unit.wounds:
        _stay_conscious(battle, unit, unit.wounds, CheckKind.WOUNDS)
    unit.phase.wounded = False


def try_to_wake(battle: Battle, unit: Piloted) -> None:
    """In the End Phase of each turn after the one that knocked a warrior out."""
    out_before = unit.suffers(ConditionKind.ONE_WARRIOR_OUT, battle.turn - 1)
    if out_before and _passes(battle, unit, CheckKind.WAKING, unit.wounds):
        unit.clear(ConditionKind.ONE_WARRIOR_OUT)
        if unit.knocked_out_on is not None:  # the two change places
            unit.conditions.append(_one_out(unit.knocked_out_on))
            unit.knocked_out_on = None
        return
    is_due = unit.knocked_out_on not in (None, battle.turn)
    if is_due and _passes(battle, unit, CheckKind.WAKING, unit.wounds):
        unit.knocked_out_on = None


def _stay_conscious(
    battle: Battle, unit: Piloted, wounds: int, trial: CheckKind = CheckKind.CONSCIOUSNESS
) -> None:
    """Two warriors share their wounds. Each rolls, and the unit stops only when both are out."""
    if unit.unconscious or unit.destroyed:
        return
    awake = max(1, unit.warriors - unit.suffers(ConditionKind.ONE_WARRIOR_OUT, battle.turn))
    out = sum(not _passes(battle, unit, trial, wounds) for _ in range(awake))
    if out and awake > 1:
        unit.conditions.append(_one_out(battle.turn))
    if out == awake:
        unit.knocked_out_on = battle.turn
    elif out:
        battle.report.add(UnitEvent(unit.ref, Event.TOOK_OVER))


def _passes(battle: Battle, unit: Piloted, trial: CheckKind, wounds: int) -> bool:
    needed = battle.rules.warrior.consciousness[: max(wounds, 1)][-1]
    check = battle.check("consciousness", needed, unit)
    battle.report.add(CheckRolled(unit.ref, trial, check))
    return check.passed


def _one_out(turn: int) -> Condition:
    return Condition(ConditionKind.ONE_WARRIOR_OUT, since=turn)
