"""What is deleted for good: a player's traces, and the games of places that are gone."""

import json
import re
import secrets
from collections.abc import Collection, Iterator, Mapping

from rules.audience import player_only

GRACE_DAYS = 30

Statement = tuple[str, Mapping[str, object]]

UNUSED_DOCUMENTS = """DELETE FROM documents
    WHERE NOT EXISTS (SELECT 1 FROM records WHERE document = digest)
    AND NOT EXISTS (SELECT 1 FROM journal_records WHERE document = digest)"""

# A server's games may still be played, by those who installed the bot for themselves.
ABANDONED = f"""SELECT channel FROM games WHERE played_at < datetime('now', '-{GRACE_DAYS} days')
    AND EXISTS (SELECT 1 FROM departures
        WHERE place IN (channel, parent, guild) AND at < datetime('now', '-{GRACE_DAYS} days'))
"""  # noqa: S608

_DISCORD_ID = re.compile(r"[0-9]{17,20}")
_PLAYED = "SELECT channel FROM journal WHERE player = :player"
_TEXTS = {
    "records": ("key", "body"),
    "journal_records": ("key", "body"),
    "buttons": ("body",),
    "journal": ("options", "response", "rolls"),
}


def forgetting(player: str) -> Iterator[Statement]:
    """Games that others share stay whole, with a number that is nobody's in the player's place."""
    alias = str(10**11 + secrets.randbelow(9 * 10**11))  # lower than any of Discord's ids
    names = {"player": player, "alias": alias}
    names |= {"own": player_only(player), "aliased": player_only(alias)}
    return ((statement, names) for statement in _forgetting(player))


def _forgetting(player: str) -> Iterator[str]:
    yield "DELETE FROM personal_records WHERE player = :player"
    yield "DELETE FROM buttons WHERE player = :player"
    # So that a command which has read one of these games already starts again.
    yield f"UPDATE games SET version = version + 1 WHERE channel IN ({_PLAYED})"  # noqa: S608
    for table in ("records", "journal_records", "journal"):
        yield _update(table, "audience = :aliased", "audience = :own")
    for table in ("records", "journal_records"):
        yield _update(table, "key = :alias", "kind = 'seat' AND key = :player")
    # A name from the terminal could be any word, so only an id is looked for within texts.
    for table, columns in _TEXTS.items() if _DISCORD_ID.fullmatch(player) else ():
        for column in columns:
            change = f"{column} = replace({column}, :player, :alias)"
            yield _update(table, change, f"instr({column}, :player)")
    yield "DELETE FROM journal WHERE player = :player AND command LIKE 'macro %' AND NOT public"
    yield "UPDATE journal SET player = :alias WHERE player = :player"


def _update(table: str, change: str, condition: str) -> str:
    return f"UPDATE {table} SET {change} WHERE channel IN ({_PLAYED}) AND {condition}"  # noqa: S608


def departing(places: Collection[str]) -> Iterator[Statement]:
    yield (
        """INSERT OR IGNORE INTO departures SELECT value, datetime() FROM json_each(:places)
        WHERE value IN (SELECT channel FROM games UNION ALL SELECT parent FROM games
            UNION ALL SELECT guild FROM games)""",
        {"places": json.dumps(list(places))},
    )


def returning(places: Collection[str]) -> Iterator[Statement]:
    yield (
        "DELETE FROM departures WHERE place IN (SELECT value FROM json_each(:places))",
        {"places": json.dumps(list(places))},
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
