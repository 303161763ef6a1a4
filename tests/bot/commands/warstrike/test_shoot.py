from importlib.resources import files

import pytest

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.terminal.session import Session
from tests.support.table import Table, said, seeded_draw

LINE = "/squad add name:Line weapons:8 Laser rifle, 2 Plasma rifle team:Red"
LANCERS = "/squad add name:Lancers profile:Knight models:4 team:Blue"
PAPER = "/shoot squad:2 Guard target:10 Guard"


@pytest.mark.parametrize(
    ("options", "working"),
    [
        (
            "range:18 weapon:Slug rifle rapid-fire:true",
            "Ev 3, long range +1, Rapid Fire +1: hit on 6+",
        ),
        ("range:18", "Ev 3, long range +1, Laser −1: hit on 4+"),
        ("range:18 weapon:Plasma rifle to-hit:1", "AP 6, long range −1, Plasma −1: save on 6+"),
        (
            "range:12 height:5 weapon:Slug rifle",
            'Slug measures 13" diagonally, long range past 12"',
        ),
        ("range:8 weapon:Frag grenade", 'Ev 3, Grenade at 8" +2: hit on 6+'),
        ("range:5 weapon:Frag grenade action:advance", "may not move in this action"),
        ("range:8 weapon:Plasma rifle overload:true to-hit:1", "FP 4, Overload +1: kill on 5"),
        ("range:8 weapon:Plasma rifle overload:true action:advance", "single shot cannot be overl"),
        ("range:8 weapon:Machine gun action:advance stabilized:true", "Ev 3, Stabilized +1"),
        ("range:8 weapon:Machine gun template:2", "12 shots (RoF 4, Sustained Fire → 6)"),
        ("range:3 weapon:Pistol action:close-combat", "RoF 2, Pistol in close combat → 1"),
        ("range:3 weapon:Machine pistol action:close-combat", "6 shots (RoF 3, Assault → 3)"),
        ("range:3 weapon:heavy laser 30 rof3 ap5 fp6 to-hit:1", "remove 6 models, leaving 4"),
    ],
)
async def test_each_rule_shows_by_name(table, options, working):
    assert working in await table.text(f"{PAPER} {options}")


async def test_the_outcome_comes_first_and_rulings_are_marked(table):
    dice = "rolled:hit=4,4,1,1 save=4,3 kill=2"
    first, *_, last = (await table.text(f"{PAPER} range:18 {dice}")).splitlines()
    assert first == "2 Guard attacks 10 Guard: 1 killed, 9 left"
    assert last == "Our rulings, explained by /rule: W2, W20, W21, W23."
    assert "Ar against AP" in await table.text("/rule topic:W20")


async def test_split_fire_waits_and_keeps_its_action(table):
    held = await table.play(
        LINE, LANCERS, "/shoot squad:Line target:Lancers range:9 models:3 action:advance more:true"
    )
    assert (held.rolls, held.data["held"]) == ([], 1)
    assert "/squad cancel" in await table.refusal("/squad act squad:Line action:advance")
    assert "/squad cancel" in await table.refusal("/assault squad:Line target:Lancers")
    fired = await table.data("/shoot squad:Line target:Lancers range:11")
    assert [group["shots"] for group in fired["groups"]] == [3, 5, 2]


async def test_held_volleys_have_buttons_and_paper_ones_belong_to_their_player(table):
    await table.play(f"{PAPER} range:9 models:1 more:true", "as bob")
    assert len((await table.data(f"{PAPER} range:9"))["groups"]) == 1
    await table.play("as ada")
    assert (await table.data("press Fire"))["groups"][0]["shots"] == 2
    assert "holds no volley" in await table.refusal("press Cancel")


async def test_a_paper_assault_remembers_its_losses(table):
    fight = "/assault squad:2 Guard target:2 Guard"
    await table.play(f"{fight} step:fight rolled:hit=6,1 save=1 kill=1 leadership=1,1")
    assert "In base contact: 1 strike" in await table.text(f"{fight} rolled:hit=1")
    assert "Defending 2 Guard wins" in await table.text("press Attacking 2 Guard: withdraw")


async def test_an_old_assault_button_cannot_act_out_of_turn(table):
    declared = await table.play(LINE, LANCERS, "/assault squad:Lancers target:Line")
    await table.play("/assault squad:Lancers target:Line rolled:hit=1,1,1,1")
    old = await table.session.runner.tap(table.session.caller, "old", declared.buttons[1].id)
    assert "Round 1 for Line is next" in said(old)
    await table.play("press Line: withdraw")
    assert "not in close combat" in await table.refusal("press Line: fight")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/shoot squad:Line target:Line range:5", "itself"),
        ("/shoot squad:Line target:Reserve range:5", "Friendly"),
        ("/assault squad:Line target:Reserve", "Friendly"),
        ("/shoot squad:Line target:Lancers range:5", "no models left"),
        ("/shoot squad:Lancers target:Line range:5", "no models left"),
        ("/shoot squad:200 Guard target:Line range:5 weapon:Machine gun template:2", "1,200 shots"),
        ("/shoot squad:Line target:5 Guard range:-1", "from 0 to 240"),
    ],
)
async def test_refusals(table, line, reason):
    await table.play(LINE, LANCERS, "/squad add name:Reserve team:red")
    await table.play("/squad edit squad:Lancers models:0")
    assert reason in await table.refusal(line)


async def test_names_stay_text_in_every_reply(table):
    name = "*a*_b_"
    for line in (
        f"/weapon add name:{name} profile:Pistol Slug 12 RoF2 AP9 FP6",
        f"/squad add name:{name} weapons:{name} team:{name}",
        f"/squad edit squad:{name} models:9 markers:1",
        f"/odds shoot squad:{name} target:5 Guard range:3 chart:none",
        f"/shoot squad:{name} target:5 Guard range:3 rolled:leadership=1,1",
        f"/shoot squad:1 Guard target:{name} range:3 weapon:{name} to-hit:1",
        f"/assault squad:{name} target:50 Guard",
        f"press {name}: fight",
        "/squad list",
        "/weapon list",
        "/turn end",
        "/turn show",
    ):
        response = await table.play(line)
        assert name in said(response)
        assert name not in response.messages[0].text


@pytest.mark.parametrize(
    "draw", [lambda _: 1, lambda _: 3, lambda _: 6, *map(seeded_draw, range(3))]
)
async def test_the_demo_is_never_refused(store, draw):
    table = Table(Session(CommandRunner(store, all_commands(), draw), Caller("demo", "ada")))
    script = files("data").joinpath("warstrike/demo.txt").read_text(encoding="utf-8")
    lines = [f"{line} chart:none" if "/odds" in line else line for line in script.splitlines()]
    assert (await table.play(*lines)).data["groups"][0]["weapon"] == "Frag grenade"


async def test_a_game_turn_is_one_turn_for_each_team(table):
    await table.play(LINE, LANCERS, "/shoot squad:Line target:Lancers range:9 models:1 more:true")
    assert "Line holds 1 volley" in await table.text("/turn show")
    await table.play("/squad edit squad:Lancers markers:1")
    passed = await table.play("/turn end")
    assert passed.data["turn"] == 1
    assert "Lancers was not shot at: suppression markers 1 → 0" in said(passed)
    assert "team Blue's turn.\nYet to act: Lancers" in await table.text("/turn show")
    assert (await table.data("/turn end"))["turn"] == 2
