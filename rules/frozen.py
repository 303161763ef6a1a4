"""Immutable values."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self, TypeVar, dataclass_transform

from pydantic import BaseModel, ConfigDict

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(cls: type[T]) -> type[T]:
    """A dataclass that never changes. mypy sees to that, since `frozen=True` is slow to build."""
    return dataclass(unsafe_hash=True)(cls)


class Frozen(BaseModel):
    """A validated value that never changes, so that every game can share it."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Document(Frozen):
    """A large value that is stored once, under the hash of its content."""

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Without what was worked out from the original, such as its digest."""
        copy = super().model_copy(update=update, deep=deep)
        for cached in copy.__dict__.keys() - type(self).model_fields.keys():
            del copy.__dict__[cached]
        return copy

    @cached_property
    def body(self) -> str:
        return self.model_dump_json()

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.body.encode()).hexdigest()[:32]
