"""Firing arcs: where a unit's weapons and limbs can reach."""

from enum import StrEnum
from functools import lru_cache

from rules.battletech.design.designs import Item, Part
from rules.battletech.design.traits import Trait
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.units import Mech, Unit
from rules.game import Game
from rules.refusal import Refusal

ARMS = ("LA", "RA")


class Twist(StrEnum):
    LEFT = "left"
    NONE = "none"
    RIGHT = "right"

    @property
    def hexsides(self) -> int:
        return {"left": -1, "none": 0, "right": 1}[self]


class Arc(StrEnum):
    FORWARD = "forward"
    LEFT = "left"
    RIGHT = "right"
    REAR = "rear"


_REACH = {
    "LA": {Arc.FORWARD, Arc.LEFT},
    "RA": {Arc.FORWARD, Arc.RIGHT},
    **{side: {Arc.LEFT} for side in ("left", "rear-left")},
    **{side: {Arc.RIGHT} for side in ("right", "rear-right")},
    **{back: {Arc.REAR} for back in ("rear", "aft")},
    **{free: set(Arc) for free in ("turret", "front-turret", "body", *"123456")},
}


_ACROSS_THE_HEAD = {"LT": Arc.RIGHT, "RT": Arc.LEFT}


def arc_of(unit: Unit, hex_: Hex | None, twist: int = 0) -> Arc | None:
    """The arc that a hex lies in, or None where the bot cannot tell."""
    own = unit.hex
    if own is None or hex_ is None or own == hex_:
        return None
    return _arc(own, unit.facing, twist, hex_)


@lru_cache(maxsize=1024)  # a volley asks again for each of its weapons
def _arc(start: Hex, facing: Direction, twist: int, end: Hex) -> Arc:
    clockwise = _clockwise(start, facing.turned(twist), end)
    off_the_nose = min(clockwise, 360 - clockwise)
    if off_the_nose <= 60:
        return Arc.FORWARD
    if off_the_nose > 120:
        return Arc.REAR
    return Arc.RIGHT if clockwise < 180 else Arc.LEFT


def _clockwise(start: Hex, facing: Direction, end: Hex) -> float:
    return (start.bearing(end) - facing.bearing) % 360


def reaches(unit: Unit, location: str, hex_: Hex | None, twist: int, *, rear: bool = False) -> bool:
    """Legs keep their facing when the torso twists."""
    in_a_leg = twist and isinstance(unit, Mech) and location in unit.legs
    arc = arc_of(unit, hex_, 0 if in_a_leg else twist)
    return arc is None or arc in ({Arc.REAR} if rear else _REACH.get(location, {Arc.FORWARD}))


def bears(unit: Unit, item: Item, hex_: Hex | None, twist: int) -> bool:
    if reaches(unit, item.location, hex_, twist, rear=item.rear):
        return True
    if item.turreted and hex_ and _swivels_to(unit, item, hex_, twist):
        return True
    flipped = item.location in ARMS and not twist and not unit.items(Part.LOWER_ARM, Part.HAND)
    return flipped and arc_of(unit, hex_) is Arc.REAR


def _swivels_to(unit: Unit, item: Item, hex_: Hex, twist: int) -> bool:
    """A sponson covers its whole side. A turret on a shoulder cannot fire across the head."""
    if isinstance(unit, Mech):
        blind = None if unit.design.quad else _ACROSS_THE_HEAD.get(item.location)
        mount = "CT" if item.location == "HD" else item.location
        return unit.has(Trait.MECH_TURRET, mount) and arc_of(unit, hex_, twist) is not blind
    if not (unit.hex and unit.has(Trait.SPONSON_TURRET)):
        return False
    clockwise = _clockwise(unit.hex, unit.facing, hex_)
    side = Arc.RIGHT if clockwise < 180 else Arc.LEFT
    return clockwise in (0, 180) or side in _REACH.get(item.location, ())


def can_twist(unit: Unit) -> bool:
    return isinstance(unit, Mech) and not (unit.design.quad or unit.prone)


def twists_of(unit: Unit) -> tuple[Twist | None, ...]:
    """What an attack may be given with, beginning with no change."""
    return (None, Twist.LEFT, Twist.RIGHT) if can_twist(unit) else (None,)


def twists_toward(unit: Unit, hex_: Hex | None) -> tuple[Twist | None, ...]:
    """Those worth trying. None is for a target that is straight ahead."""
    is_ahead = arc_of(unit, hex_, unit.turn.twist) in (None, Arc.FORWARD)
    return (None,) if is_ahead else twists_of(unit)


def twist_torso(unit: Unit, twist: Twist | None, game: Game) -> None:
    """A twist lasts for the turn."""
    if twist is None or twist.hexsides == unit.turn.twist:
        return
    if not can_twist(unit):
        raise Refusal("Only a standing biped 'Mech can twist", f"leave out twist for {unit.name}")
    if unit.turn.fired or unit.turn.targets:
        cause = f"{unit.name} has attacked this turn with its torso facing elsewhere"
        game.bend(Refusal(cause, "a twist lasts for the turn, so give it with the first attack"))
    unit.turn.twist = twist.hexsides
