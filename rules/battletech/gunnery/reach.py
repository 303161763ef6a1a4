"""Whether a weapon reaches its target, and the figures that it has there."""

from rules.battletech.design.designs import INFANTRY_KINDS
from rules.battletech.design.traits import Trait
from rules.battletech.design.weapons import Weapon
from rules.battletech.gunnery.situation import Situation
from rules.battletech.ruleset.attacks import Family, SpecialRound
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.readiness import CannotFire
from rules.battletech.units import PaperTarget, Target


def at_this_range(
    battle: Battle, situation: Situation, weapon: Weapon, family: Family, *, charged: bool
) -> Weapon:
    """A weapon with the damage and the modifier that it has here, against this target."""
    varies = weapon.damage_by_range or any(weapon.to_hit_by_range) or family.halved_inside_minimum
    if not (varies or family.blunted or charged):
        return weapon
    band, rack = weapon.band(situation.distance or 0) or 0, weapon.rack
    damage = weapon.damage_by_range[band] if weapon.damage_by_range else weapon.damage
    too_near = situation.distance is not None and weapon.inside_minimum(situation.distance)
    if family.halved_inside_minimum and too_near:
        damage, rack = (damage // 2, rack) if rack == 1 else (damage, -(-rack // 2))
    if family.blunted and _has_modern_armor(situation.target):
        damage = max(0, damage - family.blunted)
    damage += battle.rules.gunnery.capacitor.damage * charged
    modifier = weapon.to_hit + weapon.to_hit_by_range[band]
    return weapon.model_copy(update={"damage": damage, "rack": rack, "to_hit": modifier})


def _has_modern_armor(target: Target | None) -> bool:
    if target is None or target.kind in INFANTRY_KINDS:
        return False
    return isinstance(target, PaperTarget) or not target.has(Trait.COMMERCIAL_ARMOR)


def check_reach(situation: Situation, weapon: Weapon) -> None:
    distance, reach = situation.distance or 0, weapon.ranges[-1]
    if distance > reach:
        raise CannotFire(weapon.name, f"is out of range at {distance}", f"get within {reach} hexes")


def check_indirect(situation: Situation, name: str, family: Family, round_: SpecialRound) -> None:
    if not situation.indirect:
        return
    if round_.direct_only:
        raise CannotFire(name, "cannot fire those rounds indirectly", "fire LRMs")
    finds_its_way = family.unspotted is not None or round_.seeks_pod
    if not (situation.spotter or finds_its_way):
        raise CannotFire(name, "needs a spotter", "name one, or leave it out")
