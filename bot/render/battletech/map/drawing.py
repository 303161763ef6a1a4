"""Putting the map together, from the ground up."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from PIL import Image

from bot.render.battletech.map import bubbles, counters, legend, markers, objectives, overlays
from bot.render.battletech.map.grid import NUMBERED_PITCH, Grid, Surface
from bot.render.battletech.map.ground import bare_board, write_number
from bot.render.battletech.map.layout import lay_out
from bot.render.battletech.map.page import LEAST_PIXELS, Page
from bot.render.battletech.map.sprites import lettering
from bot.render.battletech.map.tokens import Status, Token
from bot.render.battletech.map.view import MapView
from bot.render.drawing.canvas import BOLD, INK, PAPER, Point, png, stamp, toward
from bot.render.drawing.liveries import Livery, liveries_of
from rules.battletech.grid.hexes import Direction, Hex

_NAMED_PITCH = 64  # the least at which a name can be read
_MOST_HEXES_ON_A_PHONE = 30  # across the page, before a counter is too small to find
# For each number of counters in a hex, their size and their places.
_STACKS: dict[int, tuple[float, list[Point]]] = {
    1: (1, [(0, 0.1)]),
    2: (0.68, [(-0.17, -0.01), (0.17, 0.22)]),
    3: (0.56, [(-0.19, -0.05), (0.19, -0.05), (0, 0.27)]),
    4: (0.52, [(-0.18, -0.06), (0.18, -0.06), (-0.16, 0.28), (0.16, 0.28)]),
}
_WEST, _EAST, _NORTHWEST = (-0.44, 0.06), (0.45, 0.14), (-0.29, -0.17)


def draw_map(view: MapView) -> bytes:
    liveries = liveries_of(token.team for token in view.tokens)
    layout = lay_out(view.area, legend.roster(view, liveries), legend.key(view, liveries))
    page, halos = Page(layout), layout.width / layout.pitch > _MOST_HEXES_ON_A_PHONE
    page.fill(draw_board(view, page.grid, liveries, halos=halos), view)
    return png(_with_a_palette(page.image) if page.image.width > LEAST_PIXELS else page.image)


def draw_board(
    view: MapView, grid: Grid, liveries: Mapping[str, Livery], *, halos: bool = False
) -> Image.Image:
    board = _Board(view, grid, liveries)
    if view.reach:
        overlays.lay_reach(board, view.reach)
    if halos:
        board.lay_halos()
    bubbles.lay_bubbles(board, view.ecm, liveries)
    objectives.lay_zones(board, view)
    board.lay_markers()
    board.draw_scatter()
    board.name_units()
    if view.line:
        overlays.lay_line(board, view.line)
    if view.path:
        overlays.lay_path(board, view.path)
    board.place_units()
    board.mark_answers()
    board.pin_markers()
    objectives.pin_flags(board, view, liveries)
    board.restore_numbers()
    return board.image


def _with_a_palette(image: Image.Image) -> Image.Image:
    """A large map is smaller and quicker to save so. A sample of it gives the colors sooner."""
    sample = image.resize((image.width // 3, image.height // 3), Image.Resampling.NEAREST)
    palette = sample.quantize(method=Image.Quantize.FASTOCTREE)
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


class _Board(Surface):
    def __init__(self, view: MapView, grid: Grid, liveries: Mapping[str, Livery]) -> None:
        super().__init__(grid, bare_board(view.landscape, grid).copy())
        self._view, self._liveries = view, liveries
        self._stacks: dict[Hex, list[Token]] = defaultdict(list)
        for token in sorted(view.tokens_in_view, key=lambda token: token.status.destroyed):
            assert token.hex
            self._stacks[token.hex].append(token)
        line, path = view.line, view.path
        self._taken = {  # the hexes with something in their middle
            *self._stacks,
            *view.reach,
            *(path.hexes if path else ()),
            *((line.start, *line.crossed, *line.screening, line.end) if line else ()),
        }
        self._marked = {*view.shells, *view.minefields, *view.tagged, *view.registered}
        self._marked |= {objective.hex for objective in view.objectives}
        self._marked |= {crater.hex for crater in view.craters}

    def lay_halos(self) -> None:
        for hex_, (first, *_) in self._stacks.items():
            if not first.status.destroyed:
                self.stamp(counters.halo(self._liveries[first.team], self.pitch), hex_)

    def lay_markers(self) -> None:
        view = self._view
        for hexes, marker in (
            (view.smoke, markers.smoke),
            (view.heavy_smoke, markers.heavy_smoke),
            (view.fires, markers.fire),
            ([crater.hex for crater in view.craters], markers.burst),
            (view.minefields, markers.minefield),
            (view.shells, markers.crosshairs),
            (view.tagged, markers.tag),
        ):
            for hex_ in hexes:
                self.stamp(marker(self.pitch), hex_)

    def draw_scatter(self) -> None:
        for crater in self._view.craters:
            if crater.hex == crater.aim:
                continue
            bearing, start = crater.aim.bearing(crater.hex), self.grid.center(crater.aim)
            tip = toward(self.grid.center(crater.hex), bearing, -0.3 * self.pitch)
            for color, width in ((PAPER, 0.09), (INK, 0.045)):
                self.stroke(start, toward(tip, bearing, -0.2 * self.pitch), color, width)
            stamp(self.image, markers.arrowhead(bearing, self.pitch), tip)
            stamp(self.image, markers.aim(self.pitch), start)

    def name_units(self) -> None:
        """Over the hex, where that hides nothing."""
        busy = self._taken | self._marked
        for hex_, stack in self._stacks.items() if self.pitch >= _NAMED_PITCH else ():
            above = (hex_.step(Direction.NORTH.turned(turn)) for turn in (-1, 0, 1))
            if len(stack) == 1 and busy.isdisjoint(above) and hex_.row > self.grid.area.first.row:
                self._name(hex_, stack[0].name)

    def place_units(self) -> None:
        """With no number to keep clear of, a counter fills its hex."""
        pitch = self.pitch if self.pitch >= NUMBERED_PITCH else 1.5 * self.pitch
        for hex_, stack in self._stacks.items():
            size, places = _STACKS[min(len(stack), len(_STACKS))]
            shown = self._counters(stack, round(size * pitch))
            for counter, place in zip(shown, places, strict=True):
                self.stamp(counter, hex_, place)

    def mark_answers(self) -> None:
        view = self._view
        for hex_, reachable in view.reach.items():
            if hex_ in self._stacks:
                self.stamp(overlays.modifier(reachable, self.pitch * 3 // 5), hex_, (0, 0.4))
            else:
                self.stamp(overlays.modifier(reachable, self.pitch), hex_, (0, 0.02))
        if view.line and (blocked := view.line.blocked_at) and blocked not in self._stacks:
            self.stamp(overlays.block(self.pitch), blocked)
        if view.path:
            overlays.mark_path(self, view.path)

    def pin_markers(self) -> None:
        """Those that must be read go over the counters, in the corners that those leave free."""
        view, pitch = self._view, self.pitch
        for hex_, strength in view.minefields.items():
            if hex_ in self._taken:
                self.stamp(markers.mine(strength, round(0.8 * pitch)), hex_, _WEST)
            else:
                self.stamp(markers.mine(strength, pitch), hex_, (0, 0.02))
        for hex_, turn in view.shells.items():
            self.stamp(markers.due(turn, pitch), hex_, _EAST)
        for hex_ in view.registered:
            self.stamp(markers.registration(pitch), hex_, _NORTHWEST)

    def restore_numbers(self) -> None:
        view = self._view
        covered = (self._taken - view.reach.keys()) | self._marked | self._stacks.keys()
        for hex_ in covered.union(view.fires) if self.pitch >= NUMBERED_PITCH else ():
            if view.area.holds(hex_):
                write_number(self, hex_, PAPER)

    def _counters(self, stack: Sequence[Token], pitch: int) -> list[Image.Image]:
        """The last of a crowd counts those that have no room."""
        shown = stack if len(stack) in _STACKS else stack[: len(_STACKS) - 1]
        images = [
            counters.counter(str(t.number), self._liveries[t.team], t.status, t.facing, pitch)
            for t in shown
        ]
        if more := len(stack) - len(shown):
            images.append(counters.counter(f"+{more}", self._liveries[""], Status(), None, pitch))
        return images

    def _name(self, hex_: Hex, name: str) -> None:
        size, room = round(0.21 * self.pitch), 1.25 * self.pitch
        if lettering(name, size, PAPER, BOLD).width > room:
            name = name.split()[0]
        letters, (x, y) = lettering(name, size, PAPER, BOLD, room), self.grid.center(hex_)
        y -= round(0.6 * self.pitch)
        self.plate((x, y), letters.width + size / 4, 1.12 * size, INK)
        stamp(self.image, letters, (x, y))
