"""Kills the bot in the middle of play, again and again, and then audits its database."""

import asyncio
import random
import signal
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.commands import all_commands
from bot.core.command import Caller
from bot.core.referee import Referee
from bot.store.backups import examine
from bot.store.database import open_store
from tests.support.loopback.discord import Discord, open_discord
from tests.support.loopback.payloads import slash
from tests.support.loopback.process import running

ATLAS = slash("unit add", {"design": "Atlas AS7-D", "name": "Atlas"})
SCRATCH = slash("unit damage", {"unit": "Atlas", "amount": 1, "location": "CT"})
CENTER_ARMOR = 47
_CHANNELS = 20


class Audit(NamedTuple):
    confirmed: int
    cut_off: int  # sent, and never answered
    lost: int  # confirmed, and not in the journal
    half_done: int  # games whose sheet, version, buttons and journal disagree


async def kill_repeatedly(database: Path, kills: int, chance: random.Random) -> Audit:
    async with open_discord() as discord:
        for _ in range(kills):
            async with running(discord, database) as bot:
                enough = asyncio.Semaphore(0)
                players = [asyncio.create_task(_play(discord, enough)) for _ in range(_CHANNELS)]
                for _ in range(chance.randint(1, 10 * _CHANNELS)):
                    await asyncio.wait_for(enough.acquire(), 120)
                await asyncio.sleep(chance.uniform(0, 0.02))  # to fall anywhere in a command
                await bot.stop(signal.SIGKILL)
                for player in players:
                    player.cancel()
                await asyncio.gather(*players, return_exceptions=True)
    examine(database)
    return await _audit(discord, database)


async def _play(discord: Discord, answered: asyncio.Semaphore) -> None:
    while True:
        channel = discord.new_id()
        for act in [ATLAS, *[SCRATCH] * (CENTER_ARMOR - 1)]:
            await discord.ask(channel, act)
            answered.release()


async def _audit(discord: Discord, database: Path) -> Audit:
    with closing(sqlite3.connect(database)) as connection:
        saved = {int(row[0]) for row in connection.execute("SELECT interaction FROM journal")}
        games = connection.execute(
            """SELECT channel, version,
            (SELECT count(*) FROM journal WHERE channel = games.channel),
            (SELECT count(DISTINCT version) FROM journal_records WHERE channel = games.channel),
            (SELECT count(*) FROM buttons WHERE channel = games.channel AND label = 'undo')
            FROM games"""
        ).fetchall()
    half_done = 0
    async with open_store(database) as store:
        referee = Referee(store, all_commands())
        for channel, *counts in games:
            sheet = await referee.run(
                Caller(channel, "auditor"), "", "unit show", {"unit": "Atlas"}
            )
            on_the_sheet = 1 + CENTER_ARMOR - sheet.data["armor"]["CT"]
            half_done += set(counts) != {on_the_sheet}
    confirmed = {exchange.id for exchange in discord.exchanges.values() if exchange.public}
    cut_off = len(discord.exchanges) - len(confirmed)
    return Audit(len(confirmed), cut_off, len(confirmed - saved), half_done)
