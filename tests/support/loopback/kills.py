"""Kills the bot in the middle of play, again and again, and then audits its database."""

import asyncio
import random
import signal
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.store.backups import examine
from tests.support.loopback.battles import fight_the_computer
from tests.support.loopback.discord import PATIENCE_SECONDS, Discord, open_discord
from tests.support.loopback.payloads import Json, slash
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
    stalled: int  # games that still wait for the computer after one more start


async def kill_repeatedly(
    database: Path, kills: int, chance: random.Random, battles: int = 0
) -> Audit:
    """Beside the typed commands, so many `battles` are fought against the computer by taps."""
    async with open_discord() as discord:
        for _ in range(kills):
            async with running(discord, database) as bot:
                enough, fought = asyncio.Semaphore(0), asyncio.Semaphore(0)
                players = [asyncio.create_task(_fight(discord, fought)) for _ in range(battles)]
                for _ in range(2 * battles):  # by when the workers have started
                    await asyncio.wait_for(fought.acquire(), PATIENCE_SECONDS)
                players += [asyncio.create_task(_play(discord, enough)) for _ in range(_CHANNELS)]
                for _ in range(chance.randint(1, 10 * _CHANNELS)):
                    await asyncio.wait_for(enough.acquire(), PATIENCE_SECONDS)
                await asyncio.sleep(chance.uniform(0, 0.02))  # to fall anywhere in a command
                await bot.stop(signal.SIGKILL)
                for player in players:
                    player.cancel()
                await asyncio.gather(*players, return_exceptions=True)
        if _stalled(database):
            async with running(discord, database):
                await _until_taken_up(database)
    examine(database)
    return _audit(discord, database)


async def _play(discord: Discord, answered: asyncio.Semaphore) -> None:
    while True:
        channel = discord.new_id()
        for act in [ATLAS, *[SCRATCH] * (CENTER_ARMOR - 1)]:
            await discord.ask(channel, act)
            answered.release()


async def _fight(discord: Discord, handed_back: asyncio.Semaphore) -> None:
    while True:
        async for _ in fight_the_computer(discord):
            handed_back.release()


async def _until_taken_up(database: Path) -> None:
    for _ in range(PATIENCE_SECONDS):
        if not _stalled(database):
            return
        await asyncio.sleep(1)


def _stalled(database: Path) -> int:
    with closing(sqlite3.connect(database)) as connection:
        query = "SELECT count(*) FROM records WHERE kind = 'wait' AND key = 'blue'"
        return int(connection.execute(query).fetchone()[0])


def _audit(discord: Discord, database: Path) -> Audit:
    with closing(sqlite3.connect(database)) as connection:
        saved = {row[0] for row in connection.execute("SELECT interaction FROM journal")}
        # Five ways to count a game's commands, which must agree.
        games = connection.execute(
            """SELECT version,
            (SELECT count(*) FROM journal WHERE channel = games.channel),
            (SELECT count(DISTINCT version) FROM journal_records WHERE channel = games.channel),
            (SELECT count(*) FROM buttons WHERE channel = games.channel AND label = 'undo'),
            (SELECT 1 + ? - json_extract(body, '$.armor.CT') FROM records
                WHERE channel = games.channel AND document IS NOT NULL)
            FROM games WHERE channel NOT IN (SELECT channel FROM records WHERE kind = 'seat')""",
            (CENTER_ARMOR,),
        )
        half_done = sum(len(set(counts)) > 1 for counts in games)
        battles = connection.execute(
            """SELECT version, (SELECT count(*) FROM journal WHERE channel = games.channel)
            FROM games WHERE channel IN (SELECT channel FROM records WHERE kind = 'seat')"""
        )
        half_done += sum(version != entries for version, entries in battles)
    exchanges = discord.exchanges.values()
    confirmed = {str(each.id) for each in exchanges if any(map(_is_an_answer, each.public))}
    cut_off = sum(str(each.id) not in confirmed and not each.private for each in exchanges)
    return Audit(len(confirmed), cut_off, len(confirmed - saved), half_done, _stalled(database))


def _is_an_answer(message: Json) -> bool:
    """The stand-in files what the bot posts by itself under the channel's newest exchange."""
    return not message["content"].startswith("-# By the computer")
