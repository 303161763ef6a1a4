"""A critical hit on a vehicle's cargo: the attack finds whoever rides there."""

from rules.battletech.damage.by_kind import troops
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import expose, passengers_of
from rules.battletech.units import Vehicle


def harm_passengers(battle: Battle, carrier: Vehicle, points: int) -> None:
    """Each takes it all, neither divided nor doubled. A hit from fire has no damage to deal."""
    for passenger in passengers_of(battle, carrier) if points else ():
        expose(battle, passenger, carrier)
        troops.harm_troops(battle, passenger, points)
