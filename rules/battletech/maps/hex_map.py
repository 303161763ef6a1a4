"""A whole map, which is stored once however many games and turns use it."""

from collections.abc import Mapping
from functools import cache, cached_property
from itertools import chain
from typing import Annotated, Any, Self

from pydantic import Field, NonNegativeInt, ValidationInfo, field_validator

from rules.battletech.grid.hexes import LAST, Hex
from rules.battletech.maps.ground import CLEAR_GROUND, Ground
from rules.frozen import Document

_Row = Annotated[tuple[NonNegativeInt, ...], Field(max_length=LAST)]
_hex = cache(Hex)  # so that all the maps in memory share their keys


class HexMap(Document):
    """Each different ground is written once, and a hex is an index into those."""

    grounds: tuple[Ground, ...] = Field(max_length=LAST * LAST + 1)
    rows: tuple[_Row, ...] = Field(max_length=LAST)
    sheet: Hex | None = None  # the size of each sheet, if it was made of any
    roads_join_pavement: bool = True  # those whose exits are worked out

    @classmethod
    def of(cls, hexes: Mapping[Hex, Ground], **fields: Any) -> Self:
        """Hexes that are left out are clear."""
        # Comparing grounds is slow, and most hexes share theirs with many others.
        shared = {id(ground): ground for ground in hexes.values()}
        clear = {key for key, ground in shared.items() if ground == CLEAR_GROUND}
        keys = {hex_: id(ground) for hex_, ground in hexes.items() if id(ground) not in clear}
        indexes: dict[Ground, int] = {}

        @cache
        def index(key: int | None) -> int:
            return indexes.setdefault(shared[key] if key else CLEAR_GROUND, len(indexes))

        columns = range(1, max((hex_.column for hex_ in keys), default=0) + 1)
        rows = tuple(
            tuple(index(keys.get(_hex(column, row))) for column in columns)
            for row in range(1, max((hex_.row for hex_ in keys), default=0) + 1)
        )
        return cls(grounds=tuple(indexes), rows=rows, **fields)

    def with_hexes(self, hexes: Mapping[Hex, Ground]) -> Self:
        """The same map with other ground in some hexes."""
        return self.of(
            {**self.hexes, **hexes}, sheet=self.sheet, roads_join_pavement=self.roads_join_pavement
        )

    # A validator of the model would run again each time that a record refers to the map.
    @field_validator("rows")
    @classmethod
    def _check_indexes(cls, rows: tuple[_Row, ...], info: ValidationInfo) -> tuple[_Row, ...]:
        if max(chain(*rows), default=-1) >= len(info.data.get("grounds", ())):
            raise ValueError("a hex has no ground")
        return rows

    @cached_property
    def body(self) -> str:
        """Most of a ground's fields are empty."""
        return self.model_dump_json(exclude_defaults=True)

    @cached_property
    def hexes(self) -> Mapping[Hex, Ground]:
        """Those that are not clear ground at level 0."""
        plain = [ground == CLEAR_GROUND for ground in self.grounds]
        return {
            _hex(column, row): self.grounds[index]
            for row, indexes in enumerate(self.rows, 1)
            for column, index in enumerate(indexes, 1)
            if not plain[index]
        }


BLANK_MAP = HexMap.of({})
