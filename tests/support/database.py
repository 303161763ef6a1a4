"""Looking into a database from outside, as another program would."""

import sqlite3
import subprocess
import sys
from contextlib import closing


def query(path, sql, *values):
    with closing(sqlite3.connect(path, timeout=120)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def raw_bytes(path):
    """Of the file and its log. Closing either in this process would drop SQLite's locks on it."""
    script = "import sys; [sys.stdout.buffer.write(open(f, 'rb').read()) for f in sys.argv[1:]]"
    files = [file for file in (path, path.with_name(f"{path.name}-wal")) if file.exists()]
    return subprocess.check_output([sys.executable, "-I", "-S", "-c", script, *files])


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return "\n".join(connection.iterdump())
