"""Troops on the outside of a unit: the hits that they take for it, and being thrown off."""

from dataclasses import replace

from rules.battletech.damage.blow import Blow, Spot
from rules.battletech.damage.by_kind import troops as losses
from rules.battletech.damage.hits import locate
from rules.battletech.damage.warrior import drown_if_in_water
from rules.battletech.design.locations import TORSOS, Side
from rules.battletech.design.traits import Trait
from rules.battletech.state import passengers
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import UnitStep
from rules.battletech.units import Infantry, PaperTarget, Target, Troops, Unit
from rules.dice.source import Roll

_A_DIE = range(1, 7)


class InTheWay(UnitStep):
    """The roll for whether troops take a hit on the unit that they cling to."""

    roll: Roll
    struck: bool


class ThrownOff(UnitStep):
    """The parent of their losses."""

    rolls: tuple[Roll, ...] = ()


def past_the_troops(
    battle: Battle, unit: Target, spot: Spot, blow: Blow, *, from_swarm: bool = False
) -> Blow | None:
    """What is left of a hit for the unit itself. None if those on its outside have taken it all."""
    if isinstance(unit, PaperTarget) or not unit.laden:
        return blow
    riders, swarmers = passengers.riders_of(battle, unit), passengers.swarmers_of(battle, unit)
    suits = passengers.suits_on(battle, unit, spot.armor_of(spot.location))
    exposed: list[tuple[Troops, int | None]] = [(riders, suits[0])] if riders and suits else []
    if swarmers and not from_swarm and spot.location in TORSOS:
        exposed.append((swarmers, None))
    for troops, suit in exposed if blow.points else ():
        roll = battle.dice.roll("rider", 1)
        struck = roll.total >= battle.rules.troops.riders.struck_on
        if battle.report.add(InTheWay(troops.ref, roll, struck)).struck:
            blow = replace(blow, points=blow.points - _absorb(battle, troops, suit, blow))
            if not blow.points:
                return None
    return blow


def throw_off(battle: Battle, unit: Unit, *, dice: int = 0, points: int = 0) -> None:
    """Any troops who swarm it land in its hex, and take the dice and the points as they are."""
    if not (swarmers := passengers.swarmers_of(battle, unit)):
        return
    passengers.set_down(battle, swarmers)
    with battle.dice.rolled_by(unit.team):
        rolls = tuple(battle.dice.handful("fall-damage", dice, _A_DIE)) if dice else ()
        with battle.report.under(ThrownOff(swarmers.ref, rolls)):
            if damage := points + sum(roll.total for roll in rolls):
                losses.harm_troops(battle, swarmers, damage)
    drown_if_in_water(battle, swarmers)


def grip(battle: Battle, swarmers: Troops) -> tuple[str, int]:
    """What they add to any roll to be rid of them."""
    magnets = battle.rules.troops.anti_mech.magnetic_claws
    return "magnetic claws", magnets if swarmers.has(Trait.MAGNETIC_CLAW) else 0


def _absorb(battle: Battle, troops: Troops, suit: int | None, blow: Blow) -> int:
    if isinstance(troops, Infantry):
        points = min(blow.points, troops.troopers)
        losses.kill_troopers(battle, troops, points)
        return points
    spot = Spot(str(suit)) if suit else locate(battle, troops, Side.FRONT)
    points = min(blow.points, troops.points_left(int(spot.location)))
    losses.take(battle, troops, spot, Blow(points))
    return points
