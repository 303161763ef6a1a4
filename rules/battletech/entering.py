"""What befalls a unit that comes to stand anywhere, whether it moves, is forced or ejects there."""

from rules.battletech.damage.clinging import throw_off
from rules.battletech.damage.collapse import bear_weight
from rules.battletech.damage.fire import roll_fire_survival
from rules.battletech.damage.piloting_rolls import meet_water
from rules.battletech.damage.warrior import destroy
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.minefields import trigger_mines
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import carried_by, expose
from rules.battletech.targeting.adjustments import clear_auto_hit
from rules.battletech.terrain.ignition import in_fire
from rules.battletech.units import Infantry, Mech, Unit
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.fates import Fate, Loss


def put(
    battle: Battle,
    unit: Unit,
    hex_: Hex | None,
    *,
    elevation: int = 0,
    story: int = 0,
    under_bridge: bool = False,
) -> None:
    """A unit that leaves its hex loses what it gained by staying. `meet_hazards` comes next."""
    if hex_ != unit.hex:
        _leave_hex(battle, unit)
        unit.place(hex_)
    unit.elevation, unit.story, unit.under_bridge = elevation, story, under_bridge


def meet_hazards(battle: Battle, unit: Unit) -> None:
    """The water, the floor, the mines and the fire of the place that a unit has come to."""
    if unit.destroyed:
        return
    if isinstance(unit, Mech):
        meet_water(battle, unit)
    if unit.laden and battle.submerged(unit):
        throw_off(battle, unit)
    if unit.hex:
        bear_weight(battle, unit.hex)
    if not unit.destroyed:
        trigger_mines(battle, unit)
        roll_fire_survival(battle, unit)


def leave_the_map(battle: Battle, unit: Unit) -> None:
    """It is out of play, and so is anyone aboard."""
    throw_off(battle, unit)
    for troops in carried_by(battle, unit):
        expose(battle, troops, unit)
        troops.place()
        destroy(battle, troops, Fate(Loss.LEFT_THE_MAP))
    put(battle, unit, None)
    destroy(battle, unit, Fate(Loss.LEFT_THE_MAP))


def _leave_hex(battle: Battle, unit: Unit) -> None:
    clear_auto_hit(battle, unit)
    if unit.has_heat_scale and in_fire(battle, unit):
        unit.turn.add_heat(HeatSource.LEAVING_FIRE, battle.rules.fire.leaving_heat)
    unit.turn.fire_rolled_in = None
    if isinstance(unit, Infantry):
        unit.dug_in = False
