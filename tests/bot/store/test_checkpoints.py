import shutil

from bot.store.checkpoints import COMMITS_BETWEEN
from tests.support.database import query


async def test_the_log_is_copied_into_the_file_while_the_bot_runs(table, store, path):
    await table.play(*["/roll 2d6"] * COMMITS_BETWEEN)
    await store._writer.finish()  # noqa: SLF001
    without_its_log = shutil.copy(path, path.with_name("copy.sqlite3"))
    assert query(without_its_log, "SELECT count(*) FROM journal") == [(COMMITS_BETWEEN,)]
