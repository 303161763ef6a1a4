"""MASC, superchargers and jet boosters: what a move that asks for one gains, and must roll."""

import math
from collections.abc import Collection
from enum import StrEnum

from rules.battletech.design.traits import Trait
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.units import Mech, Unit, Vehicle
from rules.battletech.units.base import running_from
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal

_DO_WITHOUT = "leave out boost"
_DRIVEN = (Mech, Vehicle)


class Boost(StrEnum):
    MASC = "masc"
    SUPERCHARGER = "supercharger"
    BOTH = "both"
    JET_BOOSTER = "jet-booster"

    @property
    def devices(self) -> tuple[Trait, ...]:
        return (Trait.MASC, Trait.SUPERCHARGER) if self is Boost.BOTH else (Trait(self.value),)


def boosts_open(battle: Battle, unit: Unit) -> list[Boost]:
    """Those that its next move may ask for."""
    return [boost for boost in Boost if not bars_boost(battle, unit, boost)]


def bars_boost(battle: Battle, unit: Unit, boost: Boost) -> Refusal | None:
    rules = battle.rules
    for device in boost.devices:
        if not (unit.has(device) and isinstance(unit, Mech if device is Trait.MASC else _DRIVEN)):
            name = rules.drive.boosters[device].name
            return Refusal(f"{unit.name} has no working {name}", _DO_WITHOUT)
    if unit.turn.has_set_out or unit.turn.mode is Mode.RUN:
        return Refusal(f"{unit.name} has begun its move, and a boost comes first", _DO_WITHOUT)
    cruises = isinstance(unit, Vehicle) and unit.cruises_only(battle.turn)
    if cruises or running_mp(rules, unit, boost.devices) <= unit.running_mp(rules):
        return Refusal(f"{unit.name} is too slow to gain by a boost", _DO_WITHOUT)
    return None


def running_mp(rules: Ruleset, unit: Unit, engaging: Collection[Trait] = ()) -> int:
    """With the devices that it has engaged in this turn, and any that it is about to."""
    devices, usual = {*unit.turn.boosted, *engaging}, unit.running_mp(rules)
    if not devices:
        return usual
    walking, factors = unit.walking_mp(rules), rules.drive.boosted_run
    boosted = math.ceil(walking * factors[min(len(devices), max(factors))])
    return usual + boosted - running_from(walking)


def roll_needed(battle: Battle, unit: Unit, device: Trait) -> int | None:
    """None for a device that cannot fail."""
    figures = battle.rules.drive
    if figures.boosters[device].failure is None:
        return None
    return figures.booster_rolls[unit.strain_on(device, battle.turn, figures.booster_rolls)]
