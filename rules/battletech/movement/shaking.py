"""Shaking swarming troops off, by a jump, by flank speed or by dropping prone."""

from rules.battletech.damage.clinging import grip, throw_off
from rules.battletech.damage.piloting_rolls import keeps_control
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import swarmers_of
from rules.battletech.state.steps import CheckKind
from rules.battletech.units import Unit, Vehicle
from rules.battletech.units.this_turn import Mode


def shake_by_moving(battle: Battle, unit: Unit, mode: Mode) -> None:
    """A failure costs nothing, so the roll is always made, once a turn."""
    jolts = mode is Mode.JUMP or (mode is Mode.RUN and isinstance(unit, Vehicle))
    swarmers, figures = swarmers_of(battle, unit), battle.rules.troops.anti_mech.shaking
    if not (jolts and swarmers) or unit.airborne or unit.turn.shook:
        return
    unit.turn.shook = True
    modifiers = ("shaking", figures.jolt), grip(battle, swarmers)
    if keeps_control(battle, unit, CheckKind.SHAKING_OFF, "", *modifiers):
        throw_off(battle, unit, dice=figures.jolt_dice)


def shake_by_dropping(battle: Battle, mech: Unit) -> None:
    swarmers = swarmers_of(battle, mech)
    if swarmers and keeps_control(battle, mech, CheckKind.SHAKING_OFF, "", grip(battle, swarmers)):
        throw_off(battle, mech, dice=battle.rules.troops.anti_mech.shaking.fall_dice)
