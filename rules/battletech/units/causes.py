"""Why a unit gains heat, and why it owes a piloting roll."""

from enum import StrEnum, auto

from rules.frozen import immutable


class HeatSource(StrEnum):
    MOVEMENT = auto()
    STANDING_UP = auto()
    ENGINE = auto()
    WEAPONS = auto()
    ANTI_MISSILE = auto()
    EQUIPMENT = auto()
    CAPACITORS = auto()
    ENEMY_FIRE = auto()
    INFERNO = auto()
    EXPLOSION = auto()
    ARMOR = auto()  # takes back a share of what enemy fire and infernos add
    BURNING_HEX = auto()
    LEAVING_FIRE = auto()
    BY_HAND = auto()
    OVER_THE_LIMIT = auto()  # takes back what an edition does not allow from outside


class RollCause(StrEnum):
    CRITICAL_HIT = auto()
    HEAVY_DAMAGE = auto()
    DAMAGE_IN_FLIGHT = auto()
    PHYSICAL_ATTACK = auto()
    RECOIL = auto()
    BY_HAND = auto()


_ROLL_WORDS = {
    RollCause.CRITICAL_HIT: "{} hit",
    RollCause.HEAVY_DAMAGE: "{} damage",
    RollCause.DAMAGE_IN_FLIGHT: "damage in flight",
    RollCause.PHYSICAL_ATTACK: "{}",
    RollCause.RECOIL: "recoil",
    RollCause.BY_HAND: "the table's word",
}


@immutable
class OwedRoll:
    """A piloting roll that is due when the phase ends."""

    cause: RollCause
    detail: str = ""  # the part or system hit, the points of damage, or the ruleset's event
    modifier: int = 0  # of this roll alone

    def __str__(self) -> str:
        return _ROLL_WORDS[self.cause].format(self.detail.replace("-", " "))
