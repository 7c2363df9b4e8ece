"""The workers of a Dask cluster. Dask itself plays a lost worker's batches again."""

import asyncio
import logging
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from importlib import import_module
from threading import Thread
from time import monotonic
from typing import Any

from schrum.errors import SchrumError, quote
from schrum.lab.backends import prepare_kernel
from schrum.lab.batch import Batch, Job
from schrum.lab.crews import Crew
from schrum.lab.match import Match, cause_of
from schrum.lab.processes import play_or_fault

CONNECT_SECONDS = 3
WORKER_SECONDS = 20


class Cluster:
    """A connection to a scheduler."""

    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self._size, self._counted = 0, 0.0

    def size(self) -> int:
        """The workers' threads, counted again now and then, since workers come and go."""
        if not self._size or monotonic() > self._counted + 2:
            with self._explained():
                self._size, self._counted = sum(self._client.nthreads().values()), monotonic()
        return self._size

    def prepare(self, matches: Sequence[Match], deals: float | None) -> bool:
        """One worker answers for all."""
        with self._explained():
            return bool(self._wait(self._client.submit(_prepare, pickle.dumps(matches), deals, pure=False)))

    def crew(self, job: Job) -> Crew:
        return Crew(lambda: max(self.size(), 1), partial(self._start, _packed(job)))

    def _start(self, job: bytes, first: int, count: int) -> Callable[[], Batch]:
        with self._explained():
            return partial(self._result, self._client.submit(_play, job, first, count, pure=False))

    def _result(self, future: Any) -> Batch:
        with self._explained():
            answer: Batch | SchrumError = pickle.loads(self._wait(future))
        if isinstance(answer, SchrumError):
            raise answer
        return answer

    def _wait(self, future: Any) -> Any:
        staffed = monotonic()
        while True:
            with suppress(TimeoutError):
                return future.result(timeout=1)
            if self.size():
                staffed = monotonic()
            elif monotonic() > staffed + WORKER_SECONDS:
                raise SchrumError("no-workers", address=quote(self._address), seconds=WORKER_SECONDS)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except SchrumError:
            raise
        except Exception as error:  # Dask's failures share no base class.
            raise SchrumError(
                "cluster-failed", address=quote(self._address), cause=cause_of(error)
            ) from error


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    try:
        distributed = import_module("distributed")
    except ImportError as error:
        raise SchrumError("missing-extra", extra="cluster") from error
    with _quietly():
        try:
            client = _client(distributed, address)
        except Exception as error:
            raise SchrumError("no-scheduler", address=quote(address), cause=cause_of(error)) from error
        try:
            yield Cluster(client, address)
        finally:
            with suppress(Exception):
                client.close(timeout=CONNECT_SECONDS)


def _client(distributed: Any, address: str) -> Any:
    """Connects on a thread that can be left behind: Dask waits for ever at a port that never answers."""
    client: Future[Any] = Future()

    async def knock() -> None:
        # A client that fails half-way hangs as it is collected, so try the address without one.
        security = distributed.Security().get_connection_args("client")
        await (await distributed.comm.connect(address, CONNECT_SECONDS, **security)).close()

    def open_client() -> None:
        try:
            asyncio.run(knock())
            client.set_result(distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False))
        except Exception as error:
            client.set_exception(error)

    Thread(target=open_client, daemon=True).start()
    return client.result(timeout=2 * CONNECT_SECONDS)


@contextmanager
def _quietly() -> Iterator[None]:
    """Dask logs with tracebacks what we report in a sentence."""
    levels = {
        logger: logger.level for logger in map(logging.getLogger, ("distributed", "distributed.client"))
    }
    for logger in levels:
        logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)


def _packed(job: Job) -> bytes:
    """The job, with the code of each bot that is a single file: the workers need no copy of it."""
    cloudpickle = import_module("cloudpickle")
    own = {seat.name for match in job.matches for seat in match.seats if ":" in seat.name}
    modules = [sys.modules.get(name.partition(":")[0]) for name in own]
    files = {module for module in modules if module and not module.__package__}
    for module in files:
        cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(replace(job, matches=tuple(map(_with_bots, job.matches)))))
    except Exception as error:
        raise SchrumError("bot-not-sent", cause=cause_of(error)) from error
    finally:
        for module in files:
            cloudpickle.unregister_pickle_by_value(module)


def _with_bots(match: Match) -> Match:
    seats = [replace(seat, given=seat.bot) if ":" in seat.name else seat for seat in match.seats]
    return replace(match, seats=tuple(seats))


def _prepare(matches: bytes, deals: float | None) -> bool:
    return prepare_kernel(pickle.loads(matches), deals)


def _play(job: bytes, first: int, count: int) -> bytes:
    return pickle.dumps(play_or_fault(pickle.loads(job), first, count))
