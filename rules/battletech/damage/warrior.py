"""The warrior: wounds, consciousness and death, and the end of any unit."""

from rules.battletech.design.designs import Kind
from rules.battletech.state.battle import Battle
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
from rules.battletech.units.fates import Fate, Loss


def destroy(battle: Battle, unit: BaseUnit, fate: Fate, *, escapable: bool = False) -> None:
    """Passengers share its fate, unless it leaves a wreck that they can get out of."""
    if unit.destroyed:
        return
    fell = unit.airborne
    unit.fate, unit.elevation, unit.burns = fate, 0, []
    battle.note_wreck(unit)
    battle.report.add(Destroyed(unit.ref, fate))
    for troops in carried_by(battle, unit):
        lets_go, may_escape = troops.swarms and not fell, escapable or unit.kind is Kind.MECH
        expose(battle, troops, unit)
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


def wound(battle: Battle, unit: Piloted, wounds: int, cause: str) -> None:
    """Roll for consciousness once for each wound, stopping at the first failure."""
    figures = battle.rules.warrior
    before, after = unit.wounds, min(unit.wounds + wounds, figures.fatal_wounds)
    if after == before or unit.abandoned:
        return
    battle.report.add(Wounded(unit.ref, before, after, cause))
    if after == figures.fatal_wounds:
        kill_warrior(battle, unit, Fate(Loss.WARRIOR_KILLED))
        return
    unit.wounds = after
    for needed in figures.consciousness[before:after]:
        if unit.unconscious or unit.destroyed:
            return
        check = battle.check("consciousness", needed, unit)
        battle.report.add(CheckRolled(unit.ref, CheckKind.CONSCIOUSNESS, check))
        if not check.passed:
            unit.knocked_out_on = battle.turn


def try_to_wake(battle: Battle, unit: Piloted) -> None:
    """In the End Phase of each turn after the one that knocked the warrior out."""
    if unit.knocked_out_on is None or unit.knocked_out_on == battle.turn:
        return
    numbers = battle.rules.warrior.consciousness
    check = battle.check("consciousness", numbers[min(max(unit.wounds, 1), len(numbers)) - 1], unit)
    battle.report.add(CheckRolled(unit.ref, CheckKind.WAKING, check))
    if check.passed:
        unit.knocked_out_on = None
