"""Attacks within a phase are simultaneous: harm is marked at once, and hinders from the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from functools import cache
from typing import Any, TypeVar, cast, get_origin

from pydantic import BaseModel

from rules.battletech.units import PaperTarget, Target, Unit
from rules.battletech.units.this_turn import ThisTurn

T = TypeVar("T", bound=Target)

_NO_HINDRANCE = {"design", "name", "armor", "laden", "turn", "phase"}


class Stage(StrEnum):
    """The kinds of attack in the order they are rolled, even if players never close a phase."""

    TAG = "tag"
    ARTILLERY = "artillery"  # that is fired with the weapons, and does its harm in their stage
    WEAPONS = "weapons"
    ANTI_MECH = "anti-mech"  # which does its harm in the stage of the weapons
    SWAT = "swat"  # and this in that of the physical attacks
    PHYSICAL = "physical"


def as_it_stood(target: T, stage: Stage) -> T:
    """A copy of a unit, without what this stage's attacks have done to it."""
    if isinstance(target, PaperTarget):
        return target
    unit = cast("Unit", target)
    if not unit.phase.harmed.get(stage):
        return cast("T", _copy(unit))
    sheet = unit.model_dump(exclude={"design"}) | _earlier(unit, stage)
    return cast(
        "T", unit.model_validate(sheet | {"design": unit.design, "audience": unit.audience})
    )


@contextmanager
def under_attack(target: Target | None, stage: Stage) -> Iterator[None]:
    """Remember how the unit stood before whatever the block does to it."""
    if target is None or isinstance(target, PaperTarget):
        yield
        return
    fields, earlier = _detach(vars(target).copy(), type(target)), _earlier(target, stage)
    yield
    now = vars(target)
    if not earlier and now == fields | {name: now[name] for name in _NO_HINDRANCE}:
        return  # as after most hits, which armor stops
    changed = {name for name in now.keys() - _NO_HINDRANCE if now[name] != fields[name]}
    before = _as_json(target.model_copy(update=fields), changed) | earlier
    after = _as_json(target, set(before))
    target.phase.harmed[stage] = {
        field: (before[field], value) for field, value in after.items() if value != before[field]
    }


def _earlier(unit: Unit, stage: Stage) -> dict[str, Any]:
    """What has changed again since the attack, by a move or a correction, stands as it now is."""
    if not (harmed := unit.phase.harmed.get(stage)):
        return {}
    now = _as_json(unit, set(harmed))
    return {field: _rewound(field, now[field], *change) for field, change in harmed.items()}


def _rewound(field: str, now: Any, before: Any, after: Any) -> Any:
    """Damage and conditions go back entry by entry, so a later one does not hasten the rest."""
    if now == after:
        return before
    if field == "structure":
        return {at: before[at] if left == after[at] else left for at, left in now.items()}
    if field in ("critical_hits", "conditions"):
        return _without(now, _without(after, before)) + _without(before, after)
    return now


def _without(entries: list[Any], unwanted: list[Any]) -> list[Any]:
    """Each unwanted entry takes away one of its like."""
    left = entries.copy()
    for entry in unwanted:
        if entry in left:
            left.remove(entry)
    return left


def _as_json(unit: Unit, fields: set[str]) -> dict[str, Any]:
    return unit.model_dump(mode="json", include=fields)


def _copy(unit: Unit) -> Unit:
    """It shares the unit's `phase`, which no plan reads or changes."""
    copy, turn = unit.model_copy(), unit.turn.model_copy()
    _detach(vars(turn), ThisTurn)
    _detach(vars(copy), type(unit))["turn"] = turn
    return copy


def _detach(fields: dict[str, Any], model: type[BaseModel]) -> dict[str, Any]:
    """Give them lists and dicts of their own. What those hold is never changed in place."""
    for name in _container_fields(model):
        fields[name] = fields[name].copy()
    return fields


@cache
def _container_fields(model: type[BaseModel]) -> list[str]:
    fields = model.model_fields.items()
    return [name for name, field in fields if get_origin(field.annotation) in (list, dict)]
