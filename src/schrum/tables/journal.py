"""The store, kept off the event loop. Entries that wait together share one commit and one sync."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from schrum.errors import SchrumError
from schrum.tables import database
from schrum.tables.store import Row, Store

T = TypeVar("T")
log = logging.getLogger("schrum")

_Waiting = list[tuple[Row, asyncio.Future[None]]]
_CAUSES = {
    sqlite3.SQLITE_FULL: "disk-full",
    sqlite3.SQLITE_READONLY: "disk-read-only",
    sqlite3.SQLITE_CORRUPT: "table-damaged",
    sqlite3.SQLITE_CONSTRAINT: "table-damaged",
}


class Journal:
    def __init__(self, folder: Path) -> None:
        self._claim = database.claim(folder)
        with database.explained(folder):
            self._writer, self._reader = Store(folder), Store(folder)
        self._writing = ThreadPoolExecutor(1, "write")
        self._reading = ThreadPoolExecutor(1, "read")
        self._waiting: _Waiting = []
        self._committer: asyncio.Task[None] | None = None
        self._trouble: str | None = None

    async def read(self, job: Callable[..., T], *arguments: Any) -> T:
        """Call a method of `Store` that changes nothing."""
        try:
            return await asyncio.wrap_future(self._reading.submit(job, self._reader, *arguments))
        except sqlite3.Error as error:
            raise _refusal(error) from error

    async def write(self, job: Callable[..., T], *arguments: Any) -> T:
        """Call a method of `Store` that commits."""
        try:
            result = await asyncio.wrap_future(self._writing.submit(job, self._writer, *arguments))
        except sqlite3.Error as error:
            if self._trouble != str(error):
                log.error("Cannot save, so changes are refused: %s", error)
            self._trouble = str(error)
            raise _refusal(error) from error
        if self._trouble:
            log.info("Saving works again")
            self._trouble = None
        return result

    def append(self, row: Row) -> asyncio.Future[None]:
        """Done when the row is on the disk."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((row, saved))
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_all())
        return saved

    async def close(self) -> None:
        if self._committer:
            await self._committer
        for thread, store in (self._reading, self._reader), (self._writing, self._writer):
            thread.shutdown()
            store.close()
        self._claim.close()

    async def _commit_all(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._commit(batch)
        finally:
            self._committer = None

    async def _commit(self, batch: _Waiting) -> None:
        try:
            await self.write(Store.append, [row for row, _ in batch])
        except SchrumError as refusal:
            for row, saved in batch:
                if refusal.code == "table-damaged" and len(batch) > 1:
                    await self._commit([(row, saved)])  # One table's damage must not fail the others.
                elif not saved.done():
                    saved.set_exception(SchrumError(refusal.code))
        else:
            for _, saved in batch:
                if not saved.done():
                    saved.set_result(None)


def _refusal(error: sqlite3.Error) -> SchrumError:
    return SchrumError(_CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "disk-failed"))
