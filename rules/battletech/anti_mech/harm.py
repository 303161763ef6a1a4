"""What a leg attack or a swarm deals, and where."""

from collections import Counter

from rules.battletech.damage.blow import Blow, Spot
from rules.battletech.damage.hits import HitTable, locate
from rules.battletech.damage.steps import Attacked, Located
from rules.battletech.damage.strike import apply_hit, finish_attack, land_hit
from rules.battletech.design.locations import QUAD_LIMBS, Side
from rules.battletech.design.traits import Trait
from rules.battletech.gunnery.troops import small_arms
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import UnitStep
from rules.battletech.units import BattleArmor, Mech, Target, Troops, Unit
from rules.dice.checks import LOWEST_ROLL
from rules.dice.source import Roll


class SideRolled(UnitStep):
    roll: Roll
    side: Side


def leg_damage(battle: Battle, troops: Troops, strength: int) -> int:
    return battle.rules.troops.anti_mech.leg.damage + _by_hand(battle, troops, strength)


def swarm_hits(battle: Battle, troops: Troops) -> list[int]:
    """Nobody misses. A platoon's fall in their usual groups, and the suits' make one."""
    weapons = {n: weapon for n, weapon in troops.weapons(battle.rules).items() if troops.works(n)}
    if not isinstance(troops, BattleArmor):
        salvos = [small_arms(battle, troops, each) for each in weapons.values() if each.small_arms]
        return salvos[0].hits(salvos[0].size) if salvos else []
    points, on_the_body = (
        _by_hand(battle, troops, troops.troopers),
        Counter(troops.design.body_weapons),
    )
    for item, weapon in weapons.items():
        if on_the_body[weapon.key]:
            on_the_body[weapon.key] -= 1
        elif not battle.rules.gunnery.families[weapon.family].missile:
            location = troops.design.items[item].location
            carrying = troops.troopers if location == "body" else troops.structure[location]
            points += weapon.damage * weapon.rack * carrying
    return [points]


def strike_leg(battle: Battle, mech: Target, points: int) -> None:
    """With a critical check, even if armor remains."""
    blow = Blow(points, pierces=0)
    with battle.report.under(Attacked(mech.ref, points, [blow])):
        spot = locate(battle, mech, Side.FRONT, HitTable.KICK)
        if isinstance(mech, Mech) and mech.sound_legs and not mech.intact(spot.location):
            spot = Spot(mech.sound_legs[0])
            battle.report.add(Located(mech.ref, spot.location))
        apply_hit(battle, mech, spot, blow)
        finish_attack(battle, mech)


def strike_from_swarm(battle: Battle, troops: Troops, target: Unit) -> None:
    """Suits always earn a critical check."""
    pierces = 0 if isinstance(troops, BattleArmor) else None
    blows = [Blow(points, pierces=pierces) for points in swarm_hits(battle, troops)]
    points = sum(blow.points for blow in blows)
    side = Side.FRONT if isinstance(target, Mech) else _roll_side(battle, target)
    with battle.report.under(Attacked(target.ref, points, blows, side)):
        for blow in blows:
            spot = (
                _on_a_mech(battle, target)
                if isinstance(target, Mech)
                else locate(battle, target, side)
            )
            land_hit(battle, target, spot, blow, points, from_swarm=True)
        finish_attack(battle, target)


def _by_hand(battle: Battle, troops: Troops, strength: int) -> int:
    boosted = battle.rules.troops.anti_mech.myomer_booster * troops.has(Trait.MYOMER_BOOSTER)
    return len(troops.working(Trait.VIBRO_CLAW)) + boosted * strength


def _roll_side(battle: Battle, vehicle: Unit) -> Side:
    roll = battle.dice.roll("side", 1)
    side = battle.rules.troops.anti_mech.swarm.sides[roll.total - 1]
    return battle.report.add(SideRolled(vehicle.ref, roll, side)).side


def _on_a_mech(battle: Battle, mech: Mech) -> Spot:
    roll = battle.dice.roll("location")
    armor = battle.rules.troops.anti_mech.swarm.locations[roll.total - LOWEST_ROLL]
    location, rear = armor[:2], bool(armor[2:])
    spot = Spot(QUAD_LIMBS.get(location, location) if mech.design.quad else location, rear)
    battle.report.add(Located(mech.ref, spot.armor_of(spot.location), (roll,)))
    return spot
