"""What the words around the map say: a roster of the units, and a key to all else in sight."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image

from bot.base.markdown import sentence_case
from bot.render.battletech.map import bubbles, markers, objectives, overlays, works
from bot.render.battletech.map.counters import counter, sign
from bot.render.battletech.map.ground import CLIFF, edge, heights_above
from bot.render.battletech.map.landscape import Landscape
from bot.render.battletech.map.sprites import kept, lettering
from bot.render.battletech.map.tiles import shades, tile
from bot.render.battletech.map.tokens import Status, Token
from bot.render.battletech.map.view import MapView, Reachable
from bot.render.battletech.names import spaced
from bot.render.drawing.canvas import BOLD, INK
from bot.render.drawing.liveries import Livery
from rules.battletech.grid.hexes import Direction
from rules.battletech.maps.ground import WATER_BY_DEPTH, BuildingType, Terrain
from rules.battletech.units.this_turn import MOVED, Mode

FEW_UNITS, MOST_UNITS = 8, 24
_ACROSS = (Direction.NORTHEAST, Direction.SOUTHWEST)
_DEPTHS = dict(zip(WATER_BY_DEPTH, ("Water, depth 1", "Depth 2", "Depth 3 or more"), strict=True))

Symbol = Callable[[int], Image.Image]  # at a pitch


class Entry(NamedTuple):
    symbol: Symbol | None
    name: str
    place: str = ""
    note: str = ""  # on a second line


def roster(view: MapView, liveries: Mapping[str, Livery]) -> list[Entry]:
    listed = _listed(view)
    entries = [_unit(token, liveries[token.team], len(listed) <= FEW_UNITS) for token in listed]
    if more := len(view.tokens) - len(entries):
        entries.append(Entry(None, f"{more} more: /unit list"))
    return entries


def key(view: MapView, liveries: Mapping[str, Livery]) -> list[Entry]:
    return [
        *_answers(view),
        *_teams(_listed(view), liveries),
        *_statuses([token.status for token in _listed(view)], liveries[""]),
        *_relief(view.landscape),
        *_terrain(view.landscape),
        *_markers(view),
    ]


def _listed(view: MapView) -> list[Token]:
    """Those in view are the last to be left out, and an answer lists no others."""
    in_view = view.tokens_in_view
    elsewhere = [token for token in view.tokens if token not in in_view]
    listed = in_view if view.line or view.path or view.reach else in_view + elsewhere
    return sorted(listed[:MOST_UNITS], key=lambda token: token.number)


def _unit(token: Token, livery: Livery, in_full: bool) -> Entry:
    symbol = partial(counter, str(token.number), livery, token.status, None)
    if not in_full:
        return Entry(_larger(symbol, 1.35), token.name, place=token.place)
    heat = f", heat {token.status.heat}" if token.status.heat else ""
    note = f"{token.place} {token.team}".strip() + heat
    return Entry(_larger(symbol, 1.6), token.name, note=note)


def _answers(view: MapView) -> Iterator[Entry]:
    if line := view.line:
        yield Entry(partial(overlays.sample, overlays.SIGHT), "Line of sight")
        if line.screening:
            yield Entry(overlays.screen, "Screens it")
        if line.blocked_at:
            yield Entry(_larger(overlays.block, 1.4), "Blocks it")
    if path := view.path:
        yield Entry(partial(overlays.sample, markers.GAITS[path.mode]), f"Planned {path.mode}")
        arrival = partial(overlays.arrival, path.mode, path.facing, legal=path.legal)
        yield Entry(_larger(arrival, 1.3), "Ends here" if path.legal else "Not legal")
        if path.risky:
            yield Entry(_larger(overlays.risk, 1.4), "Roll or mines")
    for mode in Mode:
        if earned := [each.modifier for each in view.reach.values() if each.mode is mode]:
            symbol = _larger(partial(overlays.modifier, Reachable(mode, max(earned))), 1.7)
            yield Entry(symbol, f"{sentence_case(mode)} modifier")


def _teams(listed: list[Token], liveries: Mapping[str, Livery]) -> Iterator[Entry]:
    """A short roster names them itself."""
    teams = dict.fromkeys(token.team for token in listed if token.team)
    for team in teams if len(listed) > FEW_UNITS else ():
        yield Entry(_blank_counter(liveries[team], Status()), f"Team {team}")


def _statuses(statuses: list[Status], livery: Livery) -> Iterator[Entry]:
    if any(status.prone for status in statuses):
        yield Entry(_blank_counter(livery, Status(prone=True)), "Prone")
    if any(status.heat for status in statuses):
        yield Entry(_sign(Status(heat=1)), "Hot")
    for mode in Mode:
        if any(status.moved is mode for status in statuses):
            yield Entry(_sign(Status(moved=mode)), sentence_case(MOVED[mode]))
    if any(status.attacked for status in statuses):
        yield Entry(_sign(Status(attacked=True)), "Attacked")


def _blank_counter(livery: Livery, status: Status) -> Symbol:
    return _larger(partial(counter, "", livery, status, None), 1.5)


def _sign(status: Status) -> Symbol:
    return _larger(partial(sign, status), 2.6)


def _relief(landscape: Landscape) -> Iterator[Entry]:
    levels, grounds = landscape.levels, landscape.grounds
    for level in (levels[0], levels[-1]) if len(levels) > 1 else ():
        yield Entry(partial(tile, (), shades(levels)[level]), f"Level {level}".replace("-", "−"))
    for drop in _steps_in(landscape):
        yield Entry(partial(_step, drop), f"Step of {drop}{' or more' if drop == CLIFF else ''}")
    if any(map(heights_above, grounds)):
        yield Entry(lambda pitch: lettering("H", round(0.7 * pitch), INK, BOLD), "Height")


@lru_cache(maxsize=8)
def _steps_in(landscape: Landscape) -> list[int]:
    return sorted({min(drop, CLIFF) for _, _, drop in landscape.drops()})


def _terrain(landscape: Landscape) -> Iterator[Entry]:
    built: dict[Terrain, Symbol] = {
        Terrain.ROAD: partial(works.road, _ACROSS),
        Terrain.BRIDGE: partial(works.bridge, _ACROSS),
    }
    for terrain in landscape.terrain:
        if terrain is not Terrain.BUILDING:
            symbol = built.get(terrain, partial(tile, (terrain,), 0))
            yield Entry(symbol, _DEPTHS.get(terrain, sentence_case(spaced(terrain))))
    kinds = {ground.building.type for ground in landscape.grounds if ground.building}
    for kind in filter(kinds.__contains__, BuildingType):
        yield Entry(partial(works.building, kind, 1, ()), f"{sentence_case(kind)} building")


def _markers(view: MapView) -> Iterator[Entry]:
    if view.way_out and view.exits:
        yield Entry(_larger(partial(objectives.way_out, view.way_out), 1.4), "Way out")
    for shown, symbol, name in (
        (view.objectives, _larger(objectives.flag, 1.4), "Objective"),
        (view.fires, markers.fire, "Fire"),
        (view.smoke, markers.smoke, "Smoke"),
        (view.heavy_smoke, markers.heavy_smoke, "Heavy smoke"),
        (view.minefields, _larger(partial(markers.mine, None), 1.6), "Minefield"),
        (view.registered, _larger(markers.registration, 2), "Registered hex"),
        (view.tagged, markers.tag, "Marked by TAG"),
        (view.ecm, bubbles.sample, "Edge of ECM"),
        (view.shells, markers.crosshairs, "Shell on its way"),
        (view.craters, markers.burst, f"Impact, turn {view.crater_turn}"),
        (any(crater.hex != crater.aim for crater in view.craters), markers.scatter, "Scatter"),
    ):
        if shown:
            yield Entry(symbol, name)


def _larger(symbol: Symbol, times: float) -> Symbol:
    return lambda pitch: symbol(round(times * pitch))


@kept
def _step(drop: int, pitch: int) -> Image.Image:
    """One hexside, twice as large as the other symbols."""
    image = Image.new("RGBA", (2 * pitch, 2 * pitch))
    side = edge(Direction.SOUTH, drop, round(1.6 * pitch))
    image.paste(side, (pitch - side.width // 2, pitch // 8 - side.height // 2))
    return image
