"""Invented platoons and suits, and their attacks on what shares their hex."""

from rules.battletech.anti_mech.orders import AntiMechKind, AntiMechOrder
from rules.battletech.state import passengers
from rules.battletech.turn.resolution import attack_now
from tests.support.battle import battle_with, deploy
from tests.support.unit_files import blk, mtf

HANDS = {
    "LA": ["Lower Arm Actuator", "Hand Actuator"],
    "RA": ["Lower Arm Actuator", "Hand Actuator"],
}
MECH = mtf(slots=HANDS, jump_mp=3)
TANK = blk()


def suits(*gear, count=4, **blocks):
    """Medium suits with 7 armor."""
    return blk("BattleArmor", equipment={"Squad": list(gear)}, **{"Trooper Count": count} | blocks)


def platoon(*gear, **blocks):
    """28 on foot, with rifles."""
    return blk("Infantry", equipment={"Troopers": list(gear)}, **{"Primary": "Auto-Rifle"} | blocks)


CLAWED = suits("BABattleClaw:LA", "ISBASmallLaser:RA")


def close_quarters(troops=CLAWED, target=MECH, rolled=""):
    """Both stand in 0808."""
    battle = battle_with(rolled)
    return battle, deploy(battle, troops, "0808"), deploy(battle, target, "0808")


def swarmed(troops=CLAWED, target=MECH, rolled=""):
    battle, swarmers, unit = close_quarters(troops, target, rolled)
    passengers.swarm(battle, swarmers, unit)
    return battle, swarmers, unit


def climbing(troops, target, kind):
    return AntiMechOrder(attacker=troops.id, target=target.id, kind=AntiMechKind(kind))


def climb(battle, troops, target, kind):
    attack_now(battle, climbing(troops, target, kind))
