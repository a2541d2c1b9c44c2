"""Where a player stands: all that a front end needs in order to carry on."""

from dataclasses import dataclass

from fairdraw.games.double_up import Offer
from fairdraw.house.double_up import Double, offer_in
from fairdraw.house.player import Player
from fairdraw.house.showdown import Deck
from fairdraw.house.tables import table_in
from fairdraw.house.video_poker import Round
from fairdraw.ledger.records import Game
from fairdraw.paytables.paytable import Paytable


@dataclass(frozen=True)
class Standing:
    balance: int
    #: The commitment and the nonce of the next shuffled round.
    commitment: str
    nonce: int
    #: The hash of the newest record.
    head: str
    paytable: Paytable
    open_round: Round | None
    open_double: Double | None
    double_offer: Offer | None
    open_deck: Deck | None


def standing(player: Player) -> Standing:
    with player.reading() as book:
        round_id = book.open_round_of(Game.VIDEO_POKER)
        double_id = book.open_round_of(Game.DOUBLE_UP)
        deck_id = book.open_round_of(Game.SHOWDOWN)
        return Standing(
            balance=book.balance,
            commitment=book.commitment,
            nonce=book.nonce,
            head=book.head,
            paytable=table_in(book),
            open_round=Round.of(book.round(round_id)) if round_id else None,
            open_double=Double.of(book.round(double_id)) if double_id else None,
            double_offer=offer_in(book),
            open_deck=Deck.of(book.round(deck_id)) if deck_id else None,
        )
