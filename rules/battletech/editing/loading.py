"""Putting a new map, or one more sheet of it, on the table."""

from rules.battletech.editing.painting import check_all_on_map
from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import LAST, Hex
from rules.battletech.maps.sheets import FIRST, LaidSheet
from rules.battletech.state.battle import Battle


def load_map(battle: Battle, laid: LaidSheet) -> None:
    battle.game.ask_in_play("change the map")
    battle.board.load(laid.map, laid.area.last, Area(FIRST, Hex(LAST, LAST)))
    check_all_on_map(battle)
