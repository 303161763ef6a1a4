"""Smooth shapes and text. Pillow smooths no edges, so all is drawn larger and then reduced."""

import io
import math
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom

PAPER, INK, FAINT_INK, GRID = "#ffffff", "#1c1e21", "#555a61", "#dcdfe3"
REGULAR, BOLD = "Regular", "Semibold"


@cache
def _font_file(weight: str) -> bytes:
    return (files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf").read_bytes()


@cache
def font(size: int, weight: str = REGULAR) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(_font_file(weight)), size)


def fitted(text: str, face: ImageFont.FreeTypeFont, width: float) -> str:
    text = " ".join(text.split())
    while len(text) > 1 and face.getlength(text) > width:
        text = text[: min(len(text) - 2, 100)] + "…"
    return text


def toward(start: Point, bearing: float, distance: float) -> Point:
    """The point at a bearing, in degrees clockwise from up."""
    angle = math.radians(bearing)
    return start[0] + distance * math.sin(angle), start[1] - distance * math.cos(angle)


def ring(center: Point, radius: float, corners: int, bearing: float = 0) -> list[Point]:
    return [toward(center, bearing + 360 * n / corners, radius) for n in range(corners)]


def stamp(image: Image.Image, marker: Image.Image, middle: Point) -> None:
    corner = (math.floor(middle[0] - marker.width / 2), math.floor(middle[1] - marker.height / 2))
    image.paste(marker, corner, marker)


def stacked(parts: Sequence[Image.Image]) -> Image.Image:
    whole = Image.new("RGB", (parts[0].width, sum(part.height for part in parts)))
    top = 0
    for part in parts:
        whole.paste(part, (0, top))
        top += part.height
    return whole


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)  # higher levels take longer than the drawing
    return file.getvalue()


class Canvas:
    """Lengths are in units of `unit` pixels. With no `paper` it is see-through."""

    def __init__(
        self, box: Box, paper: str | None = PAPER, *, unit: float = 1, smoothing: int = 2
    ) -> None:
        self._left, self._top, right, bottom = box
        self._smoothing, self._scale = smoothing, unit * smoothing
        width, height = (round(n * unit) for n in (right - self._left, bottom - self._top))
        size = (width * smoothing, height * smoothing)
        self._image = Image.new("RGB", size, paper) if paper else Image.new("RGBA", size)
        self._pen = ImageDraw.Draw(self._image)

    def box(self, box: Box, fill: str | None, radius: float = 0, edge: str | None = None) -> None:
        corners = self._points([box[:2], box[2:]])
        self._pen.rounded_rectangle(corners, radius * self._scale, fill, edge, 2 * self._smoothing)

    def disc(
        self, at: Point, radius: float, fill: str | None, edge: str | None = None, width: float = 0
    ) -> None:
        self._pen.circle(self._points([at])[0], radius * self._scale, fill, edge, self._px(width))

    def polygon(
        self, points: Sequence[Point], fill: str | None, edge: str | None = None, width: float = 0
    ) -> None:
        if fill:
            self._pen.polygon(self._points(points), fill)
        if edge:
            self.line([*points, *points[:2]], edge, width)

    def line(self, points: Sequence[Point], color: str, width: float) -> None:
        corners, thickness = self._points(points), self._px(width)
        self._pen.line(corners, color, thickness)
        for corner in corners[1:-1]:  # quicker than Pillow's own joints
            self._pen.circle(corner, (thickness - 1) / 2, color)

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        color: str = INK,
        *,
        anchor: str = "lm",
        weight: str = REGULAR,
        room: float = math.inf,
    ) -> float:
        """Write one line, cut short to fit its room. Returns its length."""
        face = font(self._px(size), weight)
        text = fitted(text, face, room * self._scale)
        self._pen.text(self._points([at])[0], text, color, face, anchor)
        return face.getlength(text) / self._scale

    def image(self) -> Image.Image:
        return self._image.reduce(self._smoothing)

    def _px(self, length: float) -> int:
        return max(1, round(length * self._scale))

    def _points(self, points: Iterable[Point]) -> list[Point]:
        return [((x - self._left) * self._scale, (y - self._top) * self._scale) for x, y in points]
