from fractions import Fraction

import pytest

from bot.render.chances import percent
from bot.render.dice.odds import odds_chart
from rules.dice.notation.reading import read
from rules.dice.odds import odds


async def test_the_odds_of_a_macro(table):
    response = await table.play("/macro save name:shot dice:2x2d6>=8", "/odds roll shot")
    assert response.data == {"mean": 7, "chance": pytest.approx(15 / 36), "exact": True}
    assert response.private.headline == "shot, 2x2d6>=8 → 41.7% to succeed"
    assert "at least one succeeds: 66.0%; all do: 17.4%" in response.private.text
    assert response.private.files[0].content.startswith(b"\x89PNG")
    assert response.rolls == []


async def test_an_estimate_says_so(table):
    response = await table.play("/odds roll 2d6!kh")
    assert response.data["exact"] is False
    assert "An estimate" in response.private.text
    assert "Estimate" in response.private.files[0].description


async def test_a_refusal_comes_back_from_the_worker(table):
    assert "too costly" in await table.refusal("/odds roll 1000d9999+1000d9999+1000d9999")


def chart_of(text):
    throw = read(text).throws[0]
    return odds_chart(throw, odds(throw, draw=None))


def test_the_chart_colors_success():
    chart = chart_of("1d4*10>=40")
    assert chart.ticks == ["10", "20", "30", "40"]
    assert [series.values for series in chart.series] == [[0, 0, 0, 0.25], [0.25, 0.25, 0.25, 0]]


@pytest.mark.parametrize("text", ["1d1", "d66", "100d6", "1d10000", "3d6!", "1d6*1000000+1d2"])
def test_the_chart_holds_all_but_the_thin_tails(text):
    (series,) = chart_of(text).series
    assert len(series.values) <= 120
    assert sum(series.values) == pytest.approx(1, abs=0.001)


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "0%"),
        (Fraction(1, 6**500), "under 1 in a billion"),
        (Fraction(1, 1296), "1 in 1,296"),
        (Fraction(1, 36), "2.8%"),
        (1 - Fraction(1, 6**500), "over 99.9%"),
        (1, "100%"),
    ],
)
def test_a_long_shot_is_never_impossible(chance, words):
    assert percent(chance) == words
