"""What befalls a unit that enters a hex, whether it moves, is displaced or ejects into it."""

from rules.battletech.damage.fire import roll_fire_survival
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.minefields import trigger_mines
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.adjustments import clear_auto_hit
from rules.battletech.terrain.ignition import wash_off
from rules.battletech.units import Infantry, Mech, Unit


def enter_hex(battle: Battle, unit: Unit, hex_: Hex) -> None:
    """Put a unit in a hex. It loses what it gained by staying put, and meets what is there."""
    if hex_ != unit.hex:
        clear_auto_hit(battle, unit)
    unit.place(hex_)
    if isinstance(unit, Infantry):
        unit.dug_in = False
    if isinstance(unit, Mech):
        wash_off(battle, unit)
    meet_hazards(battle, unit)


def meet_hazards(battle: Battle, unit: Unit) -> None:
    """Roll for the mines and the fire of the hex that a unit has entered or come down in."""
    trigger_mines(battle, unit)
    roll_fire_survival(battle, unit)
