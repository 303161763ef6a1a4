import pytest


async def test_only_dice_that_the_bot_rolled_in_the_open_here_count(table):
    ada = await table.play("/roll 30d6")
    bob = await table.play("as bob", "/roll 2d6")
    await table.play(
        "/roll 2d6 rolled:die=6,6",
        "/roll 9d6 secret:true",
        "/group roll 9d6 secret:true",
        "press Roll",
        "/roll 3d20+40dF",
        "in elsewhere",
        "/roll 9d6",
        "in table",
    )
    total = ada.data["totals"][0] + bob.data["totals"][0]
    response = await table.play("/luck")
    assert (response.data["sides"], response.data["dice"]) == (6, 32)
    assert response.data["mean"] == pytest.approx(total / 32)
    assert "- ada: 30 dice" in response.public.text
    assert "In 1 roll of 2d6" in response.public.text
    assert response.public.files[0].content.startswith(b"\x89PNG")
    assert (await table.data("/luck player:Ada"))["dice"] == 30
    assert "bob's d20s are too few to judge" in await table.text("/luck player:me sides:20")


async def test_no_rolls_are_no_luck(table):
    assert "make some rolls first" in await table.refusal("/luck")
