"""An order to make a physical attack."""

from enum import StrEnum
from typing import Literal

from rules.battletech.targeting.orders import BaseOrder
from rules.battletech.units.phase_start import Stage


class MeleeKind(StrEnum):
    PUNCH = "punch"
    KICK = "kick"
    CLUB = "club"
    HATCHET = "hatchet"
    SWORD = "sword"
    PUSH = "push"
    CHARGE = "charge"
    DEATH_FROM_ABOVE = "death-from-above"
    MACE = "mace"
    RETRACTABLE_BLADE = "retractable-blade"
    LANCE = "lance"
    VIBROBLADE = "vibroblade"
    FLAIL = "flail"
    WRECKING_BALL = "wrecking-ball"
    CHAINSAW = "chainsaw"
    DUAL_SAW = "dual-saw"
    COMBINE = "combine"
    MINING_DRILL = "mining-drill"
    BACKHOE = "backhoe"
    ROCK_CUTTER = "rock-cutter"
    SPOT_WELDER = "spot-welder"
    SHIELD = "shield"

    @property
    def words(self) -> str:
        return self.replace("-", " ")


class Limb(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    BOTH = "both"


class MeleeOrder(BaseOrder):
    stage: Literal[Stage.PHYSICAL] = Stage.PHYSICAL
    kind: MeleeKind
    limb: Limb | None = None
    hexes: int | None = None  # of a charge
