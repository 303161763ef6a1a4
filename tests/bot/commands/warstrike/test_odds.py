import pytest

from tests.support.table import said

SHOT = "/odds shoot squad:10 Guard target:40 Guard weapon:Slug rifle range:18"


async def test_the_ways_to_fire_stand_side_by_side(table):
    response = await table.play(f"{SHOT} at-least:3")
    assert response.data["mean"] == pytest.approx(20 / 9)
    assert response.data["chance"] == pytest.approx(sum(response.data["distribution"][3:]))
    assert "Normal: mean 2.22\n  - 3 or more: 38.7% (20 shots)" in said(response)
    assert "Fire: mean 2.22\n  - 3 or more: 38.5% (40 shots, costs 1 marker)" in said(response)
    assert response.private.files[0].content.startswith(b"\x89PNG")
    assert (response.public, response.rolls) == (None, [])


async def test_the_chart_over_range(table):
    (chart,) = (await table.play(f"{SHOT} chart:range")).private.files
    assert "Range in inches from 0 to 24" in chart.description


@pytest.mark.parametrize("chart", ["kills", "range"])
async def test_a_hopeless_shot_can_be_charted(table, chart):
    response = await table.play(f"{SHOT} to-hit:9 chart:{chart}")
    assert (response.data["mean"], len(response.private.files)) == (0, 1)


async def test_an_illegal_shot_is_refused_as_it_would_be_when_rolled(table):
    line = f"{SHOT} action:at-the-double"
    assert await table.refusal(line) == await table.refusal(line.replace("odds ", ""))
