"""Heavy work, in a process of its own. A thread would slow every other command by the GIL."""

import asyncio
import atexit
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from functools import cache
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


async def offload(function: Callable[[*Arguments], T], *args: *Arguments) -> T:
    """Run a module-level function on plain data. Only an import waits for it under a lock."""
    try:
        return await _attempt(function, *args)
    except BrokenExecutor:
        # The worker may have died of other work, or while idle, so a new one gets one try.
        return await _attempt(function, *args)


async def _attempt(function: Callable[[*Arguments], T], *args: *Arguments) -> T:
    pool = _pool()
    try:
        return await asyncio.get_running_loop().run_in_executor(pool, function, *args)
    except BrokenExecutor:
        if pool is _pool():  # or else another waiting command has replaced it already
            _pool.cache_clear()
        raise


@cache
def _pool() -> Executor:
    """Started on first use. Python stops it at exit."""
    from concurrent.futures import ProcessPoolExecutor

    # A forked child would inherit the locks of the database's threads.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_settle_in)


# A pool that is let go only as the modules are torn down prints an error.
atexit.register(_pool.cache_clear)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to act on
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A parent that is killed cannot stop its worker."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
