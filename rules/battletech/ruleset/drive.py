"""The figures of the equipment that changes how a unit moves."""

from typing import Literal

from pydantic import Field

from rules.battletech.design.traits import Trait
from rules.battletech.ruleset.scale import Scale
from rules.frozen import Frozen


class HitsEachLeg(Frozen):
    """A failure is one critical hit in each leg."""

    kind: Literal["each-leg"]


class ChecksOneLeg(Frozen):
    """A failure is a critical check on one leg, which cannot blow it off."""

    kind: Literal["one-leg"]


class HitsEngine(Frozen):
    """A failure wrecks the device, and may harm a 'Mech's engine or a vehicle's motive system."""

    kind: Literal["engine"]
    hits: Scale[int]  # by 2D6


class Booster(Frozen):
    """A device that lengthens a run, when a move asks for it."""

    name: str
    # None for a device that needs no roll.
    failure: HitsEachLeg | ChecksOneLeg | HitsEngine | None = Field(None, discriminator="kind")
    sideslip: int = 0


class Jet(Frozen):
    """How a kind of jump jet differs from the standard one."""

    hexes_a_heat: int = 1
    landing: int | None = None  # the modifier of a piloting roll after every jump


class Wing(Frozen):
    jumping_mp: Scale[int]  # by tons, less 1 for each of its slots that is hit
    cooling: int


class Shield(Frozen):
    absorbs: int  # of each hit on its arm
    capacity: int  # in all
    walking_mp: int = 0
    jumping_mp: int = 0
    grounds: bool = False  # its bearer cannot jump


class Shields(Frozen):
    kinds: dict[Trait, Shield]
    to_hit: int  # for the weapons in its arm
    capacity_a_slot: int  # lost with each that is hit, beside a point of what it absorbs


class Drive(Frozen):
    boosters: dict[Trait, Booster]
    boosted_run: dict[int, float]  # times walking MP, by the number of devices in use
    booster_rolls: tuple[int, ...]  # by turns of use in a row
    jets: dict[Trait, Jet]
    wing: Wing
    swimming_heat: int
    amphibious: dict[Trait, int]  # what water adds to a step on its surface
    shields: Shields
