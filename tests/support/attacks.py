"""Two units face to face, and the attacks that they make."""

from bot.commands.battletech.artillery import ShellOptions
from rules.battletech.grid.hexes import Direction
from rules.battletech.gunnery.notation import read_aim, read_picks, read_rounds
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.gunnery.planning import plan
from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.targeting.orders import AttackRolled
from rules.battletech.turn.resolution import attack_now
from tests.support.battle import battle_with, deploy, steps
from tests.support.unit_files import mtf

ATLAS = "Atlas AS7-D"


def armed(*slots, **keys):
    """A 50-ton 'Mech with these slots in its right torso."""
    return mtf(slots={"RT": list(slots)}, **keys)


def duel(attacker=ATLAS, target=ATLAS, hexes=3, rolled=""):
    """The attacker stands in 0830, and the target faces it from due north."""
    battle = battle_with(rolled)
    one = deploy(battle, attacker, "0830")
    other = deploy(battle, target, f"08{30 - hexes:02}", facing=Direction.SOUTH)
    return battle, one, other


def fire_order(battle, attacker, target, weapons, ammo=None, aim=None, **order):
    """From the weapons, the rounds and the aim as a player would write them."""
    return FireOrder(
        attacker=attacker and attacker.id,
        target=target and target.id,
        weapons=read_picks(battle.rules, attacker, weapons),
        rounds=read_rounds(battle.rules, ammo),
        aim=aim and read_aim(target, aim),
        **order,
    )


def artillery_order(battle, gun, *, secret=False, **typed):
    """From the options of `/artillery fire`, with any hex as a `Hex`."""
    return ShellOptions.model_construct(gun=gun, **typed).order(battle, secret=secret)


def shots(battle, attacker, target, weapons, **order):
    return plan(battle, fire_order(battle, attacker, target, weapons, **order)).shots


def modifiers(battle, attacker, target, weapon, **order):
    """Every term of one shot's number but Gunnery."""
    return dict(shots(battle, attacker, target, weapon, **order)[0].needed.terms[1:])


def fire(battle, attacker, target, weapons, **order):
    attack_now(battle, fire_order(battle, attacker, target, weapons, **order))


def fight(battle, attacker, target, kind, **order):
    attack_now(battle, MeleeOrder(attacker=attacker.id, target=target.id, kind=kind, **order))


def needed(battle):
    return [step.check.needed.value for step in steps(battle, AttackRolled)]


def lost(unit):
    """Armor, by location."""
    full = unit.design.armor
    return {at: full[at] - left for at, left in unit.armor.items() if left != full[at]}


def break_slot(mech, location, name):
    slots = mech.slots(location).items()
    mech.hit_slot(location, next(n for n, item in slots if name in mech.design.items[item].name))
