"""Leg attacks, swarms and swats as the turn sees them: what is open to a unit, and rolling one."""

from collections.abc import Iterable, Iterator

from rules.battletech.anti_mech import attacking, planning, swatting
from rules.battletech.anti_mech.orders import AntiMechKind, AntiMechOrder, SwatOrder
from rules.battletech.anti_mech.planning import AntiMechPlan
from rules.battletech.anti_mech.swatting import SwatPlan
from rules.battletech.melee.orders import Limb
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import swarmers_of
from rules.battletech.units import Troops, Unit
from rules.refusal import Refusal


def plan(battle: Battle, order: AntiMechOrder | SwatOrder) -> AntiMechPlan | SwatPlan:
    if isinstance(order, SwatOrder):
        return swatting.plan(battle, order)
    return planning.plan(battle, order)


def carry_out(battle: Battle, order: AntiMechOrder | SwatOrder) -> None:
    if isinstance(order, SwatOrder):
        swatting.swat(battle, swatting.plan(battle, order))
    else:
        attacking.attack(battle, planning.plan(battle, order))


def climbs(unit: Unit, enemies: Iterable[Unit]) -> Iterator[AntiMechOrder]:
    """The orders that troops might give, on those who share their hex."""
    for enemy in enemies if isinstance(unit, Troops) and unit.hex else ():
        if enemy.hex == unit.hex:
            for kind in AntiMechKind:
                yield AntiMechOrder(attacker=unit.id, target=enemy.id, kind=kind)


def swats(battle: Battle, unit: Unit) -> Iterator[SwatOrder]:
    """Those that a swarmed unit might give."""
    if swarmers := swarmers_of(battle, unit):
        for limb in Limb:
            yield SwatOrder(attacker=unit.id, target=swarmers.id, limb=limb)


def any_is_possible(battle: Battle, orders: Iterable[AntiMechOrder | SwatOrder]) -> bool:
    for order in orders:
        try:
            plan(battle, order)
        except Refusal:
            continue
        return True
    return False
