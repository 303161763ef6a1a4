"""The sides and locations of a unit."""

from collections.abc import Iterable
from enum import StrEnum

from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Direction
from rules.names import exact, unknown


class Side(StrEnum):
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    REAR = "rear"
    ABOVE = "above"  # or below. Only a fighter has a column for it.


TORSOS = ("CT", "LT", "RT")
QUAD_LIMBS = {"LA": "FLL", "RA": "FRL", "LL": "RLL", "RL": "RRL"}
LEGS = ("LL", "RL", *QUAD_LIMBS.values())
INWARD = {"LT": "CT", "RT": "CT"} | {
    limb: torso
    for torso, limbs in (("LT", "LA LL FLL RLL"), ("RT", "RA RL FRL RRL"))
    for limb in limbs.split()
}

_NAMES = {
    "HD": "head",
    "CT": "center torso",
    "LT": "left torso",
    "RT": "right torso",
    "LA": "left arm",
    "RA": "right arm",
    "LL": "left leg",
    "RL": "right leg",
    "FLL": "front left leg",
    "FRL": "front right leg",
    "RLL": "rear left leg",
    "RRL": "rear right leg",
    "CTR": "rear center torso",
    "LTR": "rear left torso",
    "RTR": "rear right torso",
    "left": "left side",
    "right": "right side",
}


def location_name(location: str) -> str:
    if location.isdigit():
        return f"trooper {location}"
    return _NAMES.get(location, location.replace("-", " "))


def find_location(typed: str, locations: Iterable[str], unit: str) -> str:
    codes = {location: location for location in locations}
    names = {location_name(location): location for location in codes}
    found = exact(typed.lower().replace("centre", "center"), codes | names)
    if found is None:
        raise unknown(typed, codes, f"location on {unit} called")
    return found


def side_struck(kind: Kind, facing: Direction, bearing: float) -> Side:
    """The side that faces an attack from `bearing`. On a boundary, the one nearer the front."""
    clockwise = (bearing - facing.bearing) % 360
    off_the_nose = min(clockwise, 360 - clockwise)
    if off_the_nose <= (90 if kind is Kind.MECH else 30):
        return Side.FRONT
    if off_the_nose > 150:
        return Side.REAR
    return Side.RIGHT if clockwise < 180 else Side.LEFT
