"""The workers on this machine: the caller's thread, threads for the kernel, or processes for the engine."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import NamedTuple

from schrum.lab.batch import Batch, Job, play_batch
from schrum.lab.processes import Processes, can_travel


class Crew(NamedTuple):
    size: Callable[[], int]
    """How many batches can be played at once."""
    start: Callable[[int, int], Callable[[], Batch]]
    """Takes a first deal and a count, and gives a function that waits for the batch."""


def cores() -> int:
    """How many this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def local_crew(job: Job, workers: int) -> Iterator[Crew]:
    if workers == 1 or not can_travel(job):
        yield Crew(lambda: 1, lambda first, count: partial(play_batch, job, first, count))
        return
    with ExitStack() as stack:
        threads = ThreadPoolExecutor(workers)
        stack.callback(threads.shutdown, cancel_futures=True)
        play: Callable[[int, int], Batch] = partial(play_batch, job)
        if job.backend == "engine":
            processes = Processes(job)
            stack.callback(processes.end)
            play = processes.play
        yield Crew(lambda: workers, lambda first, count: partial(_result, threads.submit(play, first, count)))


def _result(future: Future[Batch]) -> Batch:
    while not wait([future], timeout=0.2).done:  # On Windows, Ctrl-C would not end an endless wait.
        pass
    return future.result()
