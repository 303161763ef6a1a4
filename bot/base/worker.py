"""Heavy work, in processes of its own. A thread would slow every other command by the GIL.

A player's jobs wait for each other in one process, which leaves the others free for everyone else.
"""

import asyncio
import atexit
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar, TypeVarTuple

from rules.frozen import immutable

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

WORKERS = 3
_NICENESS = 10


class Job(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[Any, ...]


@immutable
class Finished(Generic[T]):
    job: Job
    outcome: T | Exception

    def result(self) -> T:
        if isinstance(self.outcome, Exception):
            raise self.outcome
        return self.outcome


class WorkNeeded(Exception):
    """The command holds a lock. It lets go, has the job done, and starts again."""

    def __init__(self, job: Job) -> None:
        self.job = job


@dataclass
class Bill:
    seconds: float = 0.0  # of the workers' processor time


_player: ContextVar[str | None] = ContextVar("player", default=None)  # None for the bot's own work
_bill: ContextVar[Bill | None] = ContextVar("bill", default=None)
_at_hand: ContextVar[Sequence[Finished[Any]] | None] = ContextVar("at_hand", default=None)


class _Worker:
    """A process that starts with its first job. Python stops it at exit."""

    def __init__(self) -> None:
        self.queue: list[str | None] = []  # the player of each job
        self._process: Executor | None = None

    async def run(self, job: Job) -> tuple[Any, float]:
        process = self._process = self._process or start_processes(1)
        try:
            return await asyncio.get_running_loop().run_in_executor(process, _timed, job)
        except BrokenExecutor:
            if process is self._process:  # or else another waiting job has replaced it already
                self._process = None
            raise


_workers = [_Worker() for _ in range(WORKERS)]
# A process that is let go only as the modules are torn down prints an error.
atexit.register(_workers.clear)


def working_for(player: str) -> AbstractContextManager[None]:
    return _Setting(_player, player)


def billed_to(bill: Bill) -> AbstractContextManager[None]:
    return _Setting(_bill, bill)


def without_waiting(at_hand: Sequence[Finished[Any]]) -> AbstractContextManager[None]:
    """For a block that holds a lock: any job that is not `at_hand` raises `WorkNeeded`."""
    return _Setting(_at_hand, at_hand)


async def offload(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Run a module-level function on plain data."""
    job, at_hand = Job(function, arguments), _at_hand.get()
    finished: Finished[T] | None
    if at_hand is None:
        finished = await finish(job)
    elif not (finished := next((each for each in at_hand if each.job == job), None)):
        raise WorkNeeded(job)
    return finished.result()


@contextmanager
def time_allowed(seconds: float) -> Iterator[None]:
    """In a worker: stop a block that takes more of the processor. Windows has no such timer."""

    def stop(*_: object) -> None:
        raise TimeoutError(f"The work took over {seconds} s")

    if sys.platform == "win32":
        yield
        return
    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


async def finish(job: Job) -> Finished[Any]:
    player = _player.get()
    worker = min(_workers, key=lambda each: (player not in each.queue, len(each.queue)))
    worker.queue.append(player)
    try:
        outcome, seconds = await worker.run(job)
    except BrokenExecutor:
        # It may have died of other work, or while idle, so a new process gets one try.
        outcome, seconds = await worker.run(job)
    finally:
        worker.queue.remove(player)
    if bill := _bill.get():
        bill.seconds += seconds
    return Finished(job, outcome)


class _Setting(Generic[T]):
    def __init__(self, variable: ContextVar[T], value: T) -> None:
        self._variable, self._value = variable, value

    def __enter__(self) -> None:
        self._token = self._variable.set(self._value)

    def __exit__(self, *_: object) -> None:
        self._variable.reset(self._token)


def _timed(job: Job) -> tuple[Any, float]:
    """Work that ends in a refusal has taken its time too."""
    start = time.process_time()
    try:
        outcome = job.function(*job.arguments)
    except Exception as error:  # noqa: BLE001 - `Finished.result` raises it
        error.add_note(traceback.format_exc())  # which does not travel between processes
        outcome = error
    return outcome, time.process_time() - start


def start_processes(count: int) -> Executor:
    from concurrent.futures import ProcessPoolExecutor

    # A forked child would inherit the locks of the database's threads.
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _settle_in)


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
