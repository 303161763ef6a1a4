"""Boosts and physical weapons, typed and tapped."""

import random

import pytest

from tests.support.lances import PLAYERS
from tests.support.lines import add, sheet
from tests.support.table import said
from tests.support.teams import START_IN_SEQUENCE, TEAMS
from tests.support.thumb import tap_at_random
from tests.support.unit_files import mtf

ARM = ["Lower Arm Actuator", "Hand Actuator"]
SLOTS = {
    "LT": ["ISMASC"] * 2,
    "RT": ["Supercharger", "Spikes"],
    "LA": [*ARM, *["ISSmallShield"] * 3],
    "RA": [*ARM, "Lance", "Small Vibroblade"],
}


@pytest.fixture
def knight(tmp_path):
    """The line that adds it."""
    path = tmp_path / "knight.mtf"
    path.write_bytes(mtf(slots=SLOTS))
    return f"/unit import {path}"


async def test_a_boost_is_previewed_with_its_risk_and_then_made(table, knight):
    await table.play(f"{knight} name:Knight hex:0812")
    assert "With MASC: 8 MP, on 3+" in await table.text("/unit reach Knight")
    assert "0804" in (await table.data("/unit reach Knight boost:masc"))["hexes"]
    preview = await table.text("/unit move Knight to:0804 boost:masc preview:true")
    assert "MASC needs 3+" in preview
    assert (await table.play("press Go")).data["hex"] == "0804"
    assert "With MASC: 8 MP, on 5+" in await table.text("/turn end", "/unit show Knight")


@pytest.mark.parametrize("order", ["boost:jet-booster", "boost:masc mode:walk"])
async def test_a_boost_that_cannot_be_used_is_refused(table, knight, order):
    await table.play(f"{knight} name:Knight hex:0812")
    assert "boost" in await table.refusal(f"/unit move Knight path:F {order}")


@pytest.mark.parametrize("edition", ["total-warfare", "core-2026"])
async def test_failures_are_reported(table, knight, edition):
    await table.play(f"/game set edition value:{edition}", f"{knight} name:Knight hex:0812")
    failed = await table.play("/unit move Knight path:F9 boost:both rolled:boost=3,2 critical=8")
    assert "1 engine hit" in said(failed)
    await table.play("/turn end")
    failed = await table.play("/unit move Knight path:F7 boost:masc rolled:boost=4")
    assert "leg seizes" in said(failed)
    assert (await sheet(table, "Knight"))["hex"] == "0812"


async def test_a_boost_is_tapped(table, knight):
    await table.play(
        "/map size columns:16 rows:17", f"{knight} name:Knight hex:0812", "/play", "press Move"
    )
    screen = await table.play("press Use MASC")
    label = screen.private.menus[0].choices[0].label
    await table.play(f"choose Where to: {label}")
    assert "MASC needs 3+" in said(screen)
    assert [roll.label for roll in (await table.play("press Go")).rolls][:1] == ["boost"]


async def test_a_shield_and_spikes_are_reported_and_repaired(table, knight):
    await table.play(f"{knight} name:One hex:0808", f"{knight} name:Two hex:0807 facing:south")
    thrust = "/melee attacker:One target:Two kind:lance rolled:to-hit=12 location={} lance=2"
    assert "The shield takes 3" in await table.text(thrust.format(10))
    assert "Spikes stop 4" in await table.text("/turn end", thrust.format(6))
    assert "3 a hit, 8 left" in await table.text("/unit show Two")
    assert "3 a hit, 11 left" in await table.text("/unit repair Two", "/unit show Two")


@pytest.mark.parametrize("edition", ["total-warfare", "core-2026"])
@pytest.mark.usefixtures("undrawn")
async def test_nothing_that_is_offered_is_refused(table, knight, edition):
    await table.play(f"/game set edition value:{edition}", "/map size columns:9 rows:12", *TEAMS)
    for (team, player), row in zip(PLAYERS.items(), (7, 6), strict=True):
        await table.play(f"as {player}", f"{knight} name:{team}1 hex:05{row:02}")
        await table.play(f"{knight} name:{team}2", add("Jenner", f"{team}3"))
    await table.play("/game set sequence value:alternating", *START_IN_SEQUENCE)
    chance, tapped = random.Random(edition), set()
    aside = ("More", "End the game", "Map", "Units", "What I missed")
    for player in [*PLAYERS.values()] * 6:
        tapped.update(await tap_at_random(table, player, chance, 10, never=aside))
    assert "Go" in tapped
    assert tapped & {"Use MASC", "Use supercharger", "Use both"}
