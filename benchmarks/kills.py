"""Kills the bot 10 times under load, and audits what is left: `python -m benchmarks.kills`."""

import asyncio
import random
import sys
import tempfile
from pathlib import Path

from tests.support.loopback.kills import kill_repeatedly

KILLS = 10
BATTLES = 4  # against the computer, at any time

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch, "games.sqlite3")
        audit = asyncio.run(kill_repeatedly(database, KILLS, random.Random(), BATTLES))
    print(f"{KILLS} kills: {audit}")
    sys.exit(bool(audit.lost or audit.half_done or audit.stalled))
