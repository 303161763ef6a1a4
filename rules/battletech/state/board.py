"""The map in play: its size and wind, and what fire, smoke and damage have made of it."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Annotated

from pydantic import TypeAdapter

from rules.battletech.design.designs import Kind
from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import LAST, Direction, Hex
from rules.battletech.maps.ground import CLEAR_GROUND, Ground, Terrain
from rules.battletech.maps.hex_map import BLANK_MAP, HexMap
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.ruleset.terrain import TerrainFigures, mixed
from rules.battletech.units import Target
from rules.frozen import Frozen
from rules.records import AS_DIGEST, ONLY, Record, RecordKind, Records, by_digest
from rules.refusal import Refusal

SHEET = Hex(16, 17)


class Fire(Frozen):
    lit_on: int
    until: int | None  # its last turn if it has nothing to feed on; None if set by hand
    inferno: bool = False


class HexChange(Record):
    """What play has done to one hex."""

    ground: Ground | None = None  # in place of the map's
    tf_lost: int = 0  # of the terrain that it is now
    fire: Fire | None = None


class Layout(Record):
    size: Hex | None = None  # the last column and row
    wind: Direction | None = None  # where it blows to
    map: Annotated[HexMap, by_digest(HexMap), AS_DIGEST] | None = None


class Cloud(Frozen):
    hexes: tuple[Hex, ...]
    thick: bool


class Air(Record):
    """The smoke that has left its fires, where it drifts."""

    clouds: tuple[Cloud, ...] = ()

    @cached_property
    def thickest(self) -> Mapping[Hex, Cloud]:
        """The cloud that counts in each hex."""
        thin_first = sorted(self.clouds, key=lambda cloud: cloud.thick)
        return {hex_: cloud for cloud in thin_first for hex_ in cloud.hexes}


AIR = RecordKind("battletech.air", TypeAdapter(Air))
HEX_CHANGES = RecordKind("battletech.ground", TypeAdapter(HexChange))
LAYOUT = RecordKind("battletech.layout", TypeAdapter(Layout))

_BLANK_LAYOUT, _NO_CHANGE = Layout(), HexChange()  # for reading only
_NO_EDGES = Hex(LAST, LAST)


class Board:
    """Sight and the search for a way ask about thousands of hexes, so each answer is cheap."""

    def __init__(self, records: Records, rules: Ruleset) -> None:
        self._changes = records.table(HEX_CHANGES)
        self._layout = records.table(LAYOUT)
        self._air = records.table(AIR)
        self.rules = rules
        self._figures: dict[tuple[Terrain, ...], TerrainFigures] = {}
        self._revision = -1  # of the layout, when it was last read

    @property
    def layout(self) -> Layout:
        return self._layout[ONLY] if self._layout.held else _BLANK_LAYOUT

    def _read_layout(self) -> None:
        layout = self.layout
        self._hexes = (layout.map or BLANK_MAP).hexes
        self._last = layout.size or _NO_EDGES
        self._upwind = layout.wind and layout.wind.turned(3)
        self._revision = self._layout.revision

    def lay_out(self, *, size: Hex | None = None, wind: Direction | None = None) -> None:
        old = self.layout
        self._layout[ONLY] = Layout(size=size or old.size, wind=wind or old.wind, map=old.map)

    @property
    def last(self) -> Hex:
        return self.layout.size or _NO_EDGES

    def __contains__(self, hex_: Hex) -> bool:
        if self._revision != self._layout.revision:
            self._read_layout()
        return 1 <= hex_.column <= self._last.column and 1 <= hex_.row <= self._last.row

    def checked(self, hex_: Hex) -> Hex:
        if hex_ not in self:
            raise Refusal(f"Hex {hex_} is off the map, which ends at {self.last}", "see /map size")
        return hex_

    def same_sheet(self, one: Hex, other: Hex) -> bool:
        return all(
            (a - 1) // span == (b - 1) // span for a, b, span in zip(one, other, SHEET, strict=True)
        )

    def edge_toward(self, bearing: int) -> Hex:
        """Just off the middle of an edge or, for a bearing between two edges, off their corner."""
        east, south = math.sin(math.radians(bearing)), -math.cos(math.radians(bearing))
        column, row = (
            (last + 1) * (round(way) + 1) // 2
            for last, way in zip(self.last, (east, south), strict=True)
        )
        return Hex(column, row)

    @property
    def map(self) -> HexMap | None:
        """The ground as it was loaded or painted, without what play has changed."""
        return self.layout.map

    def ground(self, hex_: Hex | None) -> Ground:
        """A hex as it is now. Nowhere in particular is clear ground."""
        if hex_ is None:
            return CLEAR_GROUND
        if self._changes.held and (changed := self._change_in(hex_).ground):
            return changed
        if self._revision != self._layout.revision:
            self._read_layout()
        return self._hexes.get(hex_, CLEAR_GROUND)

    def all_ground(self) -> dict[Hex, Ground]:
        """Every hex that is not clear ground at level 0."""
        changed = {Hex.parse(label): c.ground for label, c in self._changes.items() if c.ground}
        hexes = {**(self.map or BLANK_MAP).hexes, **changed}
        for hex_ in [hex_ for hex_, ground in changed.items() if ground == CLEAR_GROUND]:
            del hexes[hex_]
        return hexes

    def terrain(self, hex_: Hex | None) -> TerrainFigures:
        """The figures of all the terrain in a hex together."""
        terrain = self.ground(hex_).terrain
        if terrain not in self._figures:
            parts = [self.rules.terrain[each] for each in terrain]
            self._figures[terrain] = parts[0] if len(parts) == 1 else mixed(parts)
        return self._figures[terrain]

    def footing(self, target: Target) -> int:
        """The level at which it stands or flies."""
        return self.ground(target.hex).footing(
            target.elevation,
            target.story,
            under_bridge=target.under_bridge,
            wades=target.kind is Kind.MECH,
        )

    def depth_under(self, target: Target) -> int:
        """Of the water that it is in, on or above. A deck or a building keeps it dry."""
        ground = self.ground(target.hex)
        return 0 if ground.building or (ground.bridge and not target.under_bridge) else ground.depth

    def paint(self, hexes: Mapping[Hex, Ground]) -> None:
        """Change the map itself, and forget what play did to those hexes. A fire stays."""
        self._set_map((self.map or BLANK_MAP).with_hexes(hexes))
        for hex_ in hexes:
            self._change(hex_, ground=None, tf_lost=0)

    def amend(self, hexes: Mapping[Hex, Ground]) -> None:
        """Change hexes as they are now, and keep what play did to them."""
        reshaped = {hex_ for hex_ in hexes if self._change_in(hex_).ground}
        for hex_ in reshaped:
            self.reshape(hex_, hexes[hex_])
        if on_the_map := {hex_: hexes[hex_] for hex_ in hexes.keys() - reshaped}:
            self._set_map((self.map or BLANK_MAP).with_hexes(on_the_map))

    def load(self, hex_map: HexMap, size: Hex, new: Area) -> None:
        """Take another map, and forget what play did in the part of it that is new."""
        self._set_map(hex_map)
        self.lay_out(size=size)
        for label in [label for label in self._changes if new.holds(Hex.parse(label))]:
            del self._changes[label]

    def _set_map(self, hex_map: HexMap) -> None:
        kept = None if hex_map == BLANK_MAP else hex_map
        self._layout[ONLY] = self.layout.model_copy(update={"map": kept})

    def reshape(self, hex_: Hex, ground: Ground) -> None:
        """Lay what play has made of a hex over the map. A fire in it stays."""
        self._change(hex_, ground=ground)

    def tf(self, hex_: Hex) -> int:
        """What is left of the terrain factor. Nothing, where blasts cannot wear it."""
        return max(0, self.terrain(hex_).tf - self._change_in(hex_).tf_lost)

    def set_tf(self, hex_: Hex, tf: int) -> None:
        self._change(hex_, tf_lost=self.terrain(hex_).tf - tf)

    def fire(self, hex_: Hex | None) -> Fire | None:
        return self._change_in(hex_).fire

    def set_fire(self, hex_: Hex, fire: Fire | None) -> None:
        self._change(hex_, fire=fire)

    def fires(self) -> dict[Hex, Fire]:
        return {Hex.parse(label): c.fire for label, c in self._changes.items() if c.fire}

    def _change_in(self, hex_: Hex | None) -> HexChange:
        label = _label(hex_)
        return self._changes[label] if label in self._changes else _NO_CHANGE  # noqa: SIM401 - `get` is slower

    def _change(self, hex_: Hex, **fields: object) -> None:
        changed = self._change_in(hex_).model_copy(update=fields)
        if changed == _NO_CHANGE:
            self._changes.pop(str(hex_), None)
        else:
            self._changes[str(hex_)] = changed

    @property
    def clouds(self) -> Sequence[Cloud]:
        """Oldest first."""
        return air.clouds if (air := self._air.get(ONLY)) else ()

    @clouds.setter
    def clouds(self, clouds: Sequence[Cloud]) -> None:
        if clouds:
            self._air[ONLY] = Air(clouds=tuple(clouds))
        else:
            self._air.pop(ONLY, None)

    def plume(self, source: Hex) -> Cloud:
        """What a fire gives off: smoke in the three hexes downwind."""
        wind, fire = self.layout.wind, self.fire(source)
        downwind = _fan(source, wind) if wind else ()
        inferno = fire is not None and fire.inferno
        thick = inferno or self.ground(source).cf > self.rules.fire.thick_smoke_cf
        return Cloud(hexes=tuple(hex_ for hex_ in downwind if hex_ in self), thick=thick)

    @property
    def may_have_smoke(self) -> bool:
        return bool((self._air if self.rules.fire.smoke_drifts else self._changes).held)

    def smoke(self, hex_: Hex, turn: int) -> int:
        """What it counts against aim."""
        if self.rules.fire.smoke_drifts:
            cloud = self._air[ONLY].thickest.get(hex_) if self._air.held else None
            return self._density(cloud) if cloud else 0
        if self._revision != self._layout.revision:
            self._read_layout()
        if not (self._upwind and self._changes.held):
            return 0
        sources = [at for at in _fan(hex_, self._upwind) if _label(at) in self._changes.held]
        if not (sources and hex_ in self):
            return 0
        return max(map(self._density, self._plumes(sources, turn)), default=0)

    def all_smoke(self, turn: int) -> dict[Hex, int]:
        drifts = self.rules.fire.smoke_drifts
        air = Air(clouds=tuple(self.clouds if drifts else self._plumes(self.fires(), turn)))
        return {hex_: self._density(cloud) for hex_, cloud in air.thickest.items()}

    def _plumes(self, sources: Iterable[Hex], turn: int) -> list[Cloud]:
        """Smoke that does not drift is the plume of each fire from an earlier turn."""
        return [
            self.plume(hex_) for hex_ in sources if (fire := self.fire(hex_)) and fire.lit_on < turn
        ]

    def _density(self, cloud: Cloud) -> int:
        return self.rules.to_hit.thick_smoke if cloud.thick else self.rules.to_hit.smoke


_label = lru_cache(LAST * LAST)(str)


@lru_cache(LAST * LAST)
def _fan(hex_: Hex, toward: Direction) -> tuple[Hex, ...]:
    """The three neighbors on one side."""
    return tuple(hex_.step(toward.turned(turns)) for turns in (-1, 0, 1))
