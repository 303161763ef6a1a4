"""A shield takes what it can of each hit on the arm that bears it."""

from dataclasses import replace

from rules.battletech.damage.blow import Blow, Spot
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import UnitStep
from rules.battletech.units import Mech


class Shielded(UnitStep):
    points: int
    capacity: int  # that is left


def past_shield(battle: Battle, mech: Mech, spot: Spot, blow: Blow) -> Blow:
    """What is left of the blow."""
    arm = spot.location
    if blow.exact or arm not in mech.shields(battle.rules):
        return blow
    guard = mech.guard(battle.rules, arm)
    if not (points := min(blow.points, guard.absorbs)):
        return blow
    mech.shield_damage[arm] = mech.shield_damage.get(arm, 0) + points
    battle.report.add(Shielded(mech.ref, points, guard.capacity - points))
    return replace(blow, points=blow.points - points)
