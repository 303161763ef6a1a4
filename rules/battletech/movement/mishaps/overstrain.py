"""Engaging MASC or a supercharger, and what breaks when it fails."""

from rules.battletech.damage.by_kind import vehicle
from rules.battletech.damage.by_kind.mech import take_criticals
from rules.battletech.damage.by_kind.mech_effects import suffer_critical
from rules.battletech.damage.piloting_rolls import fall_if_crippled, make_rolls_owed
from rules.battletech.damage.steps import CriticalCheck
from rules.battletech.design.designs import Part
from rules.battletech.design.traits import Trait
from rules.battletech.movement.boosts import Boost, roll_needed
from rules.battletech.ruleset.drive import ChecksOneLeg, HitsEachLeg, HitsEngine
from rules.battletech.ruleset.vehicles import MotiveDamage
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import UnitStep
from rules.battletech.units import Mech, Unit, Vehicle
from rules.dice.checks import Check
from rules.dice.source import Roll


class BoostTried(UnitStep):
    device: str
    check: Check | None  # None for one that needs no roll


class LegSeized(UnitStep):
    leg: str


class BoosterBlown(UnitStep):
    roll: Roll
    hits: int
    on_engine: bool  # or else on the motive system


def engage(battle: Battle, unit: Unit, boost: Boost) -> bool:
    """Roll for each device, and say whether all of them hold."""
    held = [_engage(battle, unit, device) for device in boost.devices if not unit.destroyed]
    if isinstance(unit, Mech) and not all(held):
        fall_if_crippled(battle, unit)
        make_rolls_owed(battle, unit)
        unit.phase.owed = []
    return all(held)


def _engage(battle: Battle, unit: Unit, device: Trait) -> bool:
    booster, needed = battle.rules.drive.boosters[device], roll_needed(battle, unit, device)
    check = None if needed is None else battle.check("boost", needed, unit)
    if check:
        battle.cite("drive.booster_rolls")
        unit.note_use(device, battle.turn, battle.rules.drive.booster_rolls)
    with (
        battle.report.under(BoostTried(unit.ref, booster.name, check)),
        battle.dice.rolled_by(unit.team),
    ):
        if check is None or check.passed:
            unit.turn.boosted.append(device)
            return True
        match booster.failure, unit:
            case HitsEachLeg(), Mech() as mech:
                _hit_each_leg(battle, mech)
            case ChecksOneLeg(), Mech() as mech:
                _check_one_leg(battle, mech)
            case HitsEngine() as failure, _:
                _blow(battle, unit, device, failure)
    return False


def _hit_each_leg(battle: Battle, mech: Mech) -> None:
    for leg in filter(mech.open_slots, mech.sound_legs):
        battle.report.add(LegSeized(mech.ref, leg))
        take_criticals(battle, mech, leg, 1)


def _check_one_leg(battle: Battle, mech: Mech) -> None:
    legs = mech.sound_legs
    leg = legs[battle.dice.pick("leg", range(1, len(legs) + 1))[-1].total - 1]
    battle.report.add(LegSeized(mech.ref, leg))
    roll = battle.dice.roll("critical")
    hits = battle.rules.criticals.hits.at(roll.total, 0)
    battle.report.add(CriticalCheck(mech.ref, leg, roll, hits))
    take_criticals(battle, mech, leg, hits)


def _blow(battle: Battle, unit: Unit, device: Trait, failure: HitsEngine) -> None:
    roll = battle.dice.roll("critical")
    hits = failure.hits.at(roll.total, 0)
    battle.report.add(BoosterBlown(unit.ref, roll, hits, on_engine=isinstance(unit, Mech)))
    unit.wreck(unit.working(device)[0])
    if isinstance(unit, Mech):
        _hit_engine(battle, unit, hits)
    elif isinstance(unit, Vehicle):
        for _ in range(hits):
            vehicle.suffer_motive(battle, unit, _next_motive_damage(battle, unit))


def _hit_engine(battle: Battle, mech: Mech, hits: int) -> None:
    """From the top of the center torso down."""
    slots, engine = mech.slots("CT"), mech.items(Part.ENGINE)
    for number in [number for number in mech.open_slots("CT") if slots[number] in engine][:hits]:
        if not mech.destroyed:
            mech.hit_slot("CT", number)
            suffer_critical(battle, mech, slots[number])


def _next_motive_damage(battle: Battle, unit: Vehicle) -> MotiveDamage:
    """The mildest that it has yet to suffer. An edition with no such table takes 1 MP."""
    table = battle.rules.vehicles.motive
    results = [each for _, each in sorted(table.results.root.items())] if table else []
    unmet = (each for each in results if each.driving not in unit.motive_penalties)
    return next(unmet, MotiveDamage(mp=1))
