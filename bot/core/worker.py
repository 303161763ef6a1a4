"""Heavy work, in processes of its own. A thread would slow every other command by the GIL.

A player's jobs wait for each other in one process, which leaves the others free for everyone else.
"""

import asyncio
import atexit
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

WORKERS = 3
_NICENESS = 10

_player: ContextVar[str | None] = ContextVar("player", default=None)  # None for the bot's own work


class _Worker:
    """A process that starts with its first job. Python stops it at exit."""

    def __init__(self) -> None:
        self.queue: list[str | None] = []  # the player of each job
        self._process: Executor | None = None

    async def run(self, function: Callable[[*Arguments], T], *args: *Arguments) -> T:
        process = self._process = self._process or _start()
        try:
            return await asyncio.get_running_loop().run_in_executor(process, function, *args)
        except BrokenExecutor:
            if process is self._process:  # or else another waiting job has replaced it already
                self._process = None
            raise


_workers = [_Worker() for _ in range(WORKERS)]
# A process that is let go only as the modules are torn down prints an error.
atexit.register(_workers.clear)


@contextmanager
def working_for(player: str) -> Iterator[None]:
    token = _player.set(player)
    try:
        yield
    finally:
        _player.reset(token)


async def offload(function: Callable[[*Arguments], T], *args: *Arguments) -> T:
    """Run a module-level function on plain data. Only reading a file waits under a lock."""
    player = _player.get()
    worker = min(_workers, key=lambda each: (player not in each.queue, len(each.queue)))
    worker.queue.append(player)
    try:
        return await worker.run(function, *args)
    except BrokenExecutor:
        # It may have died of other work, or while idle, so a new process gets one try.
        return await worker.run(function, *args)
    finally:
        worker.queue.remove(player)


def _start() -> Executor:
    from concurrent.futures import ProcessPoolExecutor

    # A forked child would inherit the locks of the database's threads.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to act on
    if hasattr(os, "nice"):  # with too few cores, rolls and attacks go first
        os.nice(_NICENESS)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A parent that is killed cannot stop its worker."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
