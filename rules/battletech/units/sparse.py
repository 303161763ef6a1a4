"""Parts of a sheet that are mostly blank."""

from typing import Any

from pydantic import BaseModel, SerializerFunctionWrapHandler, model_serializer


class Sparse(BaseModel):
    """Every default is empty, and only what is not is stored.

    That keeps most sheets under 1,000 bytes, beyond which SQLite gives a row a page of its own.
    """

    @model_serializer(mode="wrap")
    def _without_blanks(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {name: value for name, value in serialize(self).items() if value}
