"""An approval goes to the request that was read, and to no other."""

import pytest

from tests.support.lines import ATLAS, RAVEN, armor_lost, sheet
from tests.support.teams import START, TEAMS

STARTED = (*TEAMS, ATLAS, "as bob", RAVEN, *START, "as bob")
HARMLESS, HARMFUL = "/unit edit Raven heat:3", "/unit damage Atlas amount:5 location:CT"


@pytest.mark.parametrize("verb", ["approve", "decline"])
async def test_with_several_waiting_a_bare_answer_lists_them(table, verb):
    await table.play(*STARTED, HARMLESS, HARMFUL, "as ada")
    assert await table.data(f"/game {verb}") == {"requests": [1, 2]}
    assert await table.data(f"/game {verb}") == {"requests": [1, 2]}


@pytest.mark.parametrize("answer", ["/game approve request:1", "press Approve 1"])
async def test_an_answer_names_its_request(table, answer):
    await table.play(*STARTED, HARMLESS, HARMFUL, "as ada", "/game approve", answer)
    assert ((await sheet(table, "Raven"))["heat"], await armor_lost(table)) == (3, {})


async def test_a_request_cannot_be_swapped_for_another(table):
    await table.play(*STARTED, HARMLESS, "press Decline", HARMFUL, "as ada")
    assert await table.data("/game approve") == {"requests": [2]}
    assert "lapsed" in await table.refusal("/game approve request:1")
    await table.play("/game decline request:2", "as bob", HARMLESS, "as ada")
    assert await table.data("/game approve") == {"approved": True}
    assert await armor_lost(table) == {}


async def test_a_private_confirmation_takes_no_number(table):
    await table.play(*STARTED, "/privacy erase", HARMLESS, HARMFUL, "as ada")
    assert await table.data("/game approve") == {"requests": [1, 2]}


async def test_a_forgotten_confirmation_is_not_given_by_mistake(table):
    await table.play(*STARTED, HARMLESS, "as ada", "/privacy erase")
    assert await table.data("/game approve") == {"requests": [1]}


async def test_nor_for_one_that_has_lapsed(table):
    await table.play(*STARTED, HARMLESS, "/turn ready", "as ada", "/turn ready", "as bob", HARMFUL)
    await table.play("as ada")
    assert await table.data("/game approve") == {"requests": [2]}


async def test_an_answer_from_the_askers_side_clears_no_doubt(table):
    await table.play(*STARTED, HARMLESS, "press Decline", HARMFUL, "as cy", "/game join blue")
    await table.play("as bob", "/game decline request:3", "as ada")
    assert await table.data("/game approve") == {"requests": [2]}


async def test_all_of_an_open_request_is_shown_and_none_of_a_secret_one(table):
    padded = f"/squad add name:{'L' * 60} weapons:9 Laser rifle,{' ' * 165}1 Laser rifle stats:BS9"
    asked = await table.play(*STARTED, padded)
    listed = await table.text("/mines lay 0707 strength:5 secret:true", "as ada", "/game approve")
    assert ("stats:BS9" in asked.public.text, "stats:BS9" in listed) == (True, True)
    assert "0707" not in listed


async def test_a_request_lapses_with_the_seat_that_it_was_made_from(table):
    await table.play(*TEAMS, ATLAS, "as eve")
    assert (await table.data("/game join red"))["waiting"] == ["red"]
    await table.play("/game join green", "as ada")
    assert "lapsed" in await table.refusal("/game approve request:1")
    assert "Approve" not in [button.label for button in (await table.play("/play")).buttons]
