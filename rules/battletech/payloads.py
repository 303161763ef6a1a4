"""The effects that an artillery round can have, each with the figures of one gun."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from rules.battletech.scale import Scale
from rules.frozen import Frozen


class Blast(Frozen):
    effect: Literal["blast"] = "blast"
    damage: tuple[int, ...]  # in the hex struck, then a hex away, and so on


class Homing(Frozen):
    effect: Literal["homing"] = "homing"
    needs: int
    damage: int
    splash: int


class Cluster(Frozen):
    effect: Literal["cluster"] = "cluster"
    radius: int
    infantry_dice: int
    damage: int


class Incendiary(Frozen):
    effect: Literal["incendiary"] = "incendiary"
    radius: int
    heat: int
    turns: int


class Penetration(Frozen):
    damage: int = 0
    times: int = 0  # the internal figure
    critical_rolls: int = 0


class Penetrator(Frozen):
    effect: Literal["penetrator"] = "penetrator"
    internal: int
    results: Scale[Penetration]

    def result(self, roll: int) -> Penetration:
        return self.results.at(roll, Penetration())


class Mines(Frozen):
    effect: Literal["mines"] = "mines"
    strength: int


Payload = Annotated[
    Blast | Homing | Cluster | Incendiary | Penetrator | Mines, Field(discriminator="effect")
]
_PAYLOAD = TypeAdapter[Payload](Payload)


class Round(Frozen):
    title: str  # as it follows the name of a gun: `Long Tom CBU`
    effect: str
    figures: dict[str, Any] = Field(default_factory=dict)
    guns: dict[str, dict[str, Any]]

    @cached_property
    def payloads(self) -> dict[str, Payload]:
        """By the name of each gun that fires this round."""
        return {
            gun: _PAYLOAD.validate_python({"effect": self.effect, **self.figures, **figures})
            for gun, figures in self.guns.items()
        }
