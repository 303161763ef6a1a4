import asyncio
import shutil

import pytest

from bot.store.checkpoints import COMMITS_BETWEEN, LONGEST_LOG, Checkpoints
from bot.store.erasure import returning
from tests.support.database import query


class Log:
    """Stands for the connection, and notes at each checkpoint whether the writer was held back."""

    def __init__(self, pages):
        self.pages, self.writing, self.held = pages, asyncio.Lock(), []

    async def execute_fetchall(self, _):
        self.held.append(self.writing.locked())
        return [(0, self.pages, self.pages)]


async def commands_in_the_file_alone(store, path):
    await store._writer.finish()  # noqa: SLF001
    without_its_log = shutil.copy(path, path.with_name("copy.sqlite3"))
    return query(without_its_log, "SELECT count(*) FROM journal")[0][0]


async def test_the_log_is_copied_into_the_file_while_the_bot_runs(table, store, path):
    await table.play(*["/roll 2d6"] * COMMITS_BETWEEN)
    assert await commands_in_the_file_alone(store, path) == COMMITS_BETWEEN


async def test_neither_a_long_log_nor_empty_commits_start_a_checkpoint(table, store, path):
    await table.play("/roll 2d6")
    await store.apply([("INSERT INTO documents VALUES ('', zeroblob(:size))", {"size": 20 << 20})])
    for _ in range(COMMITS_BETWEEN):
        await store.apply(returning(["a server that never left"]))
    assert await commands_in_the_file_alone(store, path) == 0


@pytest.mark.parametrize(("pages", "held"), [(10, [False]), (LONGEST_LOG + 1, [False, True])])
async def test_writes_pause_only_for_the_end_of_a_long_log(pages, held):
    log = Log(pages)
    checkpoints = Checkpoints(log, log.writing)
    for _ in range(COMMITS_BETWEEN):
        checkpoints.count_commit()
    await checkpoints.finish()
    assert log.held == held


async def test_commits_during_one_checkpoint_do_not_count_toward_the_next():
    log = Log(10)
    checkpoints = Checkpoints(log, log.writing)
    for commits in (3 * COMMITS_BETWEEN, COMMITS_BETWEEN - 1):
        for _ in range(commits):
            checkpoints.count_commit()
        await checkpoints.finish()
    assert len(log.held) == 1
