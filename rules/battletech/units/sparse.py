"""Parts of a sheet that are mostly blank."""

from itertools import compress
from typing import Any

from pydantic import BaseModel, model_serializer


class Sparse(BaseModel):
    """Every default is empty, and only what is not is stored.

    That keeps most sheets under 1,000 bytes, beyond which SQLite gives a row a page of its own.
    """

    @model_serializer
    def _without_blanks(self) -> dict[str, Any]:
        fields = vars(self)
        return dict(compress(fields.items(), fields.values()))
