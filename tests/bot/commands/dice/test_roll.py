import pytest
from hypothesis import HealthCheck, given, settings

from bot.base.caller import Caller
from bot.gateway.messages import compose
from tests.support.dice import any_text
from tests.support.discord import fits
from tests.support.table import said


@pytest.mark.parametrize(
    ("dice", "faces", "working"),
    [
        ("2d6+3", "4,5", "[4, 5]✎ + 3 = **12**"),
        ("3d6k2", "1,5,3", "[~~1~~, 5, 3]✎ = **8**"),
        ("2d6rr1!", "1,2,1,6,3", "[~~1~~→~~1~~→6!, 3, 2]✎ = **11**"),
        ("1d6!!", "6,6,1", "[6!+6!+1]✎ = **13**"),
        ("3d6t5f1", "5,1,3", "[**5**, 1✗, 3]✎ = **0**"),
        ("2d6++1", "1,2", "([1, 2]✎ + 1 each) = **5**"),
        ("(1d2)d6", "2,3,4", "([2]✎) dice [3, 4]✎ = **7**"),
        ("2dF*2[*x*]", "-1,-1", "[−1, −1]✎ × 2 \\*x\\* = **−4**"),
        ("2d6>=8", "3,5", "[3, 5]✎ = **8**, needing ≥ 8, success"),
        ("d6<d6", "3,2", "[3]✎ = **3**, needing \\< [2]✎ = **2**, failure"),
        ("51d6", "6," * 50 + "1", "[1s: 1, 6s: 50; 51 entered✎] = **301**"),
    ],
)
async def test_every_die_is_shown(table, dice, faces, working):
    response = await table.play(f"/roll dice:{dice} rolled:die={faces}")
    assert response.public.lines[0] == working


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ("10d6t4r1", "10d6, reroll 1s once, count 4+"),
        ("3d6e5", "3d6, explode 5s and 6s once"),
        ("3d10!>7", "3d10, explode 8 to 10 again and again"),
        ("4d6 d1+1", "(4d6, drop the lowest 1) + 1"),
        ("5d6+1 t4", "5d6, +1 to each die, count 4+"),
        ("3 d20", "3 rolls of 1d20"),
        ("d66", "d66, two d6 as tens and ones"),
        ("1d6/2", "1d6 ÷ 2, rounding each division down"),
    ],
)
async def test_the_reading_is_echoed(table, dice, words):
    assert (await table.text(f"/roll {dice}")).endswith(f"Read as {words}.")


async def test_the_outcome_comes_first(table):
    response = await table.play("/roll 2x2d6>=8 left flank rolled:die=1,2,6,6")
    assert response.public.headline == "left flank → 1 of 2 succeed"
    assert response.data == {
        "totals": [3, 12],
        "comment": "left flank",
        "success": False,
        "successes": [False, True],
    }


async def test_only_the_entered_dice_are_marked(table):
    response = await table.play("/roll 2d6 rolled:die=6")
    assert response.public.lines[0].startswith("[6✎, ")
    assert response.public.lines[0].count("✎") == 1


async def test_a_label_cannot_pass_for_markup_or_a_mention(table):
    response = await table.play("/roll 1d1 ! **<@1>** @everyone")
    assert response.public.headline == "\\*\\*\\<@1>\\*\\* @\u200beveryone → 1"


async def test_rolling_again_draws_new_dice_for_whoever_presses(table):
    await table.play("/macro save name:volley dice:2d6+20", "/roll volley rolled:die=1,1")
    again = await table.play("as bob", "press Roll again")
    (roll,) = again.rolls
    assert not roll.entered
    assert again.data == {"totals": [roll.total + 20], "comment": "volley"}


async def test_a_secret_roll_is_announced_and_its_owner_may_reveal_it_once(table):
    response = await table.play("/roll 1d1000 ambush secret:true rolled:die=777")
    assert response.public.text == "ada rolled in secret."
    assert "777" not in response.public.model_dump_json(exclude={"buttons": {0: {"id", "options"}}})
    assert "777" in response.private.text
    await table.play("as bob")
    assert "another player's secret" in await table.refusal("press Reveal")
    revealed = await table.play("as ada", "press Reveal")
    assert revealed.public.headline == "ambush → 777"
    assert "has been used" in await table.refusal("press Reveal")


async def test_what_a_button_runs_cannot_be_typed(table):
    runner, caller = table.session.runner, table.session.caller
    assert "no command" in said(await runner.run(caller, "1", "roll reveal", {"roll": "0"}))
    assert "no topic" in await table.refusal("/help topic:roll reveal")


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(text=any_text)
async def test_any_text_gets_a_reply_that_fits_discord(table, text):
    typed = {"dice": text}
    response = await table.session.runner.run(Caller("table", "ada"), repr(text), "roll", typed)
    assert "The bot failed" not in said(response)
    (message,) = response.messages
    assert fits(message)


@pytest.mark.parametrize("dice", ["10x1000d10000", "100x50d6r1", "1d6 " + "*_" * 490 + "!"])
async def test_the_largest_rolls_fit_discord(table, dice):
    response = await table.play(f"/roll {dice.replace(' ', ' ! ')}")
    assert "→" in compose(response.public).text
    assert fits(response.public)


async def test_a_label_cannot_pass_for_entered_dice(table):
    assert "marks entered dice" not in await table.text("/roll 1d6 # ✎; 1d6 # other")
    assert "marks entered dice" in await table.text("/roll 1d6 rolled:die=4")
