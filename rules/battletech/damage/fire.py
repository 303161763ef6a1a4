"""What fire and burning gel do to a unit that has no heat scale."""

from rules.battletech.damage.blow import Blow, Spot
from rules.battletech.damage.by_kind import troops, vehicle
from rules.battletech.damage.hits import locate
from rules.battletech.damage.steps import TroopersLost
from rules.battletech.damage.strike import apply_hit
from rules.battletech.damage.warrior import destroy
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.ruleset.model import FireCritical, InfernoMissiles
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind, CheckRolled, Event, UnitEvent, UnitStep
from rules.battletech.terrain.ignition import as_missiles, in_fire
from rules.battletech.units import (
    BattleArmor,
    Fighter,
    Infantry,
    PaperTarget,
    Target,
    Unit,
    Vehicle,
)
from rules.battletech.units.fates import Fate, Loss


class InfernoHit(UnitStep):
    """The parent of what inferno missiles do."""

    missiles: int


def roll_fire_survival(battle: Battle, unit: Unit, *, from_earlier_turn: bool = False) -> None:
    """The roll for entering a burning hex or ending a move in one. Doing both rolls once."""
    exposed = in_fire(battle, unit, from_earlier_turn=from_earlier_turn) and not unit.destroyed
    if not exposed or unit.has_heat_scale or unit.turn.fire_rolled_in == unit.hex:
        return
    unit.turn.fire_rolled_in, rule = unit.hex, battle.rules.fire.vehicles
    if _survives(battle, unit, CheckKind.FIRE, str(unit.hex)):
        return
    if isinstance(unit, Vehicle) and isinstance(rule, FireCritical):
        battle.cite("fire.vehicles")
        _roll_fire_critical(battle, unit, Side.FRONT, rule.modifier)
    else:
        destroy(battle, unit, Fate(Loss.BURNED))


def burn_under_gel(battle: Battle, unit: Unit, heat: int) -> None:
    """One Heat Phase under a coat of it."""
    if missiles := as_missiles(battle, heat):
        apply_inferno_missiles(battle, unit, missiles, Side.FRONT)
    elif not _survives(battle, unit, CheckKind.INFERNO):
        destroy(battle, unit, Fate(Loss.BURNED))


def apply_inferno_missiles(battle: Battle, target: Target, missiles: int, side: Side) -> None:
    figures = battle.rules.fire.infernos
    assert isinstance(figures, InfernoMissiles)
    battle.cite("fire.infernos")
    if target.fireproof:
        battle.report.add(UnitEvent(target.ref, Event.FIREPROOF))
        return
    with battle.report.under(InfernoHit(target.ref, missiles)):
        if isinstance(target, Fighter):
            _burn_airframe(battle, target, missiles // figures.per_si)
        elif target.kind is Kind.BATTLE_ARMOR:
            _burn_suits(battle, target, missiles // figures.per_suit)
        elif isinstance(target, Infantry | PaperTarget) and target.kind is Kind.INFANTRY:
            troops.kill_troopers(battle, target, missiles * figures.troopers)
        elif isinstance(target, Vehicle | PaperTarget):
            for _ in range(missiles):
                _roll_fire_critical(battle, target, side, figures.critical)


def _survives(battle: Battle, unit: Unit, trial: CheckKind, cause: str = "") -> bool:
    check = battle.check("survive", battle.rules.fire.survive, unit)
    battle.report.add(CheckRolled(unit.ref, trial, check, cause))
    return check.passed


def _roll_fire_critical(
    battle: Battle, target: Vehicle | PaperTarget, side: Side, modifier: int
) -> None:
    vehicle.check_criticals(battle, target, locate(battle, target, side).location, modifier)


def _burn_airframe(battle: Battle, fighter: Fighter, points: int) -> None:
    if points:
        apply_hit(battle, fighter, Spot("nose"), Blow(0, internal=points))


def _burn_suits(battle: Battle, squad: Target, suits: int) -> None:
    if not isinstance(squad, BattleArmor):
        battle.report.add(TroopersLost(squad.ref, suits, suits, None, 1))
        return
    for _ in range(min(suits, squad.troopers)):
        spot = locate(battle, squad, Side.FRONT)
        whole = squad.armor[spot.location] + squad.structure[spot.location]
        apply_hit(battle, squad, spot, Blow(whole, exact=True))
