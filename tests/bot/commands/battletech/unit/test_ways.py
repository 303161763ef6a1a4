"""`/unit move` with `to` and `preview`, and `/unit reach`."""

import random

import pytest

from tests.support.lines import ATLAS, add, sheet
from tests.support.table import said
from tests.support.teams import START, TEAMS
from tests.support.twins import open_twins

LOCUST = add("Locust", "Locust", "hex:0808")
KEYS = ("legal", "mp", "mode", "hex", "facing", "path")


def buttons(response):
    return [button.label for button in response.buttons]


async def test_a_preview_is_private_and_leaves_no_trace(table):
    await table.play(ATLAS)
    before = await table.data("/history"), await sheet(table, "Atlas")
    preview = await table.play("/unit move Atlas to:0804 preview:true")
    assert [preview.data[key] for key in KEYS] == [
        *(True, 4, "run", "0804", "north"),
        ["0807", "0806", "0805", "0804"],
    ]
    assert (preview.public, len(preview.private.files), buttons(preview)) == (None, 1, ["Go"])
    assert (await table.data("/history"), await sheet(table, "Atlas")) == before


async def test_preview_false_makes_the_move(table):
    assert (await table.play(ATLAS, "/unit move Atlas to:0807 preview:false")).public
    assert (await sheet(table, "Atlas"))["hex"] == "0807"


@pytest.mark.parametrize(
    ("order", "why", "offered"),
    [
        ("path:F2", "0806", []),
        ("to:0806", "no way", []),
        ("to:0807 mode:jump", "jets", []),
        ("path:R3 F3", "needs 6 MP", ["Go anyway"]),
        ("path:B mode:run", "back up", ["Go anyway"]),
    ],
)
async def test_a_preview_says_why_a_move_is_illegal(table, order, why, offered):
    await table.play(ATLAS, "/map size columns:16 rows:17", "/hex set 0806 level:3")
    preview = await table.play(f"/unit move Atlas {order} preview:true")
    assert (preview.data["legal"], buttons(preview)) == (False, offered)
    assert why in said(preview)


async def test_a_started_game_refuses_a_bent_rule_and_offers_no_button(table):
    await table.play(*TEAMS, ATLAS, *START)
    assert buttons(await table.play("/unit move Atlas path:F6 preview:true")) == []
    for order in ("path:F6", "to:0802"):
        assert "has 5 to run with" in await table.refusal(f"/unit move Atlas {order}")


async def test_go_takes_the_way_that_was_drawn_and_only_once(table):
    await table.play(
        LOCUST, "/unit move Locust to:0806 preview:true", "/hex set 0807 terrain:rough"
    )
    await table.play("/mines lay 0807 strength:5")
    assert (await table.data("press Go"))["path"] == ["0807", "0806"]
    assert "has moved since" in await table.refusal("press Go")


async def test_go_lapses_with_the_turn(table):
    await table.play(LOCUST, "/unit move Locust to:0806 preview:true", "/turn end")
    assert "preview the move again" in await table.refusal("press Go")


async def test_a_move_says_what_it_risks_but_keeps_a_secret_minefield_private(table):
    await table.play(
        ATLAS, "/hex set 0807 terrain:rubble", "/mines lay 0806 strength:5 secret:true"
    )
    moved = await table.play("/unit move Atlas to:0805")
    assert "rubble" in moved.public.text
    assert ("minefield" in moved.public.text, "minefield" in moved.private.text) == (False, True)


async def test_reach(table):
    reach = await table.play(ATLAS, "/unit reach Atlas")
    hexes = reach.data["hexes"]
    assert hexes["0805"] == {"mode": "walk", "mp": 3, "modifier": 1}
    assert (hexes["0803"]["mode"], "0802" in hexes) == ("run", False)
    assert (reach.public, len(reach.private.files)) == (None, 1)
    assert (await table.data("/unit reach Atlas mode:jump"))["hexes"] == {}


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ([add("Atlas AS7-D", "Unit")], "not on the map"),
        ([add("Stuka", "Unit", "hex:0808")], "thrust"),
        ([add("Locust", "Unit", "hex:0808"), "/unit edit Unit field:shut down value:true"], "shut"),
    ],
)
async def test_who_has_no_reach(table, lines, why):
    await table.play(*lines)
    assert why in await table.refusal("/unit reach Unit")


@pytest.mark.parametrize("design", ["Griffin", "Pegasus", "Warrior H-7", "Jump Platoon"])
async def test_the_move_previewed_is_the_move_made(table, design):
    skilled = add(design, "Unit", "hex:0808 piloting:0")
    await table.play("/map generate kind:hills seed:1", skilled)
    hexes = sorted((await table.data("/unit reach Unit"))["hexes"])
    for hex_ in random.Random(design).sample(hexes, 3):
        preview = await table.data(f"/unit move Unit to:{hex_} preview:true")
        for line in ("press Go", f"/unit move Unit to:{hex_}"):
            made = await table.data(line)
            assert {key: made[key] for key in KEYS} == preview | {"legal": True, "hex": hex_}
            await table.play("/undo")


@pytest.mark.parametrize("started", [False, True])
async def test_secrets_in_the_way_change_no_way(tmp_path, started):
    in_the_way = [
        "/mines lay 0807 strength:20 secret:true",
        add("Atlas AS7-D", "Lurker", "hex:0806 hidden:true"),
    ]
    elsewhere = [line.replace("080", "150") for line in in_the_way]
    async with open_twins(tmp_path) as twins:
        await twins.set_up(*TEAMS, add("Jenner", "Seen", "hex:0803 facing:south"))
        await twins.in_secret(elsewhere, in_the_way)
        await twins.set_up(LOCUST, *(START if started else ()), "as bob")
        for line in (
            "/unit reach Locust",
            "/unit reach Seen",
            "/unit move Locust to:0806 preview:true",
            "/unit move Locust path:F4 preview:true",
            "/unit move Locust to:0810",
        ):
            assert (await twins.as_blue(line)).ok
        assert not (await twins.as_blue("/unit reach Lurker")).ok
