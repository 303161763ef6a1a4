"""Things catching fire."""

from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Hex
from rules.battletech.ruleset.model import InfernoMissiles
from rules.battletech.state.battle import Battle
from rules.battletech.state.board import Fire
from rules.battletech.state.kills import note_hit
from rules.battletech.state.steps import Event, UnitEvent, UnitStep
from rules.battletech.units import Mech, PaperTarget, Target, Unit
from rules.report import Step


class Ignited(Step):
    hex: Hex
    until: int | None  # its last turn, or None where it has fuel


class GelApplied(UnitStep):
    heat: int | None  # None for a unit that rolls to survive instead
    turns: int  # in all, with what was left of earlier hits
    survive: int
    missiles: int = 0  # that each turn counts as, in place of the roll to survive


def within_reach(battle: Battle, target: Target) -> bool:
    """Whether flames on the ground touch it. A fighter in the air is far above them."""
    highest = 0 if target.kind is Kind.FIGHTER else battle.rules.fire.reach
    return target.elevation <= highest and not battle.submerged(target)


def ignite(battle: Battle, hex_: Hex, turns: int) -> None:
    """Set a hex on fire with fuel for `turns`, this one included. A second dose adds its turns."""
    fire = battle.board.fire(hex_) or Fire(lit_on=battle.turn, until=battle.turn - 1)
    until = None if fire.until is None else max(fire.until, battle.turn - 1) + turns
    battle.board.set_fire(hex_, Fire(lit_on=fire.lit_on, until=until, inferno=True))
    battle.report.add(Ignited(hex_, None if battle.board.terrain(hex_).burns else until))


def apply_gel(battle: Battle, target: Target, heat: int, turns: int) -> None:
    """Cover a unit in burning gel. More of it burns longer, not hotter."""
    if target.destroyed:
        return  # a wreck has no Heat Phase
    if target.fireproof:
        battle.report.add(UnitEvent(target.ref, Event.FIREPROOF))
        return
    note_hit(battle, target)
    if not isinstance(target, PaperTarget):
        target.burns = sorted([*target.burns, *[heat] * turns], reverse=True)
        heat, turns = target.burns[0], len(target.burns)
    felt = heat if target.has_heat_scale else None
    missiles = 0 if felt else as_missiles(battle, heat)
    battle.report.add(GelApplied(target.ref, felt, turns, battle.rules.fire.survive, missiles))


def as_missiles(battle: Battle, heat: int) -> int:
    """None at all where gel is not counted so."""
    figures = battle.rules.fire.infernos
    return -(-heat // figures.heat) if isinstance(figures, InfernoMissiles) else 0


def wash_off(battle: Battle, mech: Mech) -> None:
    if mech.burns and mech.hex and battle.submerged(mech):
        mech.burns = []
        battle.report.add(UnitEvent(mech.ref, Event.WASHED))
        ignite(battle, mech.hex, battle.rules.fire.bare_ground_turns)


def in_fire(battle: Battle, unit: Unit, *, from_earlier_turn: bool = False) -> bool:
    fire = battle.board.fire(unit.hex)
    if fire is None or (from_earlier_turn and fire.lit_on == battle.turn):
        return False
    return within_reach(battle, unit) and not unit.fireproof
