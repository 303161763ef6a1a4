"""Whether a unit's electronics are running.

A hidden unit's are all off, and come on when the turn in which it was revealed ends. So nothing
in this package depends on a secret, and an ambush changes no number that was already planned.
"""

from collections.abc import Mapping
from typing import TypeVar

from rules.audience import BYSTANDER, EVERYONE
from rules.battletech.design.designs import Kind
from rules.battletech.design.traits import Trait
from rules.battletech.ruleset.electronics import Switched
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.battletech.units.base import Piloted
from rules.battletech.units.phase_start import Stage, as_it_stood

T = TypeVar("T")


def is_lying_low(unit: Unit) -> bool:
    return unit.audience != EVERYONE or unit.turn.revealed


def has_power(unit: Unit) -> bool:
    is_shut_down = isinstance(unit, Piloted) and unit.shut_down
    return not (is_lying_low(unit) or unit.destroyed or unit.aboard or is_shut_down)


def items_with(unit: Unit, trait: Trait) -> list[int]:
    return [item for item, each in unit.design.item_traits.items() if each is trait]


def is_whole(unit: Unit, trait: Trait) -> bool:
    """For a system that is spread over several items, and stops when any of them is hit."""
    return unit.has(trait) and all(map(unit.works, items_with(unit, trait)))


def running(unit: Unit, figures: Mapping[Trait, T]) -> dict[Trait, T]:
    """Those entries of a table that work, have power and are not switched off."""
    fitted = unit.fitted(figures)
    if not (fitted and has_power(unit)):
        return {}
    return {trait: each for trait, each in fitted.items() if trait not in unit.controls.off}


def is_usable(rules: Ruleset, unit: Unit, trait: Trait) -> bool:
    """Whether a switched system would work, were it on."""
    figures = rules.electronics
    lacks_ecm = figures.switched[trait].takes_ecm and not unit.fitted(figures.ecm)
    return is_whole(unit, trait) and not lacks_ecm


def switched_on(rules: Ruleset, unit: Unit) -> list[Switched]:
    if not (systems := running(unit, rules.electronics.switched)):
        return []
    return [system for trait, system in systems.items() if is_usable(rules, unit, trait)]


def is_in_the_field(unit: Unit) -> bool:
    """A fighter in flight is too high to jam, probe or spot."""
    return not (unit.offboard or (unit.kind is Kind.FIGHTER and unit.airborne))


def carriers(battle: Battle, figures: Mapping[Trait, object]) -> list[Unit]:
    """The units in view that have any of these, as they stood when the phase's fire began."""
    equipped = (unit for unit in battle.units.seen_by(BYSTANDER) if unit.installed(figures))
    return [as_it_stood(unit, Stage.WEAPONS) for unit in equipped]
