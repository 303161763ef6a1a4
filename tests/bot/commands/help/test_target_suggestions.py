"""Autocomplete offers enemies as targets before one's own side."""

import pytest


async def suggested(table, command, start="", **typed):
    session = table.session
    return await session.runner.suggest(session.caller, command, "target", start, typed)


@pytest.mark.parametrize("command", ["attack", "melee", "tag", "artillery fire", "artillery guide"])
async def test_in_battletech(table, command):
    await table.play("/game join red", "/unit add Raven name:Raven")
    await table.play("as bob", "/game join blue", "/unit add Raven name:Old Raven", "as ada")
    assert await suggested(table, command, "rav") == ["Old Raven", "Raven"]
    await table.play("as bob")
    assert await suggested(table, command, "rav") == ["Raven", "Old Raven"]


async def test_at_a_friendly_table_the_attacker_says_which_side_is_which(table):
    await table.play(*(f"/unit add Wasp name:{n} team:{n[:3]}" for n in ("Red 1", "Red 2", "Foe")))
    names = await suggested(table, "attack", attacker="red 1")
    assert (names[0], names[-2:]) == ("Foe", ["Red 1", "Red 2"])


@pytest.mark.parametrize("command", ["shoot", "assault"])
async def test_in_warstrike(table, command):
    await table.play("/game new game:WarStrike forces:Skirmish")
    assert await suggested(table, command, "line") == ["Blue Line", "Red Line"]
    assert await suggested(table, command, "line", squad="Red Line") == ["Blue Line"]
