import io

import pytest
from PIL import Image

from bot.render.drawing.chart import Chart, Series
from bot.render.drawing.plot import draw_chart

BLUE, ORANGE = (0x00, 0x72, 0xB2), (0xE6, 0x9F, 0x00)


def areas(png):
    return {color: count for count, color in Image.open(io.BytesIO(png)).getcolors(100_000)}


@pytest.mark.parametrize("stacked", [False, True])
def test_bars_are_as_large_as_their_values(stacked):
    series = [Series("Hit", [0.2, 0.4]), Series("Miss", [0.1, 0.1])]
    drawn = areas(draw_chart(Chart("Odds", "Kills", ["0", "1"], series, stacked=stacked)))
    assert drawn[BLUE] / drawn[ORANGE] == pytest.approx(3, rel=0.05)


def test_each_line_has_its_color():
    series = [Series("Rifle", [3, 2, 1]), Series("Plasma", [1, 2, 5])]
    drawn = areas(
        draw_chart(Chart("Kills", "Range", ["6", "12", "18"], series, lines=True, percent=False))
    )
    assert min(drawn[BLUE], drawn[ORANGE]) > 1000


@pytest.mark.parametrize("lines", [False, True])
@pytest.mark.parametrize("values", [[0], [1], [1e-9, 0], [0.001] * 1000])
def test_any_values_and_any_words_can_be_drawn(lines, values):
    chart = Chart(
        "Ж\n" * 500,
        "x" * 500,
        [str(n) for n in range(len(values))],
        [Series("", values)],
        lines=lines,
    )
    assert Image.open(io.BytesIO(draw_chart(chart))).size == (900, 600)


def test_alt_text_names_the_peak():
    chart = Chart("2d2", "Total", ["2", "3", "4"], [Series("Chance", [0.25, 0.5, 0.25])])
    assert chart.description == "Chart: 2d2. Total from 2 to 4. Chance peaks at 50%, at 3."
