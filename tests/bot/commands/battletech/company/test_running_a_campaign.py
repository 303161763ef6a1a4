"""Rights, files, erasure and tapping."""

import csv
import json
import random
import uuid

import pytest

from bot.base.caller import Caller
from bot.base.controls import Menu
from bot.store.erasing.departures import departing
from rules.teams.masters import GAME_MASTERS
from tests.support.database import query, raw_bytes
from tests.support.table import said
from tests.support.thumb import check_limits

START = 2850


@pytest.mark.parametrize(
    "line",
    [
        "/campaign master",
        "/campaign month",
        "/campaign grant company:Kell sp:100 why:Luck",
        "/campaign correct company:Wolf what:reputation value:0 why:Spite",
        "/campaign recall Wolf",
        "/campaign disband Wolf",
        "/campaign prices remove:true",
        "/game erase",
    ],
)
async def test_a_battles_referee_is_no_game_master(league, line):
    await league.play("/game join referee")
    assert "Only a game master" in await league.refusal(line)


async def test_nobody_acts_for_anothers_company(league):
    assert "no company unit" in await league.refusal("/company sell Griffin")
    await league.play("/company show", "choose A unit: Atlas AS7-D", "as bob")
    await league.refusal("press Sell for 949 SP")


async def test_an_offer_is_not_rolled_again_by_undoing_or_asking(league):
    await league.play("/company quit", "press Confirm")
    assert "nothing to undo" in await league.refusal("/undo")
    assert "this month's offer" in await league.refusal("/company contract")


async def test_a_grant_is_public_and_its_reason_stays_text_in_the_csv(league):
    granted = await league.play("as gil", "/campaign grant company:Kell sp:-50 why:=1+1, *sir*")
    assert r"\*sir\*" in granted.public.text
    content = (await league.play("/company ledger Kell")).private.files[0].content
    *_, last = csv.reader(content.decode("utf-8-sig").splitlines())
    assert last == ["1", "game master", "'=1+1, *sir*", "-50", str(START - 50)]


async def test_only_the_game_masters_house_rules_change_the_prices(league, tmp_path):
    file = tmp_path / "house.toml"
    file.write_text("[campaign]\ncrew = 7\npurchase = 0.5\n")
    await league.play(f"/game house-rules file:{file}", "/company hire")
    assert await league.sp() == START - 100
    await league.play("as gil", f"/campaign prices file:{file}", "as ada")
    await league.play("/company hire", "/company buy Locust LCT-1V")
    assert await league.sp() == START - 100 - 7 - 216
    file.write_text("[campaign]\ncrew = -7\n")
    await league.play("as gil")
    assert "campaign.crew" in await league.refusal(f"/campaign prices file:{file}")


async def exported(league):
    return json.loads((await league.play("/campaign export")).private.files[0].content)


async def test_a_campaign_moves_to_another_channel_without_its_battles(league, tmp_path):
    await league.play("as gil", "/campaign grant company:Kell sp:500000 why:A legacy")
    await league.begin()
    saved, file = await exported(league), tmp_path / "campaign.json"
    file.write_text(json.dumps(saved))
    assert "Only a game master" in await league.refusal(f"/campaign import file:{file}")
    await league.play("as gil")
    assert "being fought" in await league.refusal(f"/campaign import file:{file}")
    await league.play("in elsewhere")
    assert "not a Fire Mission game" in await league.refusal(f"/game import file:{file}")
    await league.play(f"/campaign import file:{file}")
    assert await exported(league) == saved
    assert (await league.company())["fielded"] == []


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("battletech.company", {"sp": 9000}),
        ("battletech.company", {"entries": 10**9}),
        ("battletech.company", {"player": "ada"}),
        ("battletech.company", {"warriors": [{"name": "Ace", "unit": "000009"}]}),
        ("battletech.company", {"offer": {"type": "Raid", "months": 3, "scale": 1, "steps": {}}}),
        ("battletech.holding", {"company": "000007"}),
        ("battletech.unit", {"armor": {"CT": 900}}),
    ],
)
async def test_a_damaged_file_is_refused(league, tmp_path, kind, change):
    saved, file = await exported(league), tmp_path / "campaign.json"
    next(each for each in saved["records"] if each["kind"] == kind)["body"] |= change
    file.write_text(json.dumps(saved))
    await league.play("as gil")
    assert "damaged" in await league.refusal(f"/campaign import file:{file}")


async def test_erasing_the_channel_erases_its_companies(league, path):
    assert b"Kell" in raw_bytes(path)
    await league.play("as gil", "/game erase", "press Confirm")
    assert b"Kell" not in raw_bytes(path)


async def test_a_campaign_is_purged_with_its_channel(league, path, store):
    await store.apply(departing(["table"]))
    ago = "datetime('now', '-31 days')"
    aging = [f"UPDATE departures SET at = {ago}", f"UPDATE games SET played_at = {ago}"]
    await store.apply((statement, {}) for statement in aging)
    await store.purge()
    assert query(path, "SELECT * FROM records") == []


async def test_a_player_who_is_forgotten_leaves_a_company_that_can_be_handed_on(league, path):
    league.session.caller = Caller("table", "123456789012345678", manages=True)
    await league.play("/campaign master", "/company create Ghosts")
    await league.play("/privacy erase", "press Confirm")
    assert b"123456789012345678" not in raw_bytes(path)
    assert list((await league.campaign()).records.table(GAME_MASTERS)) == ["gil"]
    await league.play("as gil", "/campaign correct company:Ghosts what:owner value:cy why:Left")
    assert (await league.play("as cy", "/company show")).data["name"] == "Ghosts"


async def test_suggestions_come_from_the_players_company(league):
    caller = Caller("table/one", "bob", parent="table")
    offered = await league.session.runner.suggest(caller, "company sell", "unit", "", {})
    assert offered == ["Griffin GRF-1N", "Locust LCT-1V"]


async def test_a_company_is_founded_and_fielded_by_tapping(league):
    await league.play("as cy", "/company show", "choose Kind: Light and medium 'Mechs")
    await league.play("choose Pick from the catalog: Locust LCT-1V", "fill Found it: name:Gray")
    await league.play("press Contract", "press Roll an offer at scale 1")
    await league.play("choose Bargain: Better pay, by reputation", "press Sign")
    await league.play("in table/one", "/game new forces:Bring your own", "/play")
    await league.play("press Your force", "press From your company", "press Field them")
    assert (await league.company("Gray"))["fielded"] == ["Locust LCT-1V"]


async def test_the_bill_is_paid_as_it_is_ticked(league):
    await league.begin()
    await league.agreed("/unit damage unit:Atlas amount:10 location:LA")
    await league.agreed("/unit damage unit:Hunchback amount:1 location:HD")
    await league.agreed("/game end")
    shown = await league.play("/company show", "press Bill")
    assert shown.data["ticked"] == list(shown.data["bill"]) != []
    await league.play("choose Work to pay for: Heal Ace, Repair Atlas AS7-D", "press Pay 50 SP")
    assert (await league.data("/company bill"))["bill"] == {"Repair Hunchback HBK-4G": 10}


@pytest.mark.parametrize("seed", range(3))
async def test_nothing_that_a_companys_panel_offers_is_refused(league, seed):
    await league.begin()
    await league.agreed("/unit damage unit:Hunchback amount:17 location:LA")
    await league.agreed("/unit damage unit:Locust amount:20 location:HD")
    await league.concede()
    chance, runner, ada = random.Random(seed), league.session.runner, league.session.caller
    panel = (await league.play("/company show")).private
    for _ in range(60):
        check_limits(panel)
        control = chance.choice([*panel.menus, *(b for b in panel.buttons if not b.form)])
        chosen = []
        if isinstance(control, Menu):
            count = chance.randint(control.least, control.most)
            chosen = chance.sample(range(len(control.choices)), count)
        response = await runner.tap(ada, uuid.uuid4().hex, control.id, chosen)
        assert response.ok, f"{control.label} on\n{panel.text}\nwas refused: {said(response)}"
        if any(each.panel for each in response.buttons):
            panel = response.private
