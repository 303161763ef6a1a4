"""The orders of troops who climb an enemy, and of a 'Mech that swats them."""

from enum import StrEnum
from typing import Literal

from rules.battletech.melee.orders import Limb
from rules.battletech.targeting.orders import BaseOrder
from rules.battletech.units.phase_start import Stage


class AntiMechKind(StrEnum):
    LEG = "leg"
    SWARM = "swarm"

    @property
    def words(self) -> str:
        return f"{self} attack"


class AntiMechOrder(BaseOrder):
    stage: Literal[Stage.ANTI_MECH] = Stage.ANTI_MECH
    kind: AntiMechKind


class SwatOrder(BaseOrder):
    stage: Literal[Stage.SWAT] = Stage.SWAT
    limb: Limb | None = None  # None for each arm that is free
