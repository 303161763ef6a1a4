"""A mapsheet before it is laid: turning it, and joining it to those that are down."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import NamedTuple, Self

from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.exits import with_missing_exits
from rules.battletech.maps.ground import Ground
from rules.battletech.maps.hex_map import BLANK_MAP, HexMap
from rules.battletech.maps.places import FIRST, Place, area_at
from rules.frozen import immutable
from rules.refusal import Refusal


class Unmodeled(NamedTuple):
    """Terrain on a board that has no rules here."""

    name: str
    played_as: str = ""  # or else it is left out


@immutable
class Sheet:
    size: Hex
    hexes: Mapping[Hex, Ground]
    roads_join_pavement: bool = True
    fires: tuple[Hex, ...] = ()
    smoke: Mapping[Hex, bool] = field(default_factory=dict)  # whether it is thick
    unmodeled: Mapping[Unmodeled, int] = field(default_factory=dict)  # in how many hexes
    mislabeled: int = 0  # hexes whose label in the file is not their place

    def half_turned(self) -> Self:
        if self.size.column % 2:
            raise Refusal(
                f"A sheet of {self.size.column} columns cannot be turned, as the number is odd",
                "leave out rotate",
            )
        return replace(
            self,
            hexes={opposite(hex_, self.size): half_turned(g) for hex_, g in self.hexes.items()},
            fires=tuple(opposite(hex_, self.size) for hex_ in self.fires),
            smoke={opposite(hex_, self.size): thick for hex_, thick in self.smoke.items()},
        )


class LaidSheet(NamedTuple):
    """A map with a new sheet in it, and what else that sheet brought, in the map's hexes."""

    map: HexMap
    area: Area
    fires: tuple[Hex, ...] = ()
    smoke: Mapping[Hex, bool] = {}
    unmodeled: Mapping[Unmodeled, int] = {}
    mislabeled: int = 0


def opposite(hex_: Hex, size: Hex) -> Hex:
    """Where a half turn of the sheet takes a hex."""
    return Hex(size.column + 1 - hex_.column, size.row + 1 - hex_.row)


def half_turned(ground: Ground) -> Ground:
    for feature, exits in ground.exits.items():
        ground = ground.with_exits(feature, (side.turned(3) for side in exits))
    return ground


def join(
    sheet: Sheet, place: Place = FIRST, down: HexMap = BLANK_MAP, last: Hex | None = None
) -> LaidSheet:
    """Lay a sheet on a map that ends at `last`, instead of any that lies in its place."""
    area = area_at(place, sheet.size, down, last)

    def moved(hex_: Hex) -> Hex:
        return Hex(hex_.column + area.first.column - 1, hex_.row + area.first.row - 1)

    hexes = {hex_: ground for hex_, ground in down.hexes.items() if not area.holds(hex_)}
    hexes |= {moved(hex_): ground for hex_, ground in sheet.hexes.items()}
    to_pavement = down.roads_join_pavement and sheet.roads_join_pavement
    joined = with_missing_exits(hexes, roads_join_pavement=to_pavement)
    return LaidSheet(
        map=HexMap.of(joined, sheet=sheet.size, roads_join_pavement=to_pavement),
        area=area,
        fires=tuple(map(moved, sheet.fires)),
        smoke={moved(hex_): thick for hex_, thick in sheet.smoke.items()},
        unmodeled=sheet.unmodeled,
        mislabeled=sheet.mislabeled,
    )
