"""The map: its size, its wind and smoke, and each hex that is not plain clear ground."""

import math
from collections.abc import Iterable, Sequence

from pydantic import BaseModel, TypeAdapter

from rules.battletech.grid.hexes import LAST, Direction, Hex
from rules.battletech.ruleset.model import Ruleset, Terrain
from rules.frozen import Frozen
from rules.records import ONLY, Record, RecordKind, Records
from rules.refusal import Refusal

SHEET = Hex(16, 17)
CLEAR = "clear"


class Fire(BaseModel):
    lit_on: int
    until: int | None  # its last turn if it has nothing to feed on; None if set by hand
    inferno: bool = False


class Ground(Record):
    terrain: str = CLEAR
    cf: int = 0
    tf_lost: int = 0  # of the terrain that it is now
    fire: Fire | None = None


class Layout(Record):
    size: Hex | None = None  # the last column and row
    wind: Direction | None = None  # where it blows to


class Cloud(Frozen):
    hexes: tuple[Hex, ...]
    thick: bool


class Air(Record):
    """The smoke that has left its fires, where it drifts."""

    clouds: tuple[Cloud, ...] = ()


AIR = RecordKind("battletech.air", TypeAdapter(Air))
GROUND = RecordKind("battletech.ground", TypeAdapter(Ground))
LAYOUT = RecordKind("battletech.layout", TypeAdapter(Layout))

# For reading only, like all that `Board.layout` and `Board.ground` return.
_BLANK_LAYOUT, _CLEAR_GROUND = Layout(), Ground()


class Board:
    def __init__(self, records: Records, rules: Ruleset) -> None:
        self._ground = records.table(GROUND)
        self._layout = records.table(LAYOUT)
        self._air = records.table(AIR)
        self.rules = rules

    @property
    def layout(self) -> Layout:
        return self._layout[ONLY] if self._layout else _BLANK_LAYOUT

    def lay_out(self, *, size: Hex | None = None, wind: Direction | None = None) -> None:
        self._layout[ONLY] = Layout(size=size or self.layout.size, wind=wind or self.layout.wind)

    @property
    def last(self) -> Hex:
        return self.layout.size or Hex(LAST, LAST)

    def __contains__(self, hex_: Hex) -> bool:
        return 1 <= hex_.column <= self.last.column and 1 <= hex_.row <= self.last.row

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

    def ground(self, hex_: Hex | None) -> Ground:
        """A hex to read. Nowhere in particular is clear ground."""
        return self._ground.get(str(hex_), _CLEAR_GROUND) if self._ground else _CLEAR_GROUND

    def alter(self, hex_: Hex) -> Ground:
        """A hex to change in place."""
        return self._ground.setdefault(str(hex_), Ground())

    def tidy(self, hex_: Hex) -> None:
        if self._ground.get(str(hex_)) == _CLEAR_GROUND:
            del self._ground[str(hex_)]

    def altered(self) -> dict[Hex, Ground]:
        return {Hex.parse(label): ground for label, ground in self._ground.items()}

    def terrain(self, hex_: Hex | None) -> Terrain:
        return self.rules.terrain[self.ground(hex_).terrain]

    def tf(self, hex_: Hex) -> int:
        """What is left of the terrain factor. Nothing, where blasts cannot wear it."""
        return max(0, self.terrain(hex_).tf - self.ground(hex_).tf_lost)

    def reshape(self, hex_: Hex, terrain: str) -> None:
        """Make a hex that terrain, whole. A fire in it stays."""
        ground = self.alter(hex_)
        ground.terrain, ground.cf, ground.tf_lost = terrain, self.rules.terrain[terrain].cf, 0

    def fires(self) -> dict[Hex, Fire]:
        return {hex_: ground.fire for hex_, ground in self.altered().items() if ground.fire}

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
        wind, ground = self.layout.wind, self.ground(source)
        downwind = [source.step(wind.turned(turns)) for turns in (-1, 0, 1)] if wind else []
        inferno = ground.fire is not None and ground.fire.inferno
        thick = inferno or ground.cf > self.rules.fire.thick_smoke_cf
        return Cloud(hexes=tuple(hex_ for hex_ in downwind if hex_ in self), thick=thick)

    def smoke(self, hex_: Hex, turn: int) -> int:
        """What it counts against aim."""
        wind = self.layout.wind
        upwind = (hex_.step(wind.turned(turns)) for turns in (2, 3, 4)) if wind else ()
        clouds = self._smoke_of(upwind, turn)
        return max((self._density(cloud) for cloud in clouds if hex_ in cloud.hexes), default=0)

    def all_smoke(self, turn: int) -> dict[Hex, int]:
        thin_first = sorted(self._smoke_of(self.fires(), turn), key=self._density)
        return {hex_: self._density(cloud) for cloud in thin_first for hex_ in cloud.hexes}

    def _smoke_of(self, sources: Iterable[Hex], turn: int) -> Sequence[Cloud]:
        """Smoke that does not drift is the plume of each fire from an earlier turn."""
        if self.rules.fire.smoke_drifts:
            return self.clouds
        fires = ((hex_, self.ground(hex_).fire) for hex_ in sources)
        return [self.plume(hex_) for hex_, fire in fires if fire and fire.lit_on < turn]

    def _density(self, cloud: Cloud) -> int:
        return self.rules.to_hit.thick_smoke if cloud.thick else self.rules.to_hit.smoke
