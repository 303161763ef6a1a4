"""The part of a ruleset for what platoons and battle armor wear, ride and do to 'Mechs."""

from rules.battletech.design.locations import Side
from rules.battletech.design.traits import Trait
from rules.battletech.ruleset.scale import Scale
from rules.frozen import Frozen


class ByStrength(Frozen):
    """An attack's modifier, by how many make it."""

    suits: Scale[int]
    platoon: Scale[int]


class LegAttack(ByStrength):
    damage: int


class Swarm(ByStrength):
    vehicle: int  # to hit one
    locations: tuple[str, ...]  # a 'Mech's armor, by 2D6
    sides: tuple[Side, ...]  # of a vehicle, by 1D6


class Shaking(Frozen):
    swat: int
    jolt: int  # to the roll after a jump, or a vehicle's flank speed
    jolt_dice: int  # of damage to those thrown off
    fall_dice: int


class Pod(Frozen):
    """A charge that goes off once, at troops who climb the unit."""

    name: str
    platoon: tuple[int, ...]  # damage, by 1D6
    suits: int = 0
    one_side: bool = False  # on a 'Mech, it guards either the legs or the rest


class AntiMech(Frozen):
    untrained: int  # the best skill of a platoon that has no training
    myomer_booster: int  # damage for each suit
    magnetic_claws: int  # easier to swarm with, and harder to shake off
    leg: LegAttack
    swarm: Swarm
    shaking: Shaking
    pods: dict[Trait, Pod]


class Riders(Frozen):
    # The armor that each suit sits on.
    mech: tuple[str, ...]
    vehicle: tuple[str, ...]
    struck_on: int  # 1D6, for a hit where they are
    mounting_mp: int
    clamps_mp: int  # of walking, that a carrier which is no Omni loses


class TroopRules(Frozen):
    armor: dict[Trait, int]
    stealth: dict[Trait, tuple[int, int, int]]
    camouflage: dict[Trait, tuple[int, ...]]
    crews: dict[str, int]
    anti_mech: AntiMech
    riders: Riders
