"""What armor absorbs, and which critical checks it lets through, for every kind of unit."""

import math
from typing import NamedTuple

from rules.battletech.damage.blow import Blow, Harm, Spot
from rules.battletech.damage.layers import Worn, wear
from rules.battletech.damage.steps import Resisted
from rules.battletech.design.designs import Kind
from rules.battletech.ruleset.damage import STANDARD_ARMOR, Armor
from rules.battletech.state.battle import Battle
from rules.battletech.units.base import BaseUnit


class Absorbed(NamedTuple):
    """What one face's armor made of a blow."""

    worn: Worn
    armor: Armor
    blow: Blow

    @property
    def through(self) -> int:
        return self.worn.through

    @property
    def shrugged_off(self) -> bool:
        """Whether it made nothing at all of the damage."""
        return self.blow.points > 0 and not (self.worn.damage or self.blow.internal)

    @property
    def modifier(self) -> int:
        """Of every critical check that the blow earns here."""
        return self.armor.checks + (self.armor.checks_through if self.worn.after else 0)

    def checks(self, spot: Spot, *, reached_structure: bool) -> list[int]:
        """What each check adds that needs no damage to the structure."""
        armor, covered = self.armor, self.worn.before > 0
        lucky = spot.critical and not (covered and armor.stops_lucky_hits)
        overmatched = covered and armor.barrier is not None and self.worn.damage > armor.barrier
        checks = [0] * (lucky + overmatched)
        if self.blow.pierces is None:
            return checks
        if not _is_piercing_round(self.blow):
            return [*checks, self.blow.pierces]
        stopped = reached_structure or armor.stops_piercing
        return checks if stopped else [*checks, self.blow.pierces + armor.piercing]


def absorb(battle: Battle, unit: BaseUnit, face: str, blow: Blow) -> Absorbed:
    """Mark a blow on one face's armor. What gets through is the caller's to deal."""
    armor = STANDARD_ARMOR if blow.exact or blow.cuts else unit.kind_of_armor(battle.rules)
    if armor is not STANDARD_ARMOR:
        battle.cite("damage.armor")
    bypassed = not unit.armor[face] or (armor.pierced_in_full and _is_piercing_round(blow))
    acting = STANDARD_ARMOR if bypassed else armor
    points = _lessened(acting, blow)
    if points != blow.points:
        battle.report.add(Resisted(unit.ref, armor.name, blow.points, points))
    brittle = blow.harm in acting.brittle_to and unit.kind is not Kind.BATTLE_ARMOR
    worn = wear(unit.armor, unit.chipped_armor, face, points, acting.toughness, brittle=brittle)
    return Absorbed(worn, armor, blow)


def blow_out(unit: BaseUnit, face: str, points: int) -> Worn:
    """From within, where the kind of armor makes no difference."""
    return wear(unit.armor, unit.chipped_armor, face, points)


def _lessened(armor: Armor, blow: Blow) -> int:
    share = armor.takes.get(blow.harm, armor.takes.get("any"))
    if share is None or not blow.points:
        return blow.points
    rounded = math.ceil if blow.harm in armor.rounds_up else math.floor
    return max(armor.least, rounded(blow.points * share))


def _is_piercing_round(blow: Blow) -> bool:
    """A leg attack or a swarm pierces too, and no armor prevents that."""
    return blow.pierces is not None and blow.harm in (Harm.BALLISTIC, Harm.MISSILE)
