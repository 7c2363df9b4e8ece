"""Work that takes long, in a bounded pool of processes, so that no table waits for another's bot."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress
from typing import Any, Literal, TypeVar

from schrum.errors import SchrumError

T = TypeVar("T")
log = logging.getLogger("schrum")

Lane = Literal["play", "bots-alone", "review", "length"]
# Each kind of work has processes of its own, so a queue of one kind delays no other.
_WIDTHS: dict[Lane, int] = {
    "play": min(max(os.cpu_count() or 1, 2), 4),
    "bots-alone": 1,
    "review": 1,
    "length": 1,
}
MOST_WAITING = 200


class Thinkers:
    """Processes are started when they are first needed."""

    def __init__(self) -> None:
        self._pool: Executor | None = None
        self._lanes = {lane: asyncio.Semaphore(width) for lane, width in _WIDTHS.items()}
        self._waiting: Counter[Lane] = Counter()
        # Nothing is sent on it. The processes end when it closes, as it also does if the server is killed.
        self._far_end, self._lifeline = multiprocessing.Pipe(duplex=False)

    async def run(self, lane: Lane, job: Callable[..., T], *arguments: Any) -> T:
        if self._waiting[lane] >= MOST_WAITING:
            raise SchrumError("busy")
        self._waiting[lane] += 1
        try:
            async with self._lanes[lane]:
                return await self._submit(job, arguments)
        finally:
            self._waiting[lane] -= 1

    def close(self) -> None:
        """End all work at once. Those who wait for it are told that the server is busy."""
        self._lifeline.close()
        if pool := self._pool:
            self._pool = None
            pool.shutdown()

    async def _submit(self, job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        from concurrent.futures import ProcessPoolExecutor

        if self._lifeline.closed:
            raise SchrumError("busy")
        if self._pool is None:
            # A forked process would inherit the sockets and the database.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(sum(_WIDTHS.values()), context, _begin_work, (self._far_end,))
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(job, *arguments))
        except (BrokenExecutor, OSError):
            if self._pool is pool:
                log.error("A thinking process was lost; starting new ones")
                pool.shutdown(wait=False)
                self._pool = None
            raise SchrumError("busy") from None


def _begin_work(lifeline: Any) -> None:
    def end_with_server() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer.
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=end_with_server, daemon=True).start()
