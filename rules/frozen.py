"""Immutable values."""

import hashlib
from functools import cached_property

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """A validated value that never changes, so that every game can share it."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Document(Frozen):
    """A large value that is stored once, under the hash of its content."""

    @cached_property
    def body(self) -> str:
        return self.model_dump_json()

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.body.encode()).hexdigest()[:32]
