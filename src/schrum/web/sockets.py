"""The WebSocket: snapshots out, moves in. Written against ASGI itself, since every move passes here."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.routing import WebSocketRoute
from starlette.types import Receive, Scope, Send

from schrum.errors import SchrumError
from schrum.tables import actions
from schrum.tables.room import MOST_BEHIND, Room
from schrum.web.answers import explain, language_of
from schrum.web.bodies import Shape, read_fields
from schrum.web.site import caller_of, charge, site_of

_MOVE: Shape = {"version": int, "move": str}
_TOKEN: Shape = {"token": str}


class Outbox:
    """A bounded queue for one socket, so that a slow reader delays nobody."""

    __slots__ = ("_drop", "_texts", "_woken")

    def __init__(self, drop: Callable[[], None]) -> None:
        self._drop = drop
        self._texts: list[str] = []
        self._woken: asyncio.Future[None] | None = None

    def put(self, text: str) -> None:
        if len(self._texts) >= MOST_BEHIND:
            self._drop()
            return
        self._texts.append(text)
        if self._woken and not self._woken.done():
            self._woken.set_result(None)

    async def deliver(self, send: Send) -> None:
        loop = asyncio.get_running_loop()
        with suppress(OSError, RuntimeError):  # The socket has closed.
            while True:
                while self._texts:
                    await send({"type": "websocket.send", "text": self._texts.pop(0)})
                self._woken = loop.create_future()
                await self._woken


class TableSocket:
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        site, outbox = site_of(connection), Outbox(scope["state"]["drop"])
        await receive()
        room = await site.hall.room(scope["path_params"]["table"])
        with site.limits.socket(caller_of(connection).client), room.listening(outbox.put):
            outbox.put(room.snapshot)
            await send({"type": "websocket.accept"})
            delivery = asyncio.create_task(outbox.deliver(send))
            try:
                while (message := await receive())["type"] == "websocket.receive":
                    try:
                        if not await _move(room, message.get("text") or message.get("bytes") or ""):
                            charge(connection, 1)
                            outbox.put(room.snapshot)
                    except SchrumError as error:
                        outbox.put(explain(_counted(connection, error), language_of(connection)))
                        await asyncio.sleep(0)  # A flood of faults must not keep the loop to itself.
            finally:
                delivery.cancel()


async def _move(room: Room, message: str | bytes) -> bool:
    """Whether the move was new."""
    fields = read_fields(message, _MOVE, _TOKEN)
    async with room.lock:
        role = await room.role(fields.get("token", ""))
        entry = actions.move(room.table, room.history, role, fields["version"], fields["move"])
        await room.commit(entry)
    return entry is not None


def _counted(connection: HTTPConnection, error: SchrumError) -> SchrumError:
    """A message that moves nothing counts as a request."""
    try:
        charge(connection, 1)
    except SchrumError as limit:
        return limit
    return error


ROUTES = [WebSocketRoute("/api/tables/{table}/socket", TableSocket())]
