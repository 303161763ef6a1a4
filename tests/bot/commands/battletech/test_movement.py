import pytest

from rules.battletech.design.catalog import catalog
from tests.support.lines import ATLAS, add, sheet

JUMPER = add("Griffin", "Jumper", "hex:0808")
PRONE = "/unit edit Atlas field:prone value:true"


@pytest.mark.parametrize(
    ("options", "hex_", "facing", "mp"),
    [
        ("path:0807 0806", "0806", "north", 2),
        ("path:F3 R F2 B1", "0905", "northeast", 7),
        ("path:F 0907 facing:south", "0907", "south", 5),
        ("facing:southeast", "0808", "southeast", 2),
        ("", "0808", "north", 0),
        ("path:1210 mode:jump facing:south", "1210", "south", 4),
        ("to:0806 facing:northeast", "0806", "northeast", 3),
        ("to:1210 mode:jump", "1210", "north", 4),
    ],
)
async def test_paths(table, options, hex_, facing, mp):
    data = await table.play(JUMPER, f"/unit move unit:Jumper {options}")
    assert [data.data[key] for key in ("hex", "facing", "mp")] == [hex_, facing, mp]


async def test_too_few_mp_only_warn(table):
    assert "⚠" not in await table.text(ATLAS, "/unit move Atlas path:F3")
    assert "4 MP this turn, and has 3" in await table.text("/unit move Atlas path:F mode:walk")
    assert "⚠" not in await table.text("/turn end", "/unit move Atlas path:R F4 mode:run")


@pytest.mark.parametrize(
    ("options", "heat"),
    [
        ("path:F", 1),
        ("path:F mode:run", 2),
        ("path:F mode:jump", 3),
        ("path:F5 mode:jump", 5),
        ("", 0),
    ],
)
async def test_movement_heat(table, options, heat):
    sinks = catalog()["Griffin GRF-1N"].heat_sinks
    await table.play(JUMPER, f"/unit edit Jumper heat:{sinks}", f"/unit move Jumper {options}")
    await table.play("/turn end")
    assert (await sheet(table, "Jumper"))["heat"] == heat


async def test_going_prone(table):
    assert (await table.play(ATLAS, "/unit move Atlas path:F prone:true")).data["mp"] == 2
    assert (await sheet(table, "Atlas"))["prone"]


async def test_without_a_gyro_it_can_only_turn(table):
    await table.play(
        ATLAS, PRONE, *(f"/unit edit Atlas field:slot CT {n} value:hit" for n in (4, 5))
    )
    assert "without its gyro" in await table.refusal("/unit move Atlas path:F")
    assert (await table.data("/unit move Atlas facing:northeast"))["facing"] == "northeast"


async def test_a_tank_cannot_jump_over_what_lies_in_wait(table):
    await table.play(add("Demolisher", "Tank", "hex:0808"))
    assert "cannot jump" in await table.refusal("/unit move Tank path:0805 mode:jump")


async def test_a_unit_enters_the_map_at_its_first_hex(table):
    await table.play(add("Atlas AS7-D", "Atlas"))
    assert "begin its path with a hex" in await table.refusal("/unit move Atlas path:F")
    assert (await table.data("/unit move Atlas path:0817 F2"))["hex"] == "0815"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("path:0807 0805", "not next to 0807"),
        ("path:F8", "leaves the map"),
        ("path:X2", "not a hex or a step"),
        ("path:807", "not a hex"),
        ("path:B61", "too long"),
        ("path:R99 R99", "too long"),
        ("elevation:2", "cannot fly"),
        ("to:0807 path:F", "not both"),
        ("to:0805 mode:jump", "jump jets"),
        ("path:F roof", "before its hex"),
        ("path:F story:1", "no such story"),
    ],
)
async def test_refusals(table, options, reason):
    await table.play(ATLAS)
    assert reason in await table.refusal(f"/unit move unit:Atlas {options}")
    assert (await sheet(table, "Atlas"))["hex"] == "0808"


@pytest.mark.parametrize("field", ["destroyed", "unconscious", "shut down"])
async def test_who_cannot_move(table, field):
    await table.play(ATLAS, f"/unit edit Atlas field:{field} value:true")
    assert "cannot move" in await table.refusal("/unit move Atlas path:F")


@pytest.mark.parametrize(
    ("order", "headline"),
    [
        ("elevation:4", "climbs"),
        ("elevation:1", "descends"),
        ("elevation:0", "lands"),
        ("facing:south", "turns"),
        ("", "holds"),
    ],
)
async def test_a_move_within_one_hex_says_what_changed(table, order, headline):
    await table.play(add("Warrior", "Heli", "hex:0808 elevation:2"))
    assert f"Heli {headline} in 0808" in await table.text(f"/unit move Heli {order}")
