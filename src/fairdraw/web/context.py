"""What a route needs besides its request."""

from typing import Annotated

from fastapi import Depends, Request

from fairdraw.house.player import Player


async def _current_player(request: Request) -> Player:
    player: Player = request.app.state.player
    return player


CurrentPlayer = Annotated[Player, Depends(_current_player)]
