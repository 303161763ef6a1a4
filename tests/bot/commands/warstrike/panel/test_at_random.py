"""Whatever a panel offers is carried out: it is not refused, bends no rule and asks nobody."""

import random

import pytest

from tests.support.teams import START_IN_SEQUENCE, TEAMS
from tests.support.thumb import tap_at_random

pytestmark = pytest.mark.usefixtures("undrawn")

SQUADS = {
    "Line team:red weapons:7 Laser rifle, 2 Plasma rifle, 1 Machine gun, Frag grenade": "22,16",
    "Raiders team:red weapons:Machine pistol": "28,18",
    "Lancers team:blue profile:Knight weapons:Slug rifle, Pistol": "24,21",
    "Wardens team:blue weapons:8 Plasma rifle, 2 Laser cannon stabilized:true": "30,22",
}


@pytest.fixture
def orders(table, monkeypatch):
    """The public text of every order that is tapped."""
    runner, texts = table.session.runner, []
    tap = runner.tap

    async def recorded(*arguments):
        response = await tap(*arguments)
        assert not response.data.get("pending"), response.public.text
        texts.extend([response.public.text] if response.public else [])
        return response

    monkeypatch.setattr(runner, "tap", recorded)
    return texts


@pytest.mark.parametrize(
    ("sequence", "on_tabletop"),
    [("alternating", True), ("by-side", False), ("free", True), (None, True), (None, False)],
)
async def test_tapping_at_random(table, orders, sequence, on_tabletop):
    await table.play("/tabletop layout name:Farmland")
    for squad, at in SQUADS.items():
        await table.play(f"/squad add {squad} {f'at:{at}' if on_tabletop else ''}")
    if sequence:
        await table.play(f"/game set option:sequence value:{sequence}", *TEAMS, *START_IN_SEQUENCE)
    chance, tapped = random.Random(f"{sequence}"), set()
    for player in ("ada", "bob") * 4:
        tapped.update(await tap_at_random(table, player, chance, 8))
    assert "Squad" in tapped
    bent = ("has already", "It is team", "may not move.", "so its action is", "That move costs")
    assert [text for text in orders if any(words in text for words in bent)] == []
