"""Putting a new map, or one more sheet of it, on the table."""

from collections import Counter

from rules.battletech.editing.painting import check_all_on_map, light
from rules.battletech.grid.areas import MAX_HEXES, Area
from rules.battletech.grid.hexes import LAST, Hex
from rules.battletech.maps.places import FIRST
from rules.battletech.maps.sheets import LaidSheet, Unmodeled
from rules.battletech.state.battle import Battle
from rules.battletech.terrain.smoke import Density, set_smoke

_EVERYWHERE = Area(FIRST, Hex(LAST, LAST))


def load_map(battle: Battle, laid: LaidSheet, *, joined: bool = False) -> Counter[Unmodeled]:
    """Units, mines and the wind stay as they are. Returns what of the sheet is not in play."""
    battle.game.ask_in_play("change the map")
    board = battle.board
    kept = board.layout.size if joined else None
    size = Area.around([laid.area.last, kept or FIRST]).last
    new = laid.area if joined else _EVERYWHERE
    board.load(laid.map, size, new)
    check_all_on_map(battle)
    if battle.rules.fire.smoke_drifts:
        set_smoke(battle, list(new.hexes()), Density.NONE)
    return Counter(laid.unmodeled) + _light_fires(battle, laid) + _raise_smoke(battle, laid)


def _light_fires(battle: Battle, laid: LaidSheet) -> Counter[Unmodeled]:
    """As many as a player could light in one command."""
    if len(laid.fires) > MAX_HEXES:
        return Counter({Unmodeled("fire"): len(laid.fires)})
    for hex_ in laid.fires:
        light(battle, hex_)
    return Counter()


def _raise_smoke(battle: Battle, laid: LaidSheet) -> Counter[Unmodeled]:
    """Where smoke goes with its fire, a board can have none of its own."""
    if len(laid.smoke) > MAX_HEXES or not battle.rules.fire.smoke_drifts:
        return Counter({Unmodeled("smoke"): len(laid.smoke)})
    for thick, density in ((False, Density.LIGHT), (True, Density.HEAVY)):
        set_smoke(battle, [hex_ for hex_ in laid.smoke if laid.smoke[hex_] == thick], density)
    return Counter()
