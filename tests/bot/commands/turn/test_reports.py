"""A report gives the news in one message, and keeps its dice behind a button."""

import json
from unittest.mock import patch

import pytest

from bot.base.caller import Caller
from bot.base.markdown import plain
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.gateway.messages import compose
from bot.store.database import open_store
from bot.terminal.output import as_json
from bot.terminal.session import Session
from tests.support.armies import OPEN_FIRE, armies, pages
from tests.support.discord import fits
from tests.support.lances import RED_WINS, lances
from tests.support.lines import ATLAS, RAVEN, add
from tests.support.table import Table, said, seeded_draw
from tests.support.teams import REFEREE, START_IN_SEQUENCE, TEAMS


@pytest.fixture
def draw(request):
    return seeded_draw(getattr(request, "param", 1))


def is_whole(message):
    post = compose(message)
    shown = post.content() + post.embed.description
    return fits(message) and all(line in shown for line in message.text.splitlines())


async def wrecks(store):
    rows = (await store.records("table")).rows()
    units = [json.loads(row.body) for row in rows if row.kind == "battletech.unit"]
    assert units
    return {unit["name"] for unit in units if unit.get("fate")}


@pytest.mark.parametrize(("size", "draw"), [(4, 1), (4, 2), (12, 3)], indirect=["draw"])
async def test_every_wreck_leads_a_report_that_is_not_cut(table, store, size):
    await table.play(*armies(size), *OPEN_FIRE)
    known = set()
    for _ in range(4):
        report = (await table.play("/turn end")).public
        fresh = await wrecks(store) - known
        known |= fresh
        assert {
            plain(line)[2:].partition(" is ")[0] for line in report.lines[: len(fresh)]
        } == fresh
        assert is_whole(report)
        assert "The rest is under" not in report.text
        assert [file.name for file in report.files] == ["map.png"]
        assert report.footer.startswith("**Next:**")
    assert known


async def test_a_hundred_against_a_hundred_fits(table, store):
    await table.play(*armies(100), *OPEN_FIRE)
    report = (await table.play("/turn end")).public
    lost = await wrecks(store)
    assert lost
    assert is_whole(report)
    assert all(name in report.text for name in lost)
    assert "Initiative:" in report.text
    first = await table.play("press Every die")
    assert first.data["pages"] > 25
    assert is_whole(first.private)
    assert (await table.play("choose Go to: Page 1")).data["page"] == 1


async def test_a_line_says_what_a_unit_took_and_lost_and_who_destroyed_it(table):
    shot = "/attack attacker:Atlas target:Raven weapons:AC/20 to-hit:2"
    await table.play(ATLAS, RAVEN, add("Locust", "Scout", "hex:0807 facing:south"))
    with patch("bot.commands.shared.replies.ROOM", 250):
        killed = await table.play(f"{shot} rolled:to-hit=8 location=12")
        maimed = await table.play(
            "/turn end", "/attack target:Scout weapons:AC/10 range:1 rolled:to-hit=8 location=10"
        )
    assert killed.public.lines == ["**Raven** is destroyed: head destroyed, by Atlas's AC/20"]
    assert maimed.public.lines == ["**Scout** takes 10 damage, loses its left arm"]


async def test_the_pages_hold_every_line_for_anyone_after_a_restart(table, path):
    await table.play(*armies(4), *OPEN_FIRE)
    response = await table.play("/turn end")
    async with open_store(path) as store:
        runner = CommandRunner(store, all_commands())
        read = await pages(Table(Session(runner, Caller("table", "onlooker"))))
    assert len(read) > 2
    assert all(map(is_whole, read))
    lines = [line for page in read for line in page.lines]
    assert lines == response.public.working
    shots = [line for line in lines if "(Gunnery" in line]
    assert len(shots) == len(response.data["shots"])
    assert json.loads(as_json(response))["working"] == "\n".join(lines)


async def test_a_page_is_private_and_redrawn_in_place(table):
    await table.play(*armies(4), *OPEN_FIRE, "/turn end")
    page = await table.play("press Every die", "press Next", "press Previous")
    assert (page.public, page.data["page"]) == (None, 1)
    assert page.redraw is not None
    assert "(undone)" in await table.text("/undo", "press Every die")


async def test_the_working_is_in_the_history_and_survives_an_export(table, tmp_path):
    await table.play(*armies(4), *OPEN_FIRE)
    working = plain("\n".join((await table.play("/turn end")).public.working))
    assert working in (await table.play("/history")).private.files[0].content.decode()
    (tmp_path / "game.json").write_bytes(
        (await table.play("/game export")).private.files[0].content
    )
    await table.play("in elsewhere", f"/game import file:{tmp_path / 'game.json'}")
    imported = (await table.play("/history")).private.files[0].content.decode()
    assert working in imported.replace("(imported) ", "")


async def test_a_single_volley_shows_all_its_dice_and_no_map(table):
    report = (
        await table.play(ATLAS, RAVEN, "/attack attacker:Atlas target:Raven weapons:all")
    ).public
    assert "(Gunnery 4" in report.text
    assert (report.working, report.files) == ([], [])
    assert "Every die" not in [button.label for button in report.buttons]


async def test_a_volley_too_long_for_a_message_is_summed_up(table):
    response = await table.play("/attack weapons:20x LRM 20 range:7 to-hit:2")
    assert is_whole(response.public)
    assert "**Mark on" in response.public.text
    assert [line for page in await pages(table) for line in page.lines] == response.public.working


async def test_queued_moves_are_news_beside_the_order_that_let_them_go(table):
    await table.play(*lances(("sequence", "by-side")), *RED_WINS, "as ada")
    await table.play("/unit move R1 path:F queue:true", "/unit move R2 path:F queue:true", "as bob")
    with patch("bot.commands.shared.advancing._SCREENFUL", 1):
        report = (await table.play("/unit move B1 path:F", "/unit move B2 path:F")).public
    assert report.lines[0].startswith("From 0504")
    assert report.lines[1:] == ["R1 moves to 0811", "R2 moves to 0511"]
    assert report.working[0] == report.lines[0]
    assert [file.name for file in report.files] == ["map.png"]


async def test_a_report_goes_out_though_its_map_cannot_be_drawn(table):
    await table.play(*armies(4), *OPEN_FIRE)
    with patch("bot.core.runner.picture", side_effect=OSError):
        report = (await table.play("/turn end")).public
    assert report.headline.startswith("Turn 1 ends")
    assert report.files == []


async def test_warstrike_has_a_line_for_each_squad_and_the_tabletop(table):
    await table.play(*REFEREE, *TEAMS)
    for player, name, row, weapons in (
        ("ada", "Mob", 10, "20 Pistol"),
        ("bob", "Few", 13, "2 Pistol"),
    ):
        squads = (f"/squad add {name}{n} weapons:{weapons} at:{10 * n},{row}" for n in (1, 2))
        await table.play(f"as {player}", *squads, "/turn orders order:close-combat value:fight")
    await table.play(*START_IN_SEQUENCE, "/assault squad:Mob1 target:Few1")
    await table.play("/assault squad:Mob2 target:Few2", "as ref")
    response = await table.play("/turn end")
    report = response.public
    assert report.lines[:2] == ["🟦 **Few1** is wiped out", "🟦 **Few2** is wiped out"], said(
        response
    )
    assert any("Round 1" in line for line in report.working)
    assert [file.name for file in report.files] == ["tabletop.png"]
