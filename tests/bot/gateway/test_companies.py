"""Two companies serve a contract of three battles on Discord, each in a thread of its own."""

import sqlite3
from contextlib import closing

import discord
import pytest

from tests.support.discord import words
from tests.support.loaded_dice import LoadedDice
from tests.support.thumb import Thumb

A_RAID = [4, 5] * 5  # 90% pay, 70% support, 50% transport and 10% salvage
# It stops the settlement after the battle's own rows are written, as a dying process would.
TRIP = """CREATE TRIGGER trip BEFORE INSERT ON records WHEN new.kind = 'battletech.ledger'
    BEGIN SELECT raise(ABORT, 'the power failed'); END"""


@pytest.fixture
def draw():
    return LoadedDice()


class Place:
    """A thread, as a `Thumb` needs it."""

    def __init__(self, channel):
        self.channel = channel

    async def slash(self, member, command, **options):
        return await member.slash(self.channel, command, **options)

    async def answer(self, member, label, *, private):
        thumb = Thumb(self, member)
        return await thumb.press(label, thumb.newest(private=private))


async def fight(server, number):
    ada, bob = server.ada, server.bob
    channel = server.env.bot.get_channel(server.channel.id)
    await channel.create_thread(name=f"track {number}", type=discord.ChannelType.public_thread)
    place = Place(server.channel.threads[-1])
    await place.slash(ada, "game set", option="sequence", value="free")
    for member, team in ((ada, "red"), (bob, "blue")):
        await place.slash(member, "game join", team=team)
        await place.slash(member, "company field")
    for member in (ada, bob):
        await place.slash(member, "game start")
    await place.slash(bob, "unit damage", unit="Hunchback", amount=4, location="LA")
    await place.answer(ada, "Approve", private=False)
    for member in (ada, bob) * 2:
        await place.slash(member, "turn end")
    return place


async def panel(server, member):
    await server.slash("company show", by=member)
    return Thumb(server, member)


async def test_a_contract_of_three_battles_with_a_restart_in_a_settlement(
    server, draw, path, caplog, undrawn
):
    ada, bob, gil = server.ada, server.bob, server.manager("gil")
    for member, name, units in ((ada, "Kell", "Hunchback HBK-4G"), (bob, "Wolf", "Griffin GRF-1N")):
        await server.slash("company create", by=member, name=name, units=units)
        draw.extend(A_RAID)
        await server.slash("company contract", by=member)
        await server.slash("company sign", by=member)

    for number, loser in enumerate((bob, bob, ada)):
        place = await fight(server, number)
        await place.slash(loser, "game concede")
        question = Thumb(place, loser).panel
        if number == 1:
            with closing(sqlite3.connect(path)) as database:
                database.execute(TRIP)
                failed = await loser.click(question, label="Confirm")
                database.execute("DROP TRIGGER trip")
            assert "nothing was changed" in words(failed.response)
            caplog.clear()
            await server.restart()
            assert "has started" in words((await place.slash(ada, "game show")).response)
            assert "fielded" in (await panel(server, ada)).text
        await loser.click(question, label="Confirm")
        if number == 1:
            await server.restart()
            await place.slash(loser, "game concede")
        thumb = await panel(server, ada)
        await thumb.press("Bill")
        await thumb.press("Pay 7 SP")
        await server.slash("campaign month", by=gil)
        await Thumb(server, gil).press("Confirm")

    between_battles = 3000 - 150 + 3 * (450 - 500)
    kell, wolf = [(await panel(server, member)).text for member in (ada, bob)]
    assert f"Kell · {between_battles + 2 * 500 - 3 * 7:,} SP" in kell
    assert f"Wolf · {between_battles + 500:,} SP" in wolf
    assert ("reputation 2" in kell, "reputation 1" in wolf) == (True, True)
    standings = words((await server.slash("campaign standings")).response)
    assert "1. Kell" in standings
