import io

import pytest
from PIL import Image

from bot.render.drawing.chart import Bar, ErrorBars
from bot.render.pictures import png

BLUE, GRAY = (0x56, 0xB4, 0xE9), (0xC4, 0xC8, 0xCE)


def columns(bars, color):
    """In which there is a bar of that color."""
    image = Image.open(io.BytesIO(png(ErrorBars("", "", {"": bars}))))
    pixels = image.load()
    tall = (
        x
        for x in range(image.width)
        if sum(pixels[x, y] == color for y in range(image.height)) > 10
    )
    return list(tall)


def test_bars_run_from_zero_and_leave_room_for_their_whiskers():
    def bars(span):
        return [Bar("", 3, span, ""), Bar("", -1, None, "", faint=True)]

    gain, loss = columns(bars(None), BLUE), columns(bars(None), GRAY)
    assert len(gain) / len(loss) == pytest.approx(3, rel=0.05)
    assert 0 < gain[0] - loss[-1] < 5
    assert len(columns(bars((-1, 7)), BLUE)) / len(gain) == pytest.approx(0.5, rel=0.05)


def test_a_panel_of_zeros_has_no_bar():
    assert not columns([Bar("Ж" * 500, 0, (0, 0), "0.0")], BLUE)
