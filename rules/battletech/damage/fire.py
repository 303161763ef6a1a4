"""What fire and burning gel do to a unit that has no heat scale."""

from rules.battletech.damage import troops, vehicle
from rules.battletech.damage.hits import Blow, Spot, locate
from rules.battletech.damage.steps import TroopersLost
from rules.battletech.damage.strike import land
from rules.battletech.damage.warrior import destroy
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import Event, Happened, Trial, Tried, UnitStep
from rules.battletech.terrain.ignition import as_missiles, has_heat_scale, in_fire
from rules.battletech.units import BattleArmor, Fighter, Infantry, Paper, Target, Unit, Vehicle


class Seared(UnitStep):
    """The parent of what inferno missiles do."""

    missiles: int


def brave_fire(battle: Battle, unit: Unit, *, from_earlier_turn: bool = False) -> None:
    """The roll for entering a burning hex or ending a move in one. Doing both rolls once."""
    exposed = in_fire(battle, unit, from_earlier_turn=from_earlier_turn) and not unit.destroyed
    if not exposed or has_heat_scale(unit) or unit.turn.braved == unit.hex:
        return
    unit.turn.braved, modifier = unit.hex, battle.rules.fire.vehicle_critical
    if _survives(battle, unit, Trial.FIRE, str(unit.hex)):
        return
    if isinstance(unit, Vehicle) and modifier is not None:
        battle.cite("fire.vehicle_critical")
        _scorch_vehicle(battle, unit, Side.FRONT, modifier)
    else:
        destroy(battle, unit, "burned")


def endure_gel(battle: Battle, unit: Unit, heat: int) -> None:
    """One Heat Phase under a coat of it."""
    if missiles := as_missiles(battle, heat):
        sear(battle, unit, missiles, Side.FRONT)
    elif not _survives(battle, unit, Trial.INFERNO):
        destroy(battle, unit, "burned")


def sear(battle: Battle, target: Target, missiles: int, side: Side) -> None:
    figures = battle.rules.fire.missiles
    assert figures
    battle.cite("fire.missiles")
    if target.fireproof:
        battle.report.add(Happened(target.name, Event.FIREPROOF))
        return
    with battle.report.under(Seared(target.name, missiles)):
        if isinstance(target, Fighter):
            _burn_airframe(battle, target, missiles // figures.per_si)
        elif target.kind is Kind.BATTLE_ARMOR:
            _burn_suits(battle, target, missiles // figures.per_suit)
        elif isinstance(target, Infantry | Paper) and target.kind is Kind.INFANTRY:
            troops.cut_down(battle, target, missiles * figures.troopers)
        elif isinstance(target, Vehicle | Paper):
            for _ in range(missiles):
                _scorch_vehicle(battle, target, side, figures.critical)


def _survives(battle: Battle, unit: Unit, trial: Trial, cause: str = "") -> bool:
    check = battle.check("survive", battle.rules.fire.survive, unit)
    battle.report.add(Tried(unit.name, trial, check, cause))
    return check.passed


def _scorch_vehicle(battle: Battle, target: Vehicle | Paper, side: Side, modifier: int) -> None:
    vehicle.check_criticals(battle, target, locate(battle, target, side).location, modifier)


def _burn_airframe(battle: Battle, fighter: Fighter, points: int) -> None:
    if points:
        land(battle, fighter, Spot("nose"), Blow(0, internal=points))


def _burn_suits(battle: Battle, squad: Target, suits: int) -> None:
    if not isinstance(squad, BattleArmor):
        battle.report.add(TroopersLost(squad.name, suits, suits, None, 1))
        return
    for _ in range(min(suits, squad.troopers)):
        spot = locate(battle, squad, Side.FRONT)
        land(battle, squad, spot, Blow(squad.armor[spot.location] + squad.structure[spot.location]))
