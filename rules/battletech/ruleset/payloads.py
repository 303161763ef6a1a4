"""The effects that an artillery round can have, each with the figures of one gun."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, field_validator

from rules.battletech.ruleset.scale import Scale
from rules.frozen import Frozen

# Players write rounds too, so every figure has bounds.
MAX_RADIUS = 3
Points = Annotated[int, Field(ge=0, le=100)]
Radius = Annotated[int, Field(ge=0, le=MAX_RADIUS)]


class Blast(Frozen):
    effect: Literal["blast"] = "blast"
    # In the hex struck, then a hex away, and so on.
    damage: tuple[Points, ...] = Field(min_length=1, max_length=MAX_RADIUS + 1)


class Homing(Frozen):
    effect: Literal["homing"] = "homing"
    needs: int = Field(ge=2, le=12)
    damage: Points
    splash: Points


class Cluster(Frozen):
    effect: Literal["cluster"] = "cluster"
    radius: Radius
    infantry_dice: int = Field(ge=1, le=20)
    damage: Points


class Incendiary(Frozen):
    effect: Literal["incendiary"] = "incendiary"
    radius: Radius
    heat: int = Field(ge=1, le=30)
    turns: int = Field(ge=1, le=10)


class Penetration(Frozen):
    damage: Points = 0
    times: int = Field(default=0, ge=0, le=4)  # the internal figure
    critical_rolls: int = Field(default=0, ge=0, le=4)


class Penetrator(Frozen):
    effect: Literal["penetrator"] = "penetrator"
    internal: int = Field(ge=1, le=50)
    results: Scale[Penetration]

    @field_validator("results")
    @classmethod
    def _can_come_up(cls, results: Scale[Penetration]) -> Scale[Penetration]:
        if not results.root or not all(2 <= roll <= 12 for roll in results.root):
            raise ValueError("rows that start at rolls from 2 to 12")
        if any(row.critical_rolls and not row.times for row in results.root.values()):
            raise ValueError("critical_rolls only in rows where times is 1 or more")
        return results

    def result(self, roll: int) -> Penetration:
        return self.results.at(roll, Penetration())


class Mines(Frozen):
    effect: Literal["mines"] = "mines"
    strength: int = Field(ge=1, le=100)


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
