"""Finding the migrations, and what each does."""

from bot.store import schema
from bot.store.database import open_store
from bot.store.files import open_existing
from tests.support.database import query, raw_bytes


def test_stray_files_are_no_migrations(tmp_path, monkeypatch):
    (folder := tmp_path / "migrations").mkdir()
    for stray in (".DS_Store", "._0001_games.sql", "0001_games.sql~", "0001_games copy.sql"):
        (folder / stray).write_bytes(b"\xff")
    (folder / "__pycache__").mkdir()
    (folder / "0002_more.sql").write_text("second")
    (folder / "0001_games.sql").write_text("first")
    monkeypatch.setattr(schema, "files", lambda _: tmp_path)
    assert schema.migrations() == ["first", "second"]


async def test_schema_1_keeps_only_departures_with_evidence_and_is_wiped(path, monkeypatch):
    first = schema.migrations()[:1]
    with monkeypatch.context() as patch:
        patch.setattr(schema, "migrations", lambda: first)
        schema.migrate(path)
    games = [("live", "club", None), ("deleted", "club", None), ("thread", "club", "hall")]
    for game in (*games, ("old", "old", None)):  # an early server shares its first channel's id
        query(path, "INSERT INTO games VALUES (?, ?, ?, 1, '2020-01-01')", *game)
    for place in ("club", "deleted", "hall", "old", "a server whose games were erased"):
        query(path, "INSERT INTO departures VALUES (?, '2020-01-01')", place)
    with open_existing(path) as connection:
        connection.executescript("""PRAGMA secure_delete = OFF;
            INSERT INTO documents VALUES ('', 'Nightjar');
            DELETE FROM documents WHERE digest = '';""")
    assert b"Nightjar" in raw_bytes(path)
    async with open_store(path) as store:
        assert b"Nightjar" not in raw_bytes(path)
        assert await store.departures() == {"deleted", "hall"}
        await store.purge()
    assert query(path, "SELECT channel FROM games") == [("live",), ("old",)]
