"""What players do to the map by hand."""

from collections.abc import Sequence

from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.ground import (
    WATER_BY_DEPTH,
    Bridge,
    Building,
    BuildingType,
    Ground,
    Terrain,
)
from rules.battletech.mines.minefields import known_minefields
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.state.board import Fire
from rules.battletech.terrain.woods import set_tf
from rules.refusal import Refusal


def set_hexes(
    battle: Battle,
    hexes: Sequence[Hex],
    terrain: Terrain | None = None,
    *,
    level: int | None = None,
    burning: bool | None = None,
    cf: int | None = None,
    tf: int | None = None,
) -> None:
    battle.game.ask_in_play("change the terrain")
    board = battle.board
    for hex_ in hexes:
        board.checked(hex_)
    if terrain or level is not None or cf is not None:
        board.paint({hex_: _painted(battle, hex_, terrain, level, cf) for hex_ in hexes})
    for hex_ in hexes:
        if tf is not None:
            set_tf(battle, hex_, tf)
        if burning is not None:
            board.set_fire(hex_, (board.fire(hex_) or _new_fire(battle, hex_)) if burning else None)


def resize(battle: Battle, last: Hex) -> None:
    battle.game.ask_in_play("change the map")
    battle.board.lay_out(size=last)
    check_all_on_map(battle)


def check_all_on_map(battle: Battle) -> None:
    """Of what the actor knows. Another side's secrets may be left outside, and stay secret."""
    placed = {
        f"{unit.name} in {unit.hex}": unit.hex for unit in battle.roster().values() if unit.hex
    }
    placed |= {f"the minefield in {at}": at for at in known_minefields(battle, battle.game.actor)}
    for what, hex_ in placed.items():
        if hex_ not in battle.board:
            raise Refusal(f"That would leave {what} off the map", "move it, or make the map larger")


def _painted(
    battle: Battle, hex_: Hex, terrain: Terrain | None, level: int | None, cf: int | None
) -> Ground:
    ground = battle.board.ground(hex_)
    if terrain:
        ground = _ground_of(battle.rules, terrain).but(level=ground.level)
    if level is not None:
        ground = ground.but(level=level)
    if cf is not None:
        if not ground.building:
            raise Refusal(f"Hex {hex_} has no building to give a CF", "add terrain:building")
        ground = ground.but(building=ground.building.model_copy(update={"cf": cf}))
    return ground


def _ground_of(rules: Ruleset, terrain: Terrain) -> Ground:
    if terrain in WATER_BY_DEPTH:
        return Ground(depth=WATER_BY_DEPTH.index(terrain) + 1)
    match terrain:
        case Terrain.CLEAR:
            return Ground()
        case Terrain.BUILDING:
            return Ground(building=Building(cf=rules.buildings.types[BuildingType.MEDIUM].cf))
        case Terrain.BRIDGE:
            return Ground(bridge=Bridge(cf=rules.buildings.types[BuildingType.MEDIUM].cf))
        case Terrain.ROAD:
            return Ground(road=())
    return Ground(surface=(terrain,))


def _new_fire(battle: Battle, hex_: Hex) -> Fire:
    """With fuel it lasts as long as that does, and on bare ground until a player puts it out."""
    return Fire(lit_on=battle.turn, until=battle.turn if battle.board.terrain(hex_).burns else None)
