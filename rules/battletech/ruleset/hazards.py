"""The figures of what can go wrong on the way: swamp, skids, sideslips and falls."""

from rules.battletech.ruleset.attacks import Share
from rules.battletech.ruleset.scale import Scale
from rules.frozen import Frozen


class TroopsFalling(Frozen):
    """What troops take for every so many levels."""

    levels: int
    suit: int  # damage to each
    dice: dict[str, int]  # of damage to a platoon, by how it moves
    other_dice: int


class Hazards(Frozen):
    safe_drop: int  # the levels that a unit can be forced down without falling
    troops_falling: TroopsFalling
    falling_on: int
    fallen_on: Share
    hitting_a_rise: Share
    hitting_closed_terrain: Share
    breaking_a_wall: Share
    swamp: int
    swamp_vehicle: int
    target_stuck: int
    skid: Scale[int]  # by hexes moved
    target_skidded: int
    attacker_skidded: int
    skid_slowed_by_terrain: bool
    skid_harms_motive_system: bool
    hovercraft_sideslip: bool  # where others would skid
