"""A table that is in memory: it takes changes one at a time, saves each, and then tells its listeners."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from schrum.errors import SchrumError
from schrum.tables import tokens
from schrum.tables.actions import HOST
from schrum.tables.entries import Change
from schrum.tables.journal import Journal
from schrum.tables.snapshots import snapshot
from schrum.tables.store import Row, Store, Stored
from schrum.tables.table import Table

MOST_LISTENERS = 200
MOST_BEHIND = 1000
"""How many snapshots are kept for those who poll."""
AWAY_SECONDS = 12
_POLLER_SECONDS = 60
_TOUCH_SECONDS = 60


class Room:
    def __init__(
        self, table_id: str, stored: Stored, journal: Journal, wake: Callable[["Room"], None]
    ) -> None:
        self.id = table_id
        self._number, self.table, self.history = stored
        self.snapshot = snapshot(self.table)
        self.lock = asyncio.Lock()
        """Held from looking at the table until `commit` returns."""
        self.used = self._loaded = time.monotonic()
        self._journal, self._wake = journal, wake
        self._hosts = {self.table.host}
        self._listeners: list[Callable[[bytes], None]] = []
        self._polls: set[asyncio.Event] = set()
        self._heard: dict[str, float] = {}
        self._recent: deque[bytes] | None = None
        self._polled = self._touched = float("-inf")

    @property
    def in_use(self) -> bool:
        return bool(self._listeners) or self.lock.locked()

    async def find_role(self, token: str) -> int | None:
        """The seat's number, or `HOST`, or None for a token that is not this table's."""
        digest = tokens.digest(token)
        if seat := self.table.seat_of(digest):
            return seat
        if token and digest not in self._hosts:
            # `schrum tables` adds hosts from another process.
            self._hosts |= await self._journal.read(Store.added_hosts, self._number)
        return HOST if digest in self._hosts else None

    async def role(self, token: str) -> int:
        if (role := await self.find_role(token)) is None:
            raise SchrumError("bad-token")
        return role

    async def act(self, token: str, action: Callable[[int], Change | None]) -> bool:
        """Commit what an action makes of the token's role, and say whether that changed anything."""
        role, version = await self.role(token), self.table.version
        async with self.lock:
            if role != HOST and self.table.seats[role - 1].changed > version:
                raise SchrumError("bad-token")  # The seat was freed while this request waited.
            await self.commit(entry := action(role))
        return entry is not None

    async def commit(self, entry: Change | None) -> None:
        """Apply, save, and only then change the table and tell anyone."""
        if entry is None:
            return
        table, now = self.table.after(entry), time.monotonic()
        awaits = table.awaits
        touch = awaits != self.table.awaits or now - self._touched > _TOUCH_SECONDS
        await self._journal.append(Row(self._number, table.version, entry, awaits if touch else None))
        if touch:
            self._touched = now
        self.history.append(entry)
        self._publish(table, now)
        if awaits == "bot":
            self._wake(self)

    @contextmanager
    def listening(self, hear: Callable[[bytes], None]) -> Iterator[None]:
        """Have `hear` called with each new snapshot. It must not block."""
        if len(self._listeners) >= MOST_LISTENERS:
            raise SchrumError("table-crowded", most=MOST_LISTENERS)
        self._listeners.append(hear)
        try:
            yield
        finally:
            self._listeners.remove(hear)
            self.used = time.monotonic()

    async def updates(self, after: int, patience: float) -> list[bytes]:
        """The snapshots after a version, waiting for one if need be."""
        self._polled = time.monotonic()
        if self._recent is None:
            self._recent = deque([self.snapshot], MOST_BEHIND)
        if after == self.table.version:
            changed = asyncio.Event()
            with self.listening(lambda _: changed.set()), suppress(TimeoutError):
                self._polls.add(changed)
                await asyncio.wait_for(changed.wait(), patience)
            self._polls.discard(changed)
        missed, recent = self.table.version - after, list(self._recent or ())
        return recent[len(recent) - missed :] if 0 <= missed <= len(recent) else [self.snapshot]

    def end_polls(self) -> None:
        for poll in self._polls:
            poll.set()

    def hear_from(self, seat: int) -> None:
        if holder := self.table.seats[seat - 1].holder:
            self._heard[holder] = time.monotonic()

    def away(self) -> list[int]:
        """The taken seats that nobody has spoken for lately."""
        since = time.monotonic() - AWAY_SECONDS
        return [
            number
            for number, seat in enumerate(self.table.seats, 1)
            if seat.holder and self._heard.get(seat.holder, self._loaded) < since
        ]

    def _publish(self, table: Table, now: float) -> None:
        self.table, self.snapshot, self.used = table, snapshot(table), now
        # Only those who poll need old snapshots, and most tables have none.
        if self._recent is not None and now - self._polled < _POLLER_SECONDS:
            self._recent.append(self.snapshot)
        else:
            self._recent = None
        for hear in self._listeners:
            hear(self.snapshot)
