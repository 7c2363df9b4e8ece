"""uvicorn's connections, with the deadlines that it lacks: for a request to arrive, and an answer to leave."""

import asyncio
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

PATIENCE_SECONDS = 30.0


class HttpConnection(H11Protocol):
    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._deadline = self.loop.call_later(PATIENCE_SECONDS, self._expire)

    def on_response_complete(self) -> None:
        self._extend()
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: Any) -> None:
        self._deadline.cancel()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        super().connection_lost(exc)

    def _extend(self) -> None:
        self._deadline.cancel()
        self._deadline = self.loop.call_later(PATIENCE_SECONDS, self._expire)

    def _expire(self) -> None:
        is_our_turn = self.cycle and not (self.cycle.more_body or self.cycle.response_complete)
        if is_our_turn and not self.flow.write_paused:
            self._extend()
        else:
            self.transport.abort()


class SocketConnection(WebSocketsSansIOProtocol):
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        # Closing would wait for ever on a reader who takes nothing, so the application may drop it.
        self.app_state = {"drop": transport.abort}

    def pause_writing(self) -> None:
        super().pause_writing()
        self._deadline = self.loop.call_later(PATIENCE_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._deadline:
            self._deadline.cancel()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()
