"""Counts the minutes for which each started game has waited, while the bot is running."""

import json
from collections.abc import Collection

from bot.store.connection import Statement

# Every wait of every game, with what tells it from the same team's next one.
_WAITS = """SELECT channel, key AS team, json_extract(body, '$.occasion', '$.limit') AS wait,
    json_extract(body, '$.alarm') AS alarm FROM records WHERE kind = 'wait'"""
_TIMED = f"timers JOIN ({_WAITS}) USING (channel, team, wait)"
# The games of the servers that this process is connected to.
_SERVED = """games.guild IN (SELECT value FROM json_each({}))
    AND coalesce(games.parent, channel) NOT IN (SELECT place FROM departures)"""

WAITED = f"SELECT team, minutes FROM {_TIMED} WHERE channel = :channel"  # noqa: S608
OVERDUE = f"""SELECT DISTINCT channel, guild, parent FROM {_TIMED} JOIN games USING (channel)
    WHERE minutes >= alarm AND {_SERVED.format("?")}"""  # noqa: S608


def counting(guilds: Collection[str], minutes: int) -> list[Statement]:
    values = {"guilds": json.dumps(list(guilds)), "minutes": minutes}
    over = f"""DELETE FROM timers
        WHERE (channel, team, wait) NOT IN (SELECT channel, team, wait FROM ({_WAITS}))"""  # noqa: S608
    under_way = f"""INSERT INTO timers
        SELECT channel, team, wait, :minutes FROM ({_WAITS}) JOIN games USING (channel)
        WHERE {_SERVED.format(":guilds")} ON CONFLICT DO UPDATE SET minutes = minutes + :minutes"""  # noqa: S608
    return [(over, {}), (under_way, values)]
