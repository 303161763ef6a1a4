"""Units go to a battle and come home, and no way of ending it gains anything."""

import asyncio
from dataclasses import replace

import pytest

from bot.base.caller import Caller
from bot.store.database import Store
from tests.support.companies import THREAD
from tests.support.table import totals

DENT = "/unit damage unit:Atlas amount:10 location:LA"
WRECK = "/unit damage unit:Locust amount:20 location:HD"
START = 2850
AGAINST_THE_COMPUTER = (
    "/game join red",
    "/game computer team:blue",
    "/company field",
    "/map size columns:16 rows:17",
    "/map edge south",
    "/unit add Locust LCT-1V team:blue",
)
VOUCHED_FOR = ("/game start", "as gil", "press Approve", "as ada")


async def bill(league):
    return (await league.data("/company bill"))["bill"]


@pytest.mark.parametrize("place", ["table", THREAD])
async def test_damage_and_pay_come_home_and_the_damage_goes_to_the_next_battle(league, place):
    await league.begin(place)
    await league.agreed(DENT)
    await league.pass_turns()
    await league.concede()
    assert (await league.sp(), await league.sp("Wolf")) == (START + 500, START)
    assert await bill(league) == {"Repair Atlas AS7-D": 20}
    await league.set_up("table/two")
    assert (await league.data("/unit show Atlas"))["armor"]["LA"] == 34 - 10


async def test_the_closing_check_of_the_rules(league):
    await league.play("as gil", "/campaign correct company:Kell what:pay value:6 why:Agreed")
    await league.begin()
    await league.agreed("/unit damage unit:Hunchback amount:17 location:LA")
    await league.agreed("/unit damage unit:Hunchback amount:1 location:HD")
    await league.agreed("/attack attacker:Hunchback target:Griffin weapons:AC/20 range:2")
    await league.pass_turns()
    await league.concede()
    await league.play("/company repair Hunchback", "/company rearm Hunchback", "/company heal Ace")
    await league.next_month()
    entries = (await league.data("/company ledger"))["entries"]
    assert [each["sp"] for each in entries[-7:]] == [500, -100, 60, -10, -30, -500, 450]
    assert await league.sp() == START + 370


async def test_a_recovered_wreck_changes_hands_and_its_warrior_stays_dead(league):
    await league.begin()
    await league.agreed(WRECK)
    await league.concede()
    kell, wolf = await league.company(), await league.company("Wolf")
    assert (kell["salvage"], wolf["units"]) == (["Locust LCT-1V"], ["Griffin GRF-1N"])
    assert [each["name"] for each in wolf["warriors"]] == ["Ace"]
    assert "still salvage" in await league.refusal("/company sell Locust")
    await league.play("/company salvage unit:Locust keep:true")
    assert await league.sp() == START + 500 - 216
    assert await bill(league) == {"Repair Locust LCT-1V": 40}
    await league.play("as bob")
    assert "is dead" in await league.refusal("/company hire Bishop")


async def test_a_wreck_that_is_not_recovered_goes_home(league, draw):
    await league.begin()
    await league.agreed(WRECK)
    await league.play("as bob", "/game concede")
    draw.extend([1, 2])
    assert totals(await league.play("press Confirm"), "salvage") == [3]
    assert (await league.company())["salvage"] == []
    await league.play("/company repair Locust", "in table/two", "/game join blue")
    assert "under repair" in await league.refusal("/company field Locust")
    await league.next_month()
    await league.play("as bob")
    assert "has no warrior" in await league.refusal("/company field Locust")


async def test_an_ejected_warrior_brings_their_wounds_home(league, draw):
    await league.begin()
    draw.extend([1, 1])
    await league.play("/unit eject Hunchback")
    await league.agreed("/game end")
    assert (await league.company())["warriors"][0]["wounds"] == 1
    assert await bill(league) == {"Heal Ace": 30}


async def test_a_unit_is_in_one_battle_at_most_and_keeps_to_the_tracks_bv(league):
    await league.play("/company buy Locust LCT-1V", "/company hire")
    await league.set_up(red="Atlas, Hunchback")
    assert "may field 62 more" in await league.refusal("/company field Locust")
    await league.play("in table/two", "/game join red")
    assert "is fielded" in await league.refusal("/company field Atlas")
    assert "is fielded" in await league.refusal("/company sell Atlas")
    assert (await league.data("/company field"))["units"] == ["Locust LCT-1V"]


@pytest.mark.parametrize("ending", ["agreed", "conceded"])
async def test_a_battle_that_ends_at_once_pays_nothing_and_leaves_the_track_due(league, ending):
    await league.begin()
    await (league.agreed("/game end") if ending == "agreed" else league.concede())
    assert (await league.sp(), await league.sp("Wolf")) == (START, START)
    assert "track is due" in await league.text("/company show")


async def test_a_battle_against_nobody_is_no_track(league):
    await league.play("/game join red", "/game set option:sequence value:free", "/company field")
    await league.play("as bob", "/game join blue")
    await league.start()
    await league.pass_turns()
    await league.concede()
    assert await league.sp() == START


async def test_only_the_months_first_battle_pays(league):
    for place in (THREAD, "table/two"):
        await league.begin(place)
        await league.pass_turns()
        await league.concede()
    assert await league.sp() == START + 500


async def test_undo_and_a_second_ending_settle_nothing_again(league):
    await league.begin()
    await league.agreed(DENT)
    await league.pass_turns()
    await league.concede()
    settled = (await league.campaign()).records.rows()
    for line in ("as bob", "press Confirm", "/undo", "as ada", "press Approve"):
        await league.session.enter(line)
    await league.start()
    await league.pass_turns()
    await league.concede()
    assert (await league.campaign()).records.rows() == settled


@pytest.mark.parametrize("place", ["table", THREAD])
@pytest.mark.parametrize("line", ["/game reset", "/game new map:Rolling Hills"])
async def test_clearing_a_battle_sends_its_damage_home_unpaid(league, place, line):
    await league.begin(place)
    await league.agreed(DENT)
    await league.pass_turns()
    league.session.caller = replace(league.session.caller, manages=True)
    assert "damaged and unpaid" in await league.text(line)
    await league.play("press Confirm")
    assert (await league.sp(), await bill(league)) == (START, {"Repair Atlas AS7-D": 20})
    assert "track is fought" in await league.text("/company show")
    await league.play("/undo")
    assert (await league.company())["fielded"] == []


async def test_erasing_a_thread_sends_its_damage_home(league):
    await league.begin()
    await league.agreed(DENT)
    league.session.caller = Caller(THREAD, "ada", parent="table", manages=True)
    await league.play("/game erase", "press Confirm")
    assert await bill(league) == {"Repair Atlas AS7-D": 20}


async def test_a_game_master_calls_off_a_battle_that_holds_up_the_month(league):
    await league.begin()
    await league.agreed(DENT)
    assert "must end" in await league.refusal("/company recall")
    await league.play("in table", "as gil")
    assert "still being fought" in await league.refusal("/campaign month")
    await league.play("/campaign recall Wolf", "press Confirm", "as ada")
    assert await bill(league) == {"Repair Atlas AS7-D": 20}
    await league.next_month()


@pytest.mark.parametrize("line", ["/undo", "/unit remove Atlas", "/company recall"])
async def test_a_unit_that_leaves_a_set_up_is_free_again(league, line):
    await league.play("/game join red", "/company field Atlas", line)
    assert (await league.company())["fielded"] == []
    await league.play("/company field Atlas")
    assert (await league.data("/unit list"))["units"] == ["Atlas AS7-D"]


@pytest.mark.parametrize(
    "line",
    [
        "/unit repair Atlas",
        "/unit remove Atlas",
        "/unit edit unit:Atlas field:gunnery value:0",
        "/unit edit unit:Atlas field:destroyed value:true",
    ],
)
async def test_a_companys_sheet_is_not_changed_by_hand(league, line):
    await league.begin()
    await league.agreed(DENT)
    assert "is a company's" in await league.refusal(line)


async def test_a_doctored_import_gains_nothing(league, tmp_path):
    await league.set_up()
    saved = (await league.play("/game export")).private.files[0].content
    file = tmp_path / "game.json"
    league.session.caller = Caller(THREAD, "ada", parent="table", manages=True)
    file.write_bytes(saved.replace(b'"gunnery":4', b'"gunnery":0'))
    await league.play(f"/game import file:{file}", "press Confirm")
    assert (await league.company())["fielded"] == []
    await league.start()
    await league.pass_turns()
    await league.concede()
    assert await league.sp() == START


async def test_a_sheet_that_has_changed_in_the_set_up_cannot_start(league):
    await league.set_up()
    await league.play(DENT, "as bob", "/game start", "as ada")
    assert "not as Kell has it" in await league.refusal("/game start")


async def test_an_enemy_of_no_company_needs_the_game_masters_word(league):
    await league.play("/game join red", "/game set option:sequence value:free", "/company field")
    await league.play("as cy", "/game join blue", "/unit add Locust LCT-1V", "/game start")
    assert (await league.play("as ada", "/game start")).data["pending"]
    await league.play("as cy")
    await league.refusal("press Approve")
    await league.play("as gil", "press Approve", "as ada", WRECK, "as cy", "press Approve")
    await league.concede("cy")
    assert (await league.company())["salvage"] == ["Locust LCT-1V"]


async def test_the_game_master_reads_the_set_up_and_approves_no_other(league):
    await league.play(*AGAINST_THE_COMPUTER, "/unit add Atlas AS7-D name:Ghost hidden:true")
    request = (await league.play("/game start")).public.text
    assert "Locust LCT-1V" in request
    assert "red has 1 hidden unit" in request
    assert "Ghost" not in request
    await league.play("/unit add Atlas AS7-D name:Wraith hidden:true", "as gil")
    assert "moved on" in await league.refusal("press Approve")


async def test_the_game_master_is_told_of_a_copy_that_its_company_has_recalled(league):
    await league.play(*AGAINST_THE_COMPUTER, "in table/two", "/company recall", "in table")
    request = await league.play("/company field Hunchback", "/game start")
    assert "no company for blue and red" in request.public.headline


async def test_a_wreck_from_before_the_start_is_not_salvaged_again(league):
    await league.play(*AGAINST_THE_COMPUTER, WRECK)
    assert "out of the battle already" in await league.refusal("/game start")


async def test_a_friend_needs_the_game_masters_word_to_replace_the_computer(league):
    await league.play(*AGAINST_THE_COMPUTER, *VOUCHED_FOR, "as cy", "/game join blue")
    await league.play("as ada", "press Approve")
    assert (await league.data("/game show"))["teams"]["blue"] == ["computer:blue"]
    await league.play("as gil", "press Approve")
    assert (await league.data("/game show"))["teams"]["blue"] == ["cy"]


@pytest.mark.parametrize("line", ["/undo", "/game end"])
async def test_the_computer_indulges_no_company(league, line):
    await league.play(*AGAINST_THE_COMPUTER, *VOUCHED_FOR, "/unit move Atlas to:0817")
    await league.session.computer_turn()
    assert (await league.play(line)).data["waiting"] == ["blue"]
    assert "declines" in (await league.session.computer_turn())[-1].public.text
    assert (await league.data("/game show"))["started"]


async def test_two_battles_that_end_together_are_both_settled(league):
    await league.begin(red="Atlas", blue="Griffin")
    await league.agreed(DENT)
    await league.pass_turns()
    await league.begin("table/two", red="Hunchback", blue="Locust")
    await league.agreed("/unit damage unit:Hunchback amount:2 location:LA")
    runner, taps = league.session.runner, []
    for place in (THREAD, "table/two"):
        await league.play(f"in {place}", "as bob", "/game concede")
        bob = league.session.caller
        confirm = await runner.newest(bob, "Confirm")
        taps += [runner.tap(bob, f"{place} {n}", confirm.id) for n in range(2)]
    assert [each.ok for each in await asyncio.gather(*taps)].count(True) == 2
    await league.play("as ada")
    assert (await league.sp(), len(await bill(league))) == (START + 500, 2)


async def test_a_purchase_in_two_threads_at_once_spends_the_same_points_once(league):
    runner, order = league.session.runner, {"design": "Atlas AS7-D"}
    callers = [Caller(f"table/{n}", "ada", parent="table") for n in range(3)]
    done = await asyncio.gather(*(runner.run(c, c.channel, "company buy", order) for c in callers))
    assert [each.ok for each in done].count(True) == 1
    assert await league.sp() == START - 1897


async def test_the_commands_of_a_battle_never_read_the_campaign(league, monkeypatch):
    await league.begin()
    monkeypatch.delattr(Store, "campaign")
    await league.agreed(DENT)
    await league.pass_turns()
    await league.play("/play", "/unit show Atlas")


async def test_a_scenario_that_decides_itself_settles_too(league):
    await league.play(f"in {THREAD}", "/game new forces:Bring your own sequence:free")
    await league.play("/company field Atlas", "as bob", "/game join blue", "/company field Locust")
    await league.start()
    await league.agreed(WRECK)
    await league.pass_turns(1)
    kell = await league.company()
    assert (kell["sp"], kell["salvage"], kell["fielded"]) == (START + 750, ["Locust LCT-1V"], [])


async def test_companies_that_share_a_team_are_each_paid_and_take_turns_at_the_wrecks(league):
    await league.play("as cy", "/company create name:Gray units:Locust LCT-1V")
    await league.play("/company contract", "/company sign")
    await league.set_up()
    await league.play("as cy", "/game join red", "as ada")
    await league.play("press Approve")
    await league.play("as cy", "/company field")
    await league.start()
    await league.agreed("/unit damage unit:Griffin amount:20 location:HD")
    await league.agreed("/unit damage unit:Locust LCT-1V amount:20 location:HD")
    await league.concede()
    kell, gray = await league.company(), await league.company("Gray")
    assert (kell["salvage"], gray["salvage"]) == (["Griffin GRF-1N"], ["Locust LCT-1V 2"])
    assert kell["sp"] == gray["sp"] == START + 500


async def test_a_copy_of_a_battle_in_another_thread_settles_nothing(league, tmp_path):
    await league.begin()
    await league.pass_turns()
    file = tmp_path / "game.json"
    file.write_bytes((await league.play("/game export")).private.files[0].content)
    await league.play("in table/two", f"/game import file:{file}")
    await league.concede()
    kell = await league.company()
    assert (kell["sp"], len(kell["fielded"])) == (START, 2)
