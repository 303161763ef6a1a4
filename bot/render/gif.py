"""Draws an animation. The ground is drawn once, so a frame costs little more than its counters."""

import io
from collections import defaultdict
from collections.abc import Mapping

from PIL import Image, ImageDraw

from bot.render.animation import Animation, backdrop
from bot.render.drawing.canvas import BOLD, INK, PAPER, Point, font, ring, stamp
from bot.render.drawing.liveries import liveries_of
from rules.replay import Frame

PIXELS = 720  # the most that the ground has on a side
_LEAST_WIDTH = 480  # for the caption
_HEADING, _PROGRESS, _TEXT = 56, 6, 32
_MILLISECONDS, _LAST_MILLISECONDS = 1200, 3500
_COLORS = 128
_ASIDE = 9  # pixels, for counters that share a place


def draw_animation(view: Animation) -> bytes:
    film = _Film(view)
    images = [film.image(index) for index in range(len(view.frames))]
    # With one palette the ground is the same in every frame, and a GIF stores only what changes.
    palette = film.sample(images[-1]).quantize(_COLORS, Image.Quantize.FASTOCTREE)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    file, durations = io.BytesIO(), [*[_MILLISECONDS] * len(rest), _LAST_MILLISECONDS]
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


class _Film:
    def __init__(self, view: Animation) -> None:
        self._view, self._backdrop = view, backdrop(view.ground, PIXELS)
        self._liveries = liveries_of(counter.team for counter in view.counters.values())

    def image(self, index: int) -> Image.Image:
        frames, scene = self._view.frames, self._backdrop
        frame, board = frames[index], scene.image.copy()
        now = self._points(frame)
        self._draw_trails(board, self._points(frames[index - 1]) if index else {}, now)
        for point in filter(None, map(scene.locate, frame.impacts)):
            if scene.impact:
                stamp(board, scene.impact, point)
        for key, seat in sorted(
            _seats(now).items(), key=lambda each: not frame.poses[each[0]].lost
        ):
            number, _, team = self._view.counters[key]
            stamp(board, scene.counter(number, self._liveries[team], frame.poses[key]), seat)
        return self._headed(board, index)

    def sample(self, image: Image.Image) -> Image.Image:
        """A frame, with the colors that only other frames may have."""
        sample = image.copy()
        for index, livery in enumerate(self._liveries.values()):
            sample.paste(livery.color, (index * _HEADING, 0, (index + 1) * _HEADING, _HEADING))
        if impact := self._backdrop.impact:
            stamp(sample, impact, (image.width / 2, image.height / 2))
        return sample

    def _points(self, frame: Frame) -> dict[str, Point]:
        """Of the pieces that are still on the roster."""
        points = {key: self._backdrop.locate(pose.place) for key, pose in frame.poses.items()}
        return {key: point for key, point in points.items() if point and key in self._view.counters}

    def _draw_trails(
        self, board: Image.Image, before: Mapping[str, Point], now: Mapping[str, Point]
    ) -> None:
        pen = ImageDraw.Draw(board)
        for key, end in now.items():
            if (start := before.get(key, end)) != end:
                color = self._liveries[self._view.counters[key].team].color
                pen.line([start, end], PAPER, 9)
                pen.line([start, end], color, 5)
                pen.circle(start, 7, color, PAPER, 2)

    def _headed(self, board: Image.Image, index: int) -> Image.Image:
        width = max(board.width, _LEAST_WIDTH)
        page = Image.new("RGB", (width, _HEADING + board.height), PAPER)
        page.paste(board, ((width - board.width) // 2, _HEADING))
        page.paste(INK, (0, 0, width, _HEADING))
        pen, share = ImageDraw.Draw(page), (index + 1) / len(self._view.frames)
        pen.text((16, _HEADING / 2 - 3), self._view.captions[index], PAPER, font(_TEXT, BOLD), "lm")
        pen.rectangle((0, _HEADING - 2 * _PROGRESS, width * share, _HEADING - _PROGRESS), PAPER)
        return page


def _seats(points: Mapping[str, Point]) -> dict[str, Point]:
    crowds: dict[Point, list[str]] = defaultdict(list)
    for key, point in points.items():
        crowds[point].append(key)
    return {
        key: seat
        for point, keys in crowds.items()
        for key, seat in zip(keys, ring(point, _ASIDE if keys[1:] else 0, len(keys)), strict=True)
    }
