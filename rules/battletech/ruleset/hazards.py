"""The figures of what can go wrong on the way: swamp, skids and sideslips."""

from rules.battletech.ruleset.scale import Scale
from rules.frozen import Frozen


class Hazards(Frozen):
    swamp_mech: int
    swamp_others: int
    target_stuck: int
    skid: Scale[int]  # by hexes moved
    target_skidded: int
    attacker_skidded: int
    skid_slowed_by_terrain: bool
    skid_harms_motive_system: bool
    hovercraft_sideslip: bool  # where others would skid
