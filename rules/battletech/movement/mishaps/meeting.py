"""Who is really in a hex. Only a move that is being made may ask, as some of them are hidden."""

from rules.audience import EVERYONE
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle, friendly
from rules.battletech.state.stacking import company, crowded_by
from rules.battletech.units import Fighter, Mech, Troops, Unit


def meet(battle: Battle, unit: Unit, hex_: Hex, footing: int) -> list[Unit]:
    """Those whom a unit finds at that level of a hex. Hidden enemies are hidden no more."""
    found = company(battle.board, unit, hex_, footing, battle.units.values())
    for other in found:
        if lies_in_wait(battle, other, unit):
            battle.reveal(other)
    return found


def lies_in_wait(battle: Battle, other: Unit, unit: Unit) -> bool:
    """Where either has no team, an enemy is one whom the player does not know of."""
    if other.audience == EVERYONE:
        return False
    if other.team and unit.team:
        return not friendly(other.team, unit.team)
    return not battle.game.actor.sees(other.audience)


def in_the_way(battle: Battle, unit: Unit) -> Unit | None:
    """The one that must leave the hex to which a unit has come, if it has no room for both."""
    if unit.destroyed or unit.hex is None:
        return None
    return crowded_by(unit, meet(battle, unit, unit.hex, battle.board.footing(unit)))


def machines_among(units: list[Unit]) -> list[Unit]:
    """Those that a sliding or falling unit can strike, a 'Mech first. Troops get out of the way."""
    solid = (
        u for u in units if not (isinstance(u, Troops) or (isinstance(u, Fighter) and u.airborne))
    )
    return sorted(solid, key=lambda unit: not isinstance(unit, Mech))
