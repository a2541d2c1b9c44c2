"""What a route needs besides its request."""

from typing import Annotated

from fastapi import Depends, Header, Request

from fairdraw.house.player import Player
from fairdraw.web.watcher import BlockWatcher


async def _current_player(request: Request) -> Player:
    player: Player = request.app.state.player
    return player


async def _watcher(request: Request) -> BlockWatcher:
    watcher: BlockWatcher = request.app.state.watcher
    return watcher


RequestKey = Annotated[str | None, Header(alias="Idempotency-Key")]
Watcher = Annotated[BlockWatcher, Depends(_watcher)]
CurrentPlayer = Annotated[Player, Depends(_current_player)]
