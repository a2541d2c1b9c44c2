"""What a route needs besides its request."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Header, Request

from fairdraw.entropy.chain import Chain
from fairdraw.house.player import Player
from fairdraw.ledger.database import Database


@dataclass(frozen=True)
class Installation:
    database: Database
    chain: Chain
    #: The one player, or None where there are accounts.
    local_player: Player | None


async def installation_of(request: Request) -> Installation:
    installation: Installation = request.app.state.installation
    return installation


async def _current_player(request: Request) -> Player:
    # Where there are accounts, `hosting.admission` has already found who is asking.
    player: Player = request.app.state.installation.local_player or request.state.player
    return player


ThisInstallation = Annotated[Installation, Depends(installation_of)]
CurrentPlayer = Annotated[Player, Depends(_current_player)]
RequestKey = Annotated[str | None, Header(alias="Idempotency-Key")]
