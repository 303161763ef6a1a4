"""Kills the bot in the middle of play, again and again, and then audits its database."""

import asyncio
import random
import signal
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.store.backups import examine
from tests.support.loopback.discord import PATIENCE_SECONDS, Discord, open_discord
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
                    await asyncio.wait_for(enough.acquire(), PATIENCE_SECONDS)
                await asyncio.sleep(chance.uniform(0, 0.02))  # to fall anywhere in a command
                await bot.stop(signal.SIGKILL)
                for player in players:
                    player.cancel()
                await asyncio.gather(*players, return_exceptions=True)
    examine(database)
    return _audit(discord, database)


async def _play(discord: Discord, answered: asyncio.Semaphore) -> None:
    while True:
        channel = discord.new_id()
        for act in [ATLAS, *[SCRATCH] * (CENTER_ARMOR - 1)]:
            await discord.ask(channel, act)
            answered.release()


def _audit(discord: Discord, database: Path) -> Audit:
    with closing(sqlite3.connect(database)) as connection:
        saved = {int(row[0]) for row in connection.execute("SELECT interaction FROM journal")}
        # Five ways to count a game's commands, which must agree.
        games = connection.execute(
            """SELECT version,
            (SELECT count(*) FROM journal WHERE channel = games.channel),
            (SELECT count(DISTINCT version) FROM journal_records WHERE channel = games.channel),
            (SELECT count(*) FROM buttons WHERE channel = games.channel AND label = 'undo'),
            (SELECT 1 + ? - json_extract(body, '$.armor.CT') FROM records
                WHERE channel = games.channel AND document IS NOT NULL)
            FROM games""",
            (CENTER_ARMOR,),
        )
        half_done = sum(len(set(counts)) > 1 for counts in games)
    confirmed = {exchange.id for exchange in discord.exchanges.values() if exchange.public}
    cut_off = len(discord.exchanges) - len(confirmed)
    return Audit(len(confirmed), cut_off, len(confirmed - saved), half_done)
