"""The fields that every unit has: who it is, where it is, and how its turn has gone."""

from rules.battletech.editing.corrections.fields import (
    Field,
    count,
    entry,
    flag,
    length,
    optional,
    switch,
)
from rules.battletech.grid.distances import parse_offboard
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import MOST_LEVELS
from rules.battletech.state.battle import Battle
from rules.battletech.state.roster import free_name
from rules.battletech.units import Troops, Unit
from rules.battletech.units.base import MAX_SKILL
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.this_turn import Mode
from rules.names import check_name, find
from rules.refusal import Refusal

_MOST = 99


def general_fields(battle: Battle, unit: Unit) -> dict[str, Field]:
    return _identity(battle, unit) | _place(battle, unit) | _state(battle, unit) | _movement(unit)


def point_fields(unit: Unit) -> dict[str, Field]:
    layers = {
        "armor": (unit.armor, unit.design.armor),
        "structure": (unit.structure, unit.design.structure),
    }
    return {
        f"{layer} {location}": entry(left, location, most)
        for layer, (left, full) in layers.items()
        for location, most in full.items()
    }


def _identity(battle: Battle, unit: Unit) -> dict[str, Field]:
    def rename(text: str) -> None:
        unit.name = free_name(battle, text, unit)

    def set_team(text: str | None) -> None:
        unit.team = text and check_name(text)

    return {
        "name": Field(lambda: unit.name, rename),
        "team": optional(lambda: unit.team, set_team),
        "gunnery": count(unit, "gunnery", MAX_SKILL),
        "piloting": count(unit, "piloting", MAX_SKILL),
    }


def _place(battle: Battle, unit: Unit) -> dict[str, Field]:
    def set_hex(text: str | None) -> None:
        if text:
            unit.place(hex_=Hex.parse(text))
        else:
            unit.hex = None

    def set_offboard(text: str | None) -> None:
        if text:
            unit.place(offboard=parse_offboard(text, battle.rules.artillery.sheet_hexes))
        else:
            unit.offboard = None

    def face(text: str) -> None:
        unit.facing = find(text, {facing.value: facing for facing in Direction}, "facing")

    return {
        "hex": optional(lambda: unit.hex, set_hex),
        "facing": Field(lambda: unit.facing, face, tuple(Direction)),
        "elevation": count(unit, "elevation", _MOST),
        "story": count(unit, "story", MOST_LEVELS),
        "under bridge": flag(unit, "under_bridge"),
        "offboard": optional(lambda: unit.offboard, set_offboard, "10 maps north"),
    }


def _state(battle: Battle, unit: Unit) -> dict[str, Field]:
    def set_destroyed(destroyed: bool) -> None:
        if isinstance(unit, Troops) and not (unit.troopers or destroyed):
            raise Refusal(
                f"{unit.name} has no trooper left", "give it one first, or use /unit repair"
            )
        unit.fate = (unit.fate or Fate(Loss.BY_HAND)) if destroyed else None

    def set_pod(carries: bool) -> None:
        unit.pods = (unit.pods or [None]) if carries else []

    def set_stuck(stuck: bool) -> None:
        unit.stuck_on = battle.turn if stuck else None

    return {
        "stuck": switch(lambda: unit.stuck, set_stuck),
        "destroyed": switch(lambda: unit.destroyed, set_destroyed),
        "burning": length(unit.burns, battle.rules.gunnery.inferno_heat, _MOST),
        "Narc pod": switch(lambda: bool(unit.pods), set_pod),
    }


def _movement(unit: Unit) -> dict[str, Field]:
    modes = {mode.value: mode for mode in Mode}

    def set_mode(text: str | None) -> None:
        unit.turn.mode = find(text, modes, "mode") if text else None

    return {
        "movement mode": optional(lambda: unit.turn.mode, set_mode, *modes),
        "hexes moved": count(unit.turn, "hexes", _MOST),
        "MP spent": count(unit.turn, "mp", _MOST),
        "skidded": flag(unit.turn, "skidded"),
        "halted by an enemy": flag(unit.turn, "halted"),
    }
