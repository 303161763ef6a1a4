"""A declared attack that can no longer be made gives no hidden unit away."""

import pytest

from tests.support.lines import add
from tests.support.teams import START, TEAMS


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize(
    "attack",
    [
        "/attack attacker:Lurker target:Scout weapons:Medium Laser",
        "/melee attacker:Lurker target:Scout kind:kick",
    ],
)
async def test_it_is_as_well_known_as_its_attacker(table, attack, hidden):
    lurker = add("Jenner", "Lurker", f"hex:0807 facing:south hidden:{hidden}")
    scout = add("Locust", "Scout", "hex:0808 facing:south")
    await table.play(*TEAMS, lurker, "as bob", scout, *START, attack, "/turn ready", "as bob")
    await table.play("/unit move Scout path:F12", "as ada", "/turn ready", "as bob")
    ended = await table.play("/turn ready")
    assert ended.data["turn"] == 2
    assert ("Lurker" in ended.model_dump_json()) != hidden
    assert ("Lurker" in await table.text("/history")) != hidden
    assert ("Lurker" in await table.text("/unit list")) != hidden
