"""Many jobs on every core, with a progress bar."""

import multiprocessing
import os
import pickle
import signal
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.base.worker import start_processes
from rules.refusal import Refusal

J = TypeVar("J")
T = TypeVar("T")

_MOST_ON_WINDOWS = 61  # that Python can wait for there


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    cores = os.cpu_count() or 1
    return min(cores, _MOST_ON_WINDOWS) if os.name == "nt" else cores


def run_all(function: Callable[[J], T], jobs: Sequence[J], workers: int, label: str) -> list[T]:
    """The results in the order of the jobs, however many `workers` there are."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with _results(function, jobs, min(workers, len(jobs))) as results, bar:
        return list(bar.track(results, len(jobs), description=label))


@contextmanager
def _results(function: Callable[[J], T], jobs: Sequence[J], workers: int) -> Iterator[Iterable[T]]:
    if workers <= 1:
        yield map(function, jobs)
        return
    others = multiprocessing.active_children()
    with tempfile.TemporaryDirectory() as folder, start_processes(workers) as pool:
        # Large jobs would fill the pool's pipe, on which Python before 3.11.5 hangs as it stops.
        file = Path(folder, "jobs")
        file.write_bytes(pickle.dumps((function, jobs)))
        try:
            with _interrupts_held():
                futures = [pool.submit(_run, file, number) for number in range(len(jobs))]
            yield (future.result() for future in futures)
        except BrokenExecutor:
            raise Refusal("A worker process has died", "try fewer with --workers") from None
        except BaseException:
            # Or the pool would first finish what it has begun. It then drops the other jobs.
            for worker in {*multiprocessing.active_children()} - {*others}:
                worker.terminate()
            raise


def _run(file: Path, number: int) -> Any:
    function, jobs = _load(file)
    return function(jobs[number])


@cache
def _load(file: Path) -> Any:
    return pickle.loads(file.read_bytes())  # noqa: S301 - the parent's, in a folder of its own


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits this, so Ctrl+C draws no traceback from one that is still starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
