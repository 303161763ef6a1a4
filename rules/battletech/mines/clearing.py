"""Clearing minefields, by troops and by shells."""

from enum import StrEnum

from rules.audience import Audience
from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.mined_hex import MinedHex
from rules.battletech.mines.minefields import known_field, set_off
from rules.battletech.state.battle import Battle
from rules.battletech.units import PaperTarget, Unit
from rules.dice.checks import Check
from rules.names import listed
from rules.refusal import Refusal
from rules.report import Caution, Step


class Clearer(StrEnum):
    INFANTRY = "infantry"
    MISSILES = "missiles"
    ARTILLERY = "artillery"
    ENGINEERS = "engineers"
    SWEEPERS = "sweepers"
    STRAY = "stray"  # a shell that was not aimed at the field


class ClearingRolled(Step):
    hex: Hex
    check: Check
    set_off: bool


def clear_on_purpose(battle: Battle, hex_: Hex, by: Clearer, unit: Unit | None) -> bool:
    mined, figures = known_field(battle, hex_), battle.rules.mines
    if by not in figures.clearing:
        ways = listed(list(figures.clearing), "or")
        raise Refusal(f"The {battle.rules.name} have no clearing by {by}", f"use {ways}")
    if by not in figures.mishap:
        battle.game.ask_in_play(f"clear a minefield with {by}")
        return _clear(battle, mined, by)
    unit = troops_at_work(battle, hex_, by, unit)
    if unit is None or unit.hex != hex_:
        battle.game.ask_in_play("clear a minefield with no infantry in its hex")
    if unit:
        battle.reveal(unit)
    if unit and unit.hex != hex_:
        battle.report.add(Caution(f"{unit.name} should spend the turn in {hex_} to do this."))
    return _clear(battle, mined, by, unit)


def troops_at_work(battle: Battle, hex_: Hex, by: Clearer, unit: Unit | None) -> Unit | None:
    """With no unit named, the work falls to any infantry that stand in the hex."""
    if by not in battle.rules.mines.mishap:
        return None
    troops = [u for u in battle.roster().values() if u.kind in INFANTRY_KINDS and not u.destroyed]
    troops = [platoon for platoon in troops if battle.game.may_command(platoon.team)]
    if unit and unit.aboard:
        raise Refusal(f"{unit.name} is aboard a vehicle", "get it off first, with /unit move")
    if unit and unit not in troops:
        raise Refusal(
            f"{unit.name} is not living infantry of yours", "name a platoon, or use by:missiles"
        )
    return unit or next((platoon for platoon in troops if platoon.hex == hex_), None)


def clear_by_shell(battle: Battle, hex_: Hex, aimed_by: Audience | None) -> None:
    """A blast may clear the field that it falls on. A secret field is rolled for in secret."""
    mined = MinedHex(battle, hex_)
    by = Clearer.ARTILLERY if aimed_by and mined.known_to(aimed_by) else Clearer.STRAY
    if mined and by in battle.rules.mines.clearing:
        told = mined.who_is_told()
        with battle.dice.known_to(told), battle.report.known_to(told):
            _clear(battle, mined, by)


def _clear(battle: Battle, mined: MinedHex, by: Clearer, unit: Unit | None = None) -> bool:
    """Troops who fail badly set the field off."""
    figures = battle.rules.mines
    battle.cite(f"mines.clearing.{by}")
    check = battle.check("mine-clear", figures.clearing[by])
    mishap = check.roll.total <= figures.mishap.get(by, 0)
    battle.report.add(ClearingRolled(mined.hex, check, mishap))
    if check.passed:
        mined.remove()
    elif mishap:
        set_off(battle, mined, unit or PaperTarget(Kind.INFANTRY, "the infantry"))
    return check.passed
