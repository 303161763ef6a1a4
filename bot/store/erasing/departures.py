"""The places that Discord says are gone, and the purge of their games."""

import json
from collections.abc import Collection, Iterator

from bot.store.connection import Statement
from bot.store.erasing.erasure import UNUSED_DOCUMENTS, UNWIPED

GRACE_DAYS = 30

# The host may still be playing a departed place's game, in the terminal.
ABANDONED = f"""SELECT channel FROM games WHERE played_at < datetime('now', '-{GRACE_DAYS} days')
    AND EXISTS (SELECT 1 FROM departures
        WHERE place IN (channel, parent, guild) AND at < datetime('now', '-{GRACE_DAYS} days'))
"""  # noqa: S608


def joining(guilds: Collection[str], application: str) -> Iterator[Statement]:
    """The bot is a member of these servers."""
    yield (
        "REPLACE INTO memberships SELECT value, :application FROM json_each(:places)",
        {**_listed(guilds), "application": application},
    )
    yield from returning(guilds)


def departing(places: Collection[str]) -> Iterator[Statement]:
    yield (
        """INSERT OR IGNORE INTO departures SELECT value, datetime() FROM json_each(:places)
        WHERE value IN (SELECT channel FROM games UNION ALL SELECT parent FROM games
            UNION ALL SELECT guild FROM games)""",
        _listed(places),
    )
    # So that a departure which use has canceled is not noted again at the next start.
    yield (
        "DELETE FROM memberships WHERE guild IN (SELECT value FROM json_each(:places))",
        _listed(places),
    )


def returning(places: Collection[str]) -> Iterator[Statement]:
    yield (
        "DELETE FROM departures WHERE place IN (SELECT value FROM json_each(:places))",
        _listed(places),
    )


def purging() -> Iterator[Statement]:
    yield f"DELETE FROM buttons WHERE channel IN ({ABANDONED})", {}  # noqa: S608
    yield f"DELETE FROM games WHERE channel IN ({ABANDONED})", {}  # noqa: S608
    yield UNUSED_DOCUMENTS, {}
    yield (
        """DELETE FROM departures WHERE place NOT IN (SELECT channel FROM games
            UNION SELECT coalesce(parent, '') FROM games
            UNION SELECT coalesce(guild, '') FROM games)""",
        {},
    )
    yield UNWIPED, {}


def _listed(places: Collection[str]) -> dict[str, str]:
    return {"places": json.dumps(list(places))}
