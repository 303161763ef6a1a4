"""The words around the map. They grow with it, so that they read the same on any screen."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.base.markdown import sentence_case
from bot.render.battletech.map import markers
from bot.render.battletech.map.tiles import tile
from bot.render.battletech.map.view import MapView
from bot.render.battletech.names import spaced
from bot.render.drawing.canvas import BOLD, FAINT_INK, GRID, INK, PAPER, Point, fitted, font

_EMS_ACROSS = 38  # the width of the picture, in sizes of its text
_FEW_UNITS, _MOST_UNITS = 12, 24


class _Entry(NamedTuple):
    symbol: Image.Image
    name: str
    note: str = ""


def stamp(image: Image.Image, marker: Image.Image, middle: Point) -> None:
    corner = (math.floor(middle[0] - marker.width / 2), math.floor(middle[1] - marker.height / 2))
    image.paste(marker, corner, marker)


def heading(view: MapView, width: int) -> Image.Image:
    em = width // _EMS_ACROSS
    image = Image.new("RGB", (width, round(2.6 * em)), INK)
    pen, middle = ImageDraw.Draw(image), image.height / 2
    pen.text((em, middle), view.title, PAPER, font(round(1.25 * em), BOLD), "lm")
    if view.wind:
        pen.text((width - em, middle), f"Wind toward the {view.wind}", GRID, font(em), "rm")
    return image


def legend(view: MapView, liveries: Mapping[str, markers.TeamStyle], width: int) -> Image.Image:
    """The units, then a key to whatever else is in sight."""
    em, few = width // _EMS_ACROSS, len(view.tokens) <= _FEW_UNITS
    units = [
        _Entry(
            markers.counter(token, liveries[token.team], round(2.2 * em), pointed=False),
            token.name,
            f"{token.team[:12]} {token.place}" if few else token.place,
        )
        for token in view.tokens[:_MOST_UNITS]
    ]
    if more := len(view.tokens) - len(units):
        units.append(_Entry(Image.new("RGBA", (1, 1)), f"and {more} more in /unit list"))
    teams = [] if few else list(_teams(view, liveries, round(2.2 * em)))
    blocks = [(units, 2 if few else 3), ([*teams, *_key(view, round(1.45 * em))], 4)]
    blocks = [(entries, across) for entries, across in blocks if entries]
    line = round(1.55 * em)
    height = sum(math.ceil(len(entries) / across) * line + em for entries, across in blocks)
    image = Image.new("RGB", (width, height + 1), PAPER)
    pen, top = ImageDraw.Draw(image), 0
    for entries, across in blocks:
        pen.line([(em, top), (width - em, top)], GRID, 2)
        down, column = math.ceil(len(entries) / across), (width - em) // across
        for index, entry in enumerate(entries):
            left, y = em + index // down * column, top + em / 2 + (index % down + 0.5) * line
            stamp(image, entry.symbol, (left + 0.8 * em, y))
            note, right = font(round(0.85 * em)), left + column - em
            pen.text((right, y), entry.note, FAINT_INK, note, "rm")
            room = column - 2.2 * em - (note.getlength(entry.note) + em if entry.note else 0)
            pen.text((left + 2 * em, y), fitted(entry.name, font(em), room), INK, font(em), "lm")
        top += down * line + em
    return image


def _teams(
    view: MapView, liveries: Mapping[str, markers.TeamStyle], pitch: int
) -> Iterator[_Entry]:
    for team in dict.fromkeys(token.team for token in view.tokens[:_MOST_UNITS] if token.team):
        yield _Entry(markers.badge(liveries[team], pitch), f"Team {team}")


def _key(view: MapView, pitch: int) -> Iterator[_Entry]:
    for terrain in view.terrain:
        yield _Entry(tile(terrain, pitch), sentence_case(spaced(terrain)))
    scattered = any(crater.hex != crater.aim for crater in view.craters)
    for shown, symbol, name in (
        (view.fires, markers.fire(pitch), "Fire"),
        (view.smoke, markers.smoke(pitch), "Smoke"),
        (view.heavy_smoke, markers.heavy_smoke(pitch), "Heavy smoke"),
        (view.minefields, markers.minefield(None, pitch), "Minefield"),
        (view.registered, markers.registration(pitch), "Registered hex"),
        (view.tagged, markers.tag(pitch), "Marked by TAG"),
        (view.shells, markers.crosshairs(None, pitch), "Shell on its way"),
        (view.craters, markers.burst(pitch), f"Impact, turn {view.crater_turn}"),
        (scattered, markers.scatter((1.05, 0), 90, pitch), "Scatter"),
    ):
        if shown:
            yield _Entry(symbol, name)
