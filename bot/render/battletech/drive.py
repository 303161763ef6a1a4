"""The words for boosts, wings and shields, on a sheet and in a plan."""

from collections.abc import Iterator

from bot.base.markdown import signed
from bot.render.chances import percent
from rules.battletech.design.locations import location_name
from rules.battletech.movement.boosts import Boost, roll_needed, running_mp
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.units import Mech, Unit, Vehicle
from rules.dice.checks import TargetNumber

_AT_STAKE = {
    "each-leg": "a critical hit in each leg",
    "one-leg": "a critical check on a leg",
    "engine": "it is lost, and may harm the drive",
}


def boost_name(rules: Ruleset, boost: Boost) -> str:
    return " and ".join(rules.drive.boosters[device].name for device in boost.devices)


def boost_offer(battle: Battle, unit: Unit, boost: Boost) -> str:
    rolls = [f"{n}+" for device in boost.devices if (n := roll_needed(battle, unit, device))]
    mp = running_mp(battle.rules, unit, boost.devices)
    needs = f", on {' and '.join(rolls)}" if rolls else ""
    return f"With {boost_name(battle.rules, boost)}: {mp} MP{needs}"


def boost_risks(battle: Battle, unit: Unit, boost: Boost) -> list[str]:
    lines = []
    for device in boost.devices:
        booster, needed = battle.rules.drive.boosters[device], roll_needed(battle, unit, device)
        if needed and booster.failure:
            fails = percent(1 - TargetNumber.of(needed).chance)
            stake = _AT_STAKE[booster.failure.kind]
            lines.append(f"⚠ Its {booster.name} needs {needed}+. {fails} to fail: {stake}")
        if booster.sideslip:
            lines.append(f"⚠ Its {booster.name} is {signed(booster.sideslip)} to sideslip rolls")
    return lines


def drive_facts(battle: Battle, unit: Unit) -> Iterator[str]:
    """For a sheet."""
    rules = battle.rules
    boosters = unit.fitted(rules.drive.boosters) if isinstance(unit, Mech | Vehicle) else {}
    for device, booster in boosters.items():
        in_use = device in unit.turn.boosted
        yield f"Using {booster.name}" if in_use else boost_offer(battle, unit, Boost(device.value))
    if not isinstance(unit, Mech):
        return
    if unit.swimming_mp:
        yield f"Swims {unit.swimming_mp}"
    if cooling := unit.wing_cooling(rules):
        yield f"Wing cools {cooling}"
    yield from (
        f"{each.name.capitalize()} at work" for each in unit.effects(rules) if each.from_heat
    )
    for arm in unit.shields(rules):
        guard = unit.guard(rules, arm)
        yield f"Shield on {location_name(arm)}: {guard.absorbs} a hit, {guard.capacity} left"
