"""The catalogue, and a player's own paytables."""

from dataclasses import dataclass

from fastapi import APIRouter

from fairdraw.house import tables
from fairdraw.paytables import catalogue
from fairdraw.paytables.paytable import Paytable
from fairdraw.web.bodies import Body, Game, table_of
from fairdraw.web.context import CurrentPlayer

router = APIRouter(tags=["paytables"])


class Choice(Body):
    game: Game


@dataclass(frozen=True)
class Listing:
    name: str
    family: str
    paytable: Paytable


@router.get("/games")
def list_games() -> list[Listing]:
    return [Listing(t.name, f.name, t) for f in catalogue.families() for t in f.tables]


@router.put("/player/paytable")
def choose_paytable(player: CurrentPlayer, body: Choice) -> Paytable:
    """Play this table from the next deal on, here and in the terminal."""
    table = table_of(body.game)
    tables.choose_table(player, table)
    return table
