"""The physical weapon that a limb brings to an attack."""

from typing import NamedTuple

from rules.battletech.design.designs import Part
from rules.battletech.design.traits import Trait
from rules.battletech.maps.ground import Terrain
from rules.battletech.ruleset.attacks import Maneuver, PhysicalWeapon
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.units import Mech, Unit

_RUBBLE = frozenset({Terrain.RUBBLE, Terrain.ULTRA_RUBBLE})


class Wielded(NamedTuple):
    name: str
    figures: PhysicalWeapon
    plus: int = 0  # to the damage
    is_an_extra: bool = False  # to an attack that could be made without it


BARE = Wielded("", PhysicalWeapon())


def weapon_in(rules: Ruleset, mech: Mech, maneuver: Maneuver, location: str) -> Wielded:
    for trait, figures in maneuver.weapons.items():
        if _is_ready(rules, mech, trait, location):
            bash = mech.guard(rules, location).absorbs if figures.bashes else 0
            name = trait.replace("-", " ")
            return Wielded(name, figures, figures.plus + bash, not maneuver.wielded)
    return BARE


def holders(rules: Ruleset, mech: Mech, maneuver: Maneuver) -> list[str]:
    """The locations with a working weapon for this attack."""
    return [at for at in mech.structure if weapon_in(rules, mech, maneuver, at) is not BARE]


def weapon_of_body(rules: Ruleset, mech: Mech, maneuver: Maneuver) -> Wielded:
    """For a charge or death from above."""
    held = [weapon_in(rules, mech, maneuver, at) for at in holders(rules, mech, maneuver)]
    return held[0] if held and len(held) >= held[0].figures.limbs else BARE


def finds_a_club(battle: Battle, unit: Unit) -> bool:
    """Looking for one takes the place of its fire."""
    in_rubble = not _RUBBLE.isdisjoint(battle.board.ground(unit.hex).surface)
    return battle.rules.melee.clubs_in_rubble and in_rubble and not unit.turn.fired


def _is_ready(rules: Ruleset, mech: Mech, trait: Trait, location: str) -> bool:
    """A hit wrecks a weapon, but only wears a shield down. Talons need their foot."""
    if shield := rules.drive.shields.kinds.get(trait):
        is_borne = mech.shields(rules).get(location) is shield
        return is_borne and mech.guard(rules, location).absorbs > 0
    return mech.has(trait, location) and not mech.hits(Part.FOOT, location=location)
