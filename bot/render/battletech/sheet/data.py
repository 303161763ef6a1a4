"""A unit's record sheet as values, for the terminal's JSON."""

from typing import Any

from bot.render.battletech.sheet.electronics import electronics_data
from rules.audience import EVERYONE
from rules.battletech.damage.crippling import is_crippled
from rules.battletech.design.designs import Part
from rules.battletech.ruleset.unmodeled import without_effect
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import carrier_of, known_passengers
from rules.battletech.units import Mech, Troops, Unit, Vehicle
from rules.battletech.value.forces import unit_value


def sheet_data(battle: Battle, unit: Unit) -> dict[str, Any]:
    tons = unit.design.tons
    value = unit_value(unit, battle.rules)
    data: dict[str, Any] = {
        "name": unit.name,
        "design": unit.design.name,
        "kind": unit.kind,
        "tons": int(tons) if tons == int(tons) else tons,
        "team": unit.team,
        "hex": str(unit.hex) if unit.hex else None,
        "facing": unit.facing,
        "elevation": unit.elevation,
        "story": unit.story,
        "under_bridge": unit.under_bridge,
        "stuck": unit.stuck,
        "skidded": unit.turn.skidded,
        "gunnery": unit.gunnery,
        "piloting": unit.piloting,
        "bv": value.points,
        "bv_approximate": value.approximate,
        "destroyed": unit.destroyed and not unit.withdrew,
        "withdrew": unit.fate.detail if unit.fate and unit.withdrew else None,
        "crippled": is_crippled(battle, unit),
        "hidden": unit.audience != EVERYONE,
        **electronics_data(battle, unit),
        "burning": len(unit.burns),
        "armor": unit.armor,
        "structure": unit.structure,
        "criticals": unit.criticals,
        "ammo": _ammunition(unit),
        "weapons": [item.name for item in unit.items(Part.WEAPON).values()],
        "unknown": without_effect(unit.design, battle.rules),
    }
    if isinstance(unit, Vehicle):
        data["passengers"] = [troops.name for troops in known_passengers(battle, unit)]
    if isinstance(unit, Troops):
        carrier = carrier_of(battle, unit)
        data["carrier"] = carrier.name if carrier else None
        data["berth"] = unit.berth if carrier else None
    if isinstance(unit, Mech):
        data["prone"] = unit.prone
    extras = ("heat", "wounds", "unconscious", "shut_down", "troopers", "si")
    return data | {name: getattr(unit, name) for name in extras if hasattr(unit, name)}


def _ammunition(unit: Unit) -> dict[str, int]:
    shots: dict[str, int] = {}
    for index, item in unit.items(Part.AMMO).items():
        weapon = item.name.removesuffix(" ammo")
        shots[weapon] = shots.get(weapon, 0) + unit.shots(index)
    return shots
