"""Which weapons fire under water, and across its surface."""

from rules.battletech.damage.blow import Harm
from rules.battletech.design.weapons import Weapon
from rules.battletech.gunnery.armament import harm_of
from rules.battletech.gunnery.situation import Situation
from rules.battletech.ruleset.attacks import Family
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.readiness import CannotFire
from rules.battletech.terrain.sight import Obstacle
from rules.battletech.units import Mech, PaperTarget, Target


def in_this_water(battle: Battle, situation: Situation, weapon: Weapon, family: Family) -> Weapon:
    """A weapon with the ranges that it has here. Lasers and PPCs reach less far under water."""
    sight, figures = situation.sight, battle.rules.gunnery
    if family.torpedo:
        _check_torpedo(battle, situation, weapon.name)
        return weapon
    if sight.blocked_by is Obstacle.WATER_SURFACE:
        raise CannotFire(weapon.name, "cannot cross the surface of the water", "fire torpedoes")
    if not sight.underwater:
        return weapon
    if family.dry or harm_of(weapon, family) is not Harm.ENERGY:
        raise CannotFire(weapon.name, "cannot fire under water", "fire lasers, PPCs or torpedoes")
    shortened = [round(last * figures.underwater_range) for last in weapon.ranges]
    ranges = ([0] * figures.underwater_bands + shortened)[: len(shortened)]
    return weapon.model_copy(update={"ranges": tuple(ranges)})


def check_mount(battle: Battle, situation: Situation, item: int | None, family: Family) -> None:
    """A wading 'Mech has its legs on one side of the surface, and all else on the other."""
    attacker, sight = situation.attacker, situation.sight
    if not isinstance(attacker, Mech) or item is None:
        return
    wading = battle.wading(attacker)
    if not (wading or sight.legs_masked):
        return
    mount = attacker.design.items[item]
    in_a_leg, dives = mount.location in attacker.legs, sight.underwater or family.torpedo
    may_dive = not (family.torpedo or battle.rules.gunnery.surface_blocks_sight)
    if wading and in_a_leg and not dives:
        raise CannotFire(mount.name, "is under water, and the target is not", "leave it out")
    if wading and dives and not (in_a_leg or may_dive):
        raise CannotFire(mount.name, "is above the water", "leave it out")
    if in_a_leg and sight.legs_masked and not (situation.indirect or dives):
        raise CannotFire(mount.name, "is in a leg, behind the attacker's own cover", "leave it out")


def _check_torpedo(battle: Battle, situation: Situation, name: str) -> None:
    ends = (situation.attacker, situation.target)
    run = (situation.hex, *situation.sight.hexes) if situation.hex else ()
    afloat = all(end is None or _is_in_water(battle, end) for end in ends)
    if not (afloat and all(battle.board.ground(hex_).depth for hex_ in run)):
        raise CannotFire(name, "needs water all the way to its target", "leave it out")


def _is_in_water(battle: Battle, unit: Target) -> bool:
    """Or on it. Where a target on paper is, the players know."""
    if isinstance(unit, PaperTarget):
        return True
    ground = battle.board.ground(unit.hex)
    return ground.depth > 0 and battle.board.footing(unit) <= ground.level and not unit.airborne
