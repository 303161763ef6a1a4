"""Looking into a database from outside, as another program would."""

import sqlite3
from contextlib import closing


def query(path, sql, *values):
    with closing(sqlite3.connect(path, timeout=120)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return "\n".join(connection.iterdump())
