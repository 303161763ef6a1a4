"""The game's vocabulary, and the limits on what a player may ask for."""

from enum import StrEnum

MAX_MODELS = 200
MAX_SHOTS = 1_000
MAX_INCHES = 240
MAX_MARKERS = 99


class Action(StrEnum):
    """What a squad does when it is activated."""

    OPEN_FIRE = "open-fire"
    ADVANCE = "advance"
    AT_THE_DOUBLE = "at-the-double"
    GET_DOWN = "get-down"


class Firing(StrEnum):
    """The occasions on which a squad shoots."""

    OPEN_FIRE = "open-fire"
    ADVANCE = "advance"
    AT_THE_DOUBLE = "at-the-double"
    DEFENSIVE = "defensive"
    CLOSE_COMBAT = "close-combat"

    @property
    def action(self) -> Action | None:
        """The action that this uses up. Defensive fire and close combat are not actions."""
        return None if self in (Firing.DEFENSIVE, Firing.CLOSE_COMBAT) else Action(self.value)

    @property
    def on_the_move(self) -> bool:
        return self in (Firing.ADVANCE, Firing.AT_THE_DOUBLE)

    @property
    def phrase(self) -> str:
        return {
            Firing.OPEN_FIRE: "on Open Fire",
            Firing.ADVANCE: "on an Advance",
            Firing.AT_THE_DOUBLE: "At The Double",
            Firing.DEFENSIVE: "in defensive fire",
            Firing.CLOSE_COMBAT: "in close combat",
        }[self]


class WeaponType(StrEnum):
    RIFLE = "rifle"
    PISTOL = "pistol"
    HEAVY = "heavy"
    THROWN = "thrown"


class ShotType(StrEnum):
    SLUG = "slug"
    LASER = "laser"
    PLASMA = "plasma"
    GRENADE = "grenade"


class Effect(StrEnum):
    RAPID_FIRE = "rapid-fire"
    ASSAULT = "assault"
    OVERLOADABLE = "overloadable"
    SUSTAINED_FIRE = "sustained-fire"
    BLAST = "blast"
    FLAME = "flame"
    TWIN_LINKED = "twin-linked"


# Each works only while the switch of its name is on.
OPTIONAL_EFFECTS = (Effect.BLAST, Effect.FLAME, Effect.TWIN_LINKED)
AREA_EFFECTS = frozenset({Effect.BLAST, Effect.FLAME})


class Rate(StrEnum):
    """How much of its RoF a weapon fires."""

    FULL = "full"
    SNAP = "snap"
    ONE = "one"
    NONE = "none"

    def of(self, rof: int) -> int:
        return {Rate.FULL: rof, Rate.SNAP: max(1, rof // 2), Rate.ONE: 1, Rate.NONE: 0}[self]


class Visibility(StrEnum):
    EXPOSED = "exposed"
    CLEAR = "clear"
    OBSCURED = "obscured"
    CONCEALED = "concealed"
    HIDDEN = "hidden"


class Terrain(StrEnum):
    HILL = "hill"
    WOODS = "woods"
    RUINS = "ruins"
    WALL = "wall"


class Hostage(StrEnum):
    HELD = "held"  # by the target squad, which can then only be Snap Fired at
    CLOSE = "close"  # held, and right beside the target model


def named(term: StrEnum) -> str:
    """A term as the rules print it: `At The Double`."""
    return term.replace("-", " ").title()


def inches(distance: float) -> str:
    return f'{round(distance, 2):g}"'
