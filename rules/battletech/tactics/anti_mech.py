"""The leg attacks, swarms and swats that the actor's units could make now."""

from rules.battletech.anti_mech.orders import AntiMechOrder, SwatOrder
from rules.battletech.anti_mech.planning import AntiMechPlan
from rules.battletech.anti_mech.swatting import SwatPlan
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.attacks import Attacker
from rules.battletech.tactics.units import own_units
from rules.battletech.turn.anti_mech import climbs, plan, swats
from rules.battletech.turn.choices import enemies_of
from rules.battletech.units import Troops


def anti_mech_attacks(battle: Battle) -> list[AntiMechPlan | SwatPlan]:
    """The likeliest first."""
    found = []
    for unit in own_units(battle).values():
        enemies = enemies_of(battle, unit) if isinstance(unit, Troops) else []
        orders: list[AntiMechOrder | SwatOrder] = [*climbs(unit, enemies), *swats(battle, unit)]
        if orders:
            attacker = Attacker.of(battle, unit)
            found += [plan(attacker.battle, order) for order in orders if attacker.may(order)]
    return sorted(found, key=lambda each: -each.chance)
