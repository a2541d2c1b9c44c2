"""One line for each API request. It has no header, query or body, so it can hold no secret."""

import logging
import time
from urllib.parse import quote

from starlette.types import ASGIApp, Message, Receive, Scope, Send

log = logging.getLogger("fairdraw.access")


class AccessLog:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not scope.get("path", "").startswith("/api/"):
            return await self.app(scope, receive, send)
        start = time.monotonic()

        async def send_and_log(message: Message) -> None:
            await send(message)
            if message["type"] == "http.response.start":
                player = scope.get("state", {}).get("player")
                log.info(
                    "%s %s %d %.0fms player=%s",
                    scope["method"],
                    quote(scope["path"][:200], errors="replace"),
                    message["status"],
                    1000 * (time.monotonic() - start),
                    player.id if player else "-",
                )

        return await self.app(scope, receive, send_and_log)
