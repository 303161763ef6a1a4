"""Games that release 0.1.0 stored in mid-action, a channel for each, with every die a 1."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.base.caller import Caller
from rules.audience import BYSTANDER
from rules.dice.source import Dice
from rules.game import Game
from rules.warstrike.integrity import check_squads
from tests.support.table import totals
from tests.support.warstrike import ones

STORED = Path(__file__).parents[2] / "fixtures" / "warstrike-0.1.0.sql"


@pytest.fixture
def path(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(STORED.read_text(encoding="utf-8"))
    return path


@pytest.fixture
def draw():
    return ones


@pytest.mark.parametrize("channel", ["losses", "held", "fight", "twins", "removed", "requests"])
async def test_each_game_hangs_together(store, channel):
    records = await store.records(channel)
    assert records.rows()
    check_squads(Game(records, Dice(), BYSTANDER))


async def test_a_casualty_button_is_refused_and_the_choice_can_be_typed(table):
    await table.play("in losses")
    assert "/squad casualties" in await table.refusal("press Lose Plasma rifle instead")
    assert (await table.data("/squad casualties Line lose:Plasma"))["weapons"] == {"Laser rifle": 2}


async def test_held_volleys_keep_their_weapons_and_a_house_ruled_paper_target(table):
    fired = await table.play("in held", "press Fire")
    groups = [(group["weapon"], group["models"]) for group in fired.data["groups"]]
    assert groups == [("Plasma rifle", 1), ("Laser rifle", 2)]
    assert "Lancers: none killed, 2 left; and Drone: none killed, 3 left" in fired.public.headline


async def test_a_button_does_not_pass_to_volleys_that_are_held_later(table, store):
    cancel = await store.newest_control(Caller("held", "ada"), "Cancel", menu=False)
    await table.play("in held", "/squad cancel Line")
    await table.play("/shoot squad:Line target:Lancers range:9 more:true")
    pressed = await table.session.runner.tap(table.session.caller, "later", cancel.id)
    assert not pressed.ok
    assert "holds 1 volley" in await table.text("/turn show")


async def test_held_volleys_are_undone_one_by_one(table):
    assert "holds 1 volley" in await table.text("in held", "/undo", "/turn show")
    assert "holds" not in await table.text("/undo", "/turn show")


async def test_a_volley_at_a_squad_that_had_left_can_only_be_canceled(table):
    await table.play("in removed")
    assert "Lancers has left" in await table.refusal("press Fire")
    await table.play("press Cancel")


async def test_an_assault_goes_on(table):
    assert len(totals(await table.play("in fight", "press Fight"), "hit")) == 3


async def test_the_side_whose_round_it_was_withdraws(table):
    assert "Lancers wins" in await table.text("in fight", "press Withdraw")


async def test_a_button_does_not_pass_to_a_later_assault(table, store):
    withdraw = await store.newest_control(Caller("fight", "ada"), "Withdraw", menu=False)
    await table.play("in fight", "/undo", "/assault squad:Lancers target:Line step:fight")
    pressed = await table.session.runner.tap(table.session.caller, "later", withdraw.id)
    assert not pressed.ok
    assert (await table.text("/turn show")).count("In close combat") == 1


async def test_between_squads_described_alike_the_round_must_be_typed(table):
    await table.play("in twins")
    assert "/assault" in await table.refusal("press Fight")
    assert "for Defending 2 Guard" in await table.text("/assault squad:2 Guard target:2 Guard")


async def test_requests_that_hold_a_pressed_button_are_carried_out(table):
    fought = await table.play("in requests", "as bob", "press Approve")
    assert fought.public.headline.startswith("1 Knight attacks Lancers")
    fired = await table.play("/game approve")
    assert fired.public.headline.startswith("2 Guard attacks Lancers")


async def test_an_undo_brings_back_a_removed_squad_with_its_assault(table):
    await table.play("in removed", "/undo")
    assert (await table.data("/assault squad:Lancers target:Line step:withdraw"))["over"]
