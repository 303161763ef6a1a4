"""Troops that ride in a vehicle or a VTOL, and have no place of their own on the map."""

from rules.audience import EVERYONE
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle, friendly
from rules.battletech.state.steps import UnitStep
from rules.battletech.units import Infantry, Troops, Unit, Vehicle
from rules.battletech.units.base import BaseUnit
from rules.dice.source import Roll
from rules.refusal import Refusal


class LeftWreck(UnitStep):
    pass


class EscapeRolled(UnitStep):
    roll: Roll
    at_most: int

    @property
    def escaped(self) -> bool:
        return self.roll.total <= self.at_most


def carrier_of(battle: Battle, unit: Unit) -> Vehicle | None:
    carrier = battle.units.get(unit.carrier or "") if isinstance(unit, Troops) else None
    return carrier if isinstance(carrier, Vehicle) else None


def passengers_of(battle: Battle, carrier: BaseUnit) -> list[Troops]:
    """The living, hidden or not."""
    return [troops for troops in _aboard(battle, carrier) if not troops.destroyed]


def known_passengers(battle: Battle, carrier: Unit) -> list[Troops]:
    sees = battle.game.actor.sees
    return [troops for troops in passengers_of(battle, carrier) if sees(troops.audience)]


def check_fit(unit: Unit, carrier: Unit) -> None:
    """Designs do not say how much room they have, so that is left to the table."""
    if not isinstance(unit, Troops):
        raise Refusal(f"{unit.name} is not infantry or battle armor", "leave out carrier")
    if not isinstance(carrier, Vehicle):
        raise Refusal(f"{carrier.name} cannot carry troops", "name a vehicle or a VTOL")
    if carrier.destroyed:
        raise Refusal(f"{carrier.name} is destroyed", "name another carrier")
    if not friendly(unit.team, carrier.team):
        raise Refusal(f"{carrier.name} is on another team", f"name a carrier of team {unit.team}")


def seat(unit: Unit, carrier: Unit) -> None:
    """Put a unit aboard, from wherever it is."""
    check_fit(unit, carrier)
    assert isinstance(unit, Troops)
    if carrier.audience not in (EVERYONE, unit.audience):
        raise Refusal(
            f"{carrier.name} is hidden, and a passenger in the open would give it away",
            "add the troops with hidden:true, or use /unit reveal first",
        )
    unit.place()
    unit.carrier, unit.elevation = carrier.id, 0
    if isinstance(unit, Infantry):
        unit.dug_in = False


def check_boarding(unit: Unit, carrier: Unit, end: Hex | None) -> None:
    """`end` is where the unit's path ends. Troops that are not on the map board anywhere."""
    check_fit(unit, carrier)
    placed, beside = end or unit.offboard, carrier.hex or carrier.offboard
    if placed and placed != beside:
        where = f"in {carrier.hex}" if carrier.hex else "not on the map"
        raise Refusal(f"{carrier.name} is {where}", f"bring it and {unit.name} into one hex first")
    _check_landed(carrier)


def board(battle: Battle, unit: Unit, carrier: Unit) -> None:
    """Climb in at the end of a move that `check_boarding` allowed."""
    battle.reveal(carrier)
    seat(unit, carrier)


def as_it_sets_out(battle: Battle, unit: Unit, boarding: Unit | None = None) -> Unit:
    """A unit as it begins a move. For a passenger that is a copy, set down by its carrier."""
    if not (isinstance(unit, Troops) and unit.aboard) or unit.destroyed:
        return unit
    if boarding and boarding.id == unit.carrier:
        raise Refusal(
            f"{unit.name} is aboard {boarding.name} already", "to get off, leave out carrier"
        )
    if carrier := carrier_of(battle, unit):
        _check_landed(carrier)
    copy = unit.model_copy()
    set_down(battle, copy)
    return copy


def get_off(battle: Battle, unit: Unit) -> Vehicle | None:
    """Climb out at the start of a move that `as_it_sets_out` allowed, and return any carrier."""
    if carrier := carrier_of(battle, unit):
        battle.reveal(carrier)
    if isinstance(unit, Troops):
        set_down(battle, unit)
    return carrier


def set_down(battle: Battle, troops: Troops) -> None:
    """Put a passenger where its carrier is. Nothing is triggered."""
    if carrier := carrier_of(battle, troops):
        troops.place(carrier.hex, carrier.offboard)
        troops.facing = carrier.facing
        troops.story, troops.under_bridge = carrier.story, carrier.under_bridge
    troops.carrier = None


def unload(battle: Battle, carrier: Unit) -> None:
    """Set down everyone, dead or alive, from a unit that is leaving the roster."""
    for troops in _aboard(battle, carrier):
        set_down(battle, troops)


def expose(battle: Battle, troops: Troops, carrier: BaseUnit) -> None:
    """What befalls a passenger is as well known as its carrier."""
    if carrier.audience == EVERYONE:
        battle.reveal(troops)


def escapes(battle: Battle, troops: Troops) -> bool:
    """Try to get out of a wreck."""
    at_most = battle.rules.vehicles.escape
    if at_most is None:
        battle.report.add(LeftWreck(troops.ref))
        return True
    battle.cite("vehicles.escape")
    with battle.dice.rolled_by(troops.team):
        roll = battle.dice.roll("escape", 1)
    return battle.report.add(EscapeRolled(troops.ref, roll, at_most)).escaped


def _aboard(battle: Battle, carrier: BaseUnit) -> list[Troops]:
    units = battle.units.values() if isinstance(carrier, Vehicle) else ()
    return [unit for unit in units if isinstance(unit, Troops) and unit.carrier == carrier.id]


def _check_landed(carrier: Unit) -> None:
    if carrier.airborne:
        raise Refusal(f"{carrier.name} is in the air", "land it first, with /unit move elevation:0")
