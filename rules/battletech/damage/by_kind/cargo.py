"""A critical hit on a vehicle's cargo: the attack finds whoever rides there."""

from rules.battletech.damage.blow import Blow, in_groups
from rules.battletech.damage.by_kind import troops
from rules.battletech.damage.hits import locate
from rules.battletech.damage.steps import Attacked
from rules.battletech.design.locations import Side
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import expose, passengers_of
from rules.battletech.units import BattleArmor, Infantry, Vehicle

_SUIT_GROUP = 5


def harm_passengers(battle: Battle, carrier: Vehicle, points: int) -> None:
    """Each takes it all, neither divided nor doubled. A hit from fire has no damage to deal."""
    for passenger in passengers_of(battle, carrier) if points else ():
        expose(battle, passenger, carrier)
        if isinstance(passenger, Infantry):
            troops.kill_troopers(battle, passenger, points)
        else:
            _harm_suits(battle, passenger, points)


def _harm_suits(battle: Battle, squad: BattleArmor, points: int) -> None:
    with battle.report.under(Attacked(squad.ref, points)):
        for group in in_groups(points, _SUIT_GROUP):
            if not squad.destroyed:
                troops.take(battle, squad, locate(battle, squad, Side.FRONT), Blow(group))
