"""`/sight`, and what the commands make of sight in a started game."""

import pytest

ATLAS = "/unit add design:Atlas AS7-D"


@pytest.fixture(autouse=True)
async def duel(table):
    await table.play(f"{ATLAS} name:Near hex:0809", f"{ATLAS} name:Far hex:0803 facing:south")


async def test_it_names_the_hex_that_blocks_and_draws_the_line_for_the_caller_alone(table):
    await table.play("/hex set hex:0806 level:2")
    response = await table.play("/sight attacker:Near target:Far")
    assert (response.data["visible"], response.data["blocked_at"]) == (False, "0806")
    assert response.public is None
    assert "0806" in response.private.text
    assert [file.name for file in response.private.files] == ["sight.png"]


async def test_it_counts_woods_and_cover(table):
    await table.play("/hex set hex:0804 level:1", "/hex set hex:0807 0803 terrain:light-woods")
    assert await table.data("/sight attacker:Near target:Far") == {
        "visible": True,
        "woods": 1,
        "cover": True,
        "divided": False,
        "range": 6,
        "blocked_at": None,
    }


@pytest.mark.parametrize(("kind", "visible"), [("", True), ("target-kind:vehicle", False)])
async def test_a_hex_holds_a_mech_unless_told(table, kind, visible):
    await table.play("/hex set hex:0804 level:1")
    assert (await table.data(f"/sight attacker:0809 target:0803 {kind}"))["visible"] is visible


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("attacker:Near target:Far target-kind:vehicle", "own height"),
        ("attacker:Near target:Reserve", "not on the map"),
        ("attacker:Near target:2020", "off the map"),
        ("attacker:Nobody target:Far", "no unit"),
    ],
)
async def test_refusals(table, options, cause):
    await table.play(f"{ATLAS} name:Reserve", "/map size columns:16 rows:17")
    assert cause in await table.refusal(f"/sight {options}")
