"""All tables of one server: it opens them, loads them when asked for, and lets idle ones go."""

import asyncio
import logging
import re
import time
from contextlib import suppress
from pathlib import Path

from schrum.errors import SchrumError
from schrum.tables import tokens
from schrum.tables.bots import BotTurns
from schrum.tables.entries import Opened
from schrum.tables.journal import Journal
from schrum.tables.room import Room
from schrum.tables.store import Store, Stored
from schrum.tables.table import opened
from schrum.tables.thinking import Thinkers

log = logging.getLogger("schrum")

MOST_TABLES = 1_000_000
IDLE_SECONDS = 300
_SWEEP_SECONDS = 60
_DELETED_AT_ONCE = 50
_ID = re.compile("[0-9a-f]{32}")


class Hall:
    def __init__(
        self, folder: Path, *, keep_days: float | None = None, most_tables: int = MOST_TABLES
    ) -> None:
        self.journal = Journal(folder)
        self.thinkers = Thinkers()
        self.rooms: dict[str, Room] = {}
        self._bots = BotTurns(self.thinkers)
        self._keep_days, self._most_tables = keep_days, most_tables
        self._door = asyncio.Lock()
        """Held to load or delete, so that no table is ever in memory twice, or after its deletion."""
        self._keeper: asyncio.Task[None] | None = None

    async def __aenter__(self) -> "Hall":
        self._keeper = asyncio.create_task(self._keep())
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._keeper:
            self._keeper.cancel()
        await self._bots.stop()
        self.thinkers.close()
        await self.journal.close()

    async def open(self, entry: Opened) -> Room:
        table = await asyncio.to_thread(opened, entry) if entry.record else opened(entry)
        table_id = tokens.fresh()
        number = await self.journal.write(Store.create, table_id, entry, table.awaits, self._most_tables)
        log.info("Table %s opened: %s, %d seats", table_id[:6], entry.game, len(entry.players))
        return self._admit(table_id, Stored(number, table, [entry]))

    async def room(self, table_id: str) -> Room:
        room = self.rooms.get(table_id) or await self._load(table_id)
        room.used = time.monotonic()
        return room

    async def sweep(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """Let idle tables leave memory, and delete the old ones if that was asked for."""
        since = time.monotonic() - idle_seconds
        for room in list(self.rooms.values()):
            if room.used <= since and not room.in_use and room not in self._bots:
                del self.rooms[room.id]
        if self._keep_days is not None:
            await self._delete_older(time.time() - self._keep_days * 86400)

    async def _load(self, table_id: str) -> Room:
        if not _ID.fullmatch(table_id):
            raise SchrumError("no-such-table")
        async with self._door:
            try:
                return self.rooms.get(table_id) or self._admit(
                    table_id, await self.journal.read(Store.load, table_id)
                )
            except SchrumError as error:
                if error.code == "table-damaged":
                    log.error("Table %s is damaged, and left as it is", table_id[:6])
                raise

    def _admit(self, table_id: str, stored: Stored) -> Room:
        room = self.rooms[table_id] = Room(table_id, stored, self.journal, self._bots.wake)
        self._bots.wake(room)
        return room

    async def _delete_older(self, moment: float) -> None:
        deleted = 0
        while True:
            async with self._door:
                old = await self.journal.read(
                    Store.untouched_since, moment, _DELETED_AT_ONCE + len(self.rooms)
                )
                unused = [table_id for table_id in old if table_id not in self.rooms][:_DELETED_AT_ONCE]
                if not unused:
                    break
                await self.journal.write(Store.delete, unused)
            deleted += len(unused)
        if deleted:
            log.info("Deleted %d tables, untouched for %g days", deleted, self._keep_days)

    async def _keep(self) -> None:
        with suppress(SchrumError):
            for table_id in await self.journal.read(Store.awaiting_bots):
                with suppress(SchrumError):
                    await self.room(table_id)
        while True:
            with suppress(SchrumError):
                await self.sweep()
            await asyncio.sleep(_SWEEP_SECONDS)
