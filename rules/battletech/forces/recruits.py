"""A unit between battles: its design, its crew and its damage, but no place on any map."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field

from rules.battletech.design.designs import Design
from rules.battletech.grid.distances import Offboard
from rules.battletech.units import Troops, Unit, fresh_unit
from rules.battletech.units.ammunition import Loaded
from rules.battletech.units.base import MAX_SKILL
from rules.battletech.units.critical_hits import CriticalHit
from rules.battletech.units.fates import Fate
from rules.battletech.units.kept import Kept
from rules.frozen import Frozen
from rules.names import check_name

Count = Annotated[int, Field(ge=0, le=999)]
Name = Annotated[str, AfterValidator(check_name)]
Skill = Annotated[int, Field(ge=0, le=MAX_SKILL)]


class LastingDamage(Frozen):
    """How a unit differs from a new one: the fields that its sheet marks as `Lasting`.

    They have the bounds here that a file must keep to.
    """

    fate: Fate | None = None
    wounds: Count = 0
    auto_eject: bool = False
    armor: dict[str, Count] = Field(default_factory=dict)  # points left, where any are lost
    structure: dict[str, Count] = Field(default_factory=dict)
    chipped_armor: list[str] = Field(default_factory=list, max_length=20)
    chipped_structure: list[str] = Field(default_factory=list, max_length=20)
    flooded: dict[str, bool] = Field(default_factory=dict)
    critical_hits: list[CriticalHit] = Field(default_factory=list, max_length=2000)
    slots_dented: list[tuple[str, Count]] = Field(default_factory=list)
    spent: dict[Count, Count] = Field(default_factory=dict)
    loads: dict[Count, Loaded] = Field(default_factory=dict)
    shield_damage: dict[str, Count] = Field(default_factory=dict)
    troopers: Count | None = None
    si: Count | None = None
    mp_lost: Count = 0
    immobilized: bool = False
    turret_locked: bool = False
    motive_penalties: list[Count] = Field(default_factory=list, max_length=9)

    @property
    def has_losses(self) -> bool:
        return bool(self.armor or self.structure) or self.troopers is not None

    @classmethod
    def of(cls, unit: Unit) -> Self:
        new = fresh_unit(unit.design, id="", name="", gunnery=0, piloting=0)
        lasting = unit.fields_kept(Kept.BETWEEN_BATTLES)
        pairs = ((name, getattr(unit, name), getattr(new, name)) for name in lasting)
        return cls(**{name: _changed(now, before) for name, now, before in pairs if now != before})


class Recruit(Frozen):
    """What is None takes its default when the unit joins a roster."""

    name: Name | None = None
    team: Name | None = None
    gunnery: Skill | None = None
    piloting: Skill | None = None
    carrier: Count | None = None  # the number, from 1, of the unit in its file that it rides in
    outside: bool = False  # of that
    condition: LastingDamage = LastingDamage()
    design: Design

    @classmethod
    def of(cls, unit: Unit, carrier: int | None) -> Self:
        particulars = unit.model_dump(include={"name", "team", "gunnery", "piloting"})
        particulars["outside"] = bool(carrier) and isinstance(unit, Troops) and unit.rides
        return cls(
            design=unit.design, carrier=carrier, condition=LastingDamage.of(unit), **particulars
        )


class Listed(Recruit):
    """A force list is made for one battle, and says how each unit enters it."""

    offboard: Offboard | None = None
    hidden: bool = False


def carrier_numbers(units: Sequence[Unit]) -> list[int | None]:
    """For each unit, the number of its carrier among them."""
    numbers = {unit.id: number for number, unit in enumerate(units, 1)}
    carriers = (u.carrier if isinstance(u, Troops) and not u.swarms else None for u in units)
    return [numbers.get(carrier or "") for carrier in carriers]


def _changed(now: Any, before: Any) -> Any:
    if isinstance(now, dict):
        return {key: value for key, value in now.items() if before.get(key) != value}
    return now
