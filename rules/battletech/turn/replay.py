"""The map as a frame of the battle's replay."""

from rules.audience import BYSTANDER
from rules.battletech.artillery.craters import last_barrage
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.units import Troops, Unit
from rules.replay import Frame, Place, Pose


def frame(battle: Battle, system: str, turn: int) -> Frame:
    barrage = last_barrage(battle)
    poses = {
        unit.id: Pose(unit.hex, _bearing(unit), unit.destroyed)
        for unit in battle.units.seen_by(BYSTANDER)
        if unit.hex
    }
    impacts = [crater.hex for crater in barrage.craters if barrage.turn == turn]
    return Frame(system=system, turn=turn, poses=poses, impacts=impacts)


def _bearing(unit: Unit) -> int | None:
    return None if isinstance(unit, Troops) or unit.destroyed else unit.facing.bearing


def hex_at(place: Place) -> Hex:
    return Hex(*map(int, place))
