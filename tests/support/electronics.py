"""Invented units with electronics, on one column of the map."""

from rules.battletech.electronics.networks import team_networks
from rules.battletech.grid.hexes import Direction
from tests.support.attacks import modifiers
from tests.support.battle import deploy
from tests.support.unit_files import mtf

ECM, ANGEL = "Guardian ECM Suite", "Angel ECM Suite"
MASTER, SLAVE, C3I, NOVA = "C3 Master", "C3 Slave", "C3i", "Nova CEWS"
STEALTH = {"armor_type": "Stealth(Inner Sphere)"}
LASER = "Large Laser"  # 5, 10 and 15 hexes


def carrying(*items, left=(), **keys):
    """A 'Mech with a large laser, and these in its right and its left torso."""
    return mtf(slots={"RA": [LASER] * 2, "RT": list(items), "LT": list(left)}, **keys)


def red(battle, at, *items, hidden=False, **keys):
    return deploy(battle, carrying(*items, **keys), at, team="red", hidden=hidden)


def blue(battle, at, *items, hidden=False, **keys):
    design = carrying(*items, **keys)
    return deploy(battle, design, at, team="blue", hidden=hidden, facing=Direction.SOUTH)


def added(battle, attacker, target, weapon=LASER, **order):
    """All that is added to Gunnery."""
    return sum(modifiers(battle, attacker, target, weapon, **order).values())


def sizes(battle, team="red"):
    return [len(network.members) for network in team_networks(battle, team)]
