"""`fairdraw showdown`."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from fairdraw.cards.card import DECK
from fairdraw.cli import options
from fairdraw.cli.keyboard import ask
from fairdraw.cli.output import heading, note, show, show_json
from fairdraw.errors import BadInputError
from fairdraw.games.showdown import Hand, hands_in, too_few_cards
from fairdraw.text import counted, listed, quoted, sentence

if TYPE_CHECKING:
    from fairdraw.house.showdown import Deck

PROMPT = "[s]ame deck, [n]ew deck or [q]uit?"


def showdown(
    players: Annotated[int, typer.Option(metavar="N", help="1 to 10.")] = 1,
    hands: Annotated[
        int | None, typer.Option(metavar="N", help="Deal so many from one deck, without asking.")
    ] = None,
    client_seed: options.ClientSeed = None,
    as_json: options.AsJson = False,
) -> None:
    """Five cards each, face up, from a deck that runs down."""
    most = hands_in(len(DECK), players)
    if hands is not None and not 1 <= hands <= most:
        raise BadInputError(
            f"One deck holds {counted(most, 'hand')} for {counted(players, 'player')},"
            f" so --hands must be 1 to {most}."
        )
    dealer = _Dealer(players, client_seed, quietly=as_json)
    if hands is None and not as_json:
        with suppress(KeyboardInterrupt):
            dealer.deal_on_request()
    else:
        dealer.new_deck()
        for _ in range(hands or 1):
            dealer.deal()
    retired = dealer.retire()
    if as_json:
        show_json(retired)


class _Dealer:
    def __init__(self, players: int, client_seed: str | None, *, quietly: bool) -> None:
        from fairdraw.cli.seeds import Seeder
        from fairdraw.house import showdown as house
        from fairdraw.house.player import Player
        from fairdraw.house.standing import standing

        self.house, self.player, self.players = house, Player.local(), players
        self.show = (lambda *_: None) if quietly else show
        self.seeder = Seeder(self.player)
        if client_seed is not None and (warning := self.seeder.use_next(client_seed)):
            note(warning)
        self.deck = standing(self.player).open_deck

    def deal_on_request(self) -> None:
        if self.deck:
            self.show(f"Your deck was waiting, with {counted(self.deck.cards_left, 'card')} left.")
        self.deal()
        while (answer := ask(PROMPT)) is not None:
            if answer in ("n", "new", "new deck"):
                self.new_deck()
            elif answer not in ("", "s", "same", "same deck"):
                note(f"Answer s, n or q, not {quoted(answer)}.")
                continue
            self.deal()

    def new_deck(self) -> "Deck":
        self.retire()
        self.deck = self.house.new_deck(self.player, self.seeder.ticket())
        self.seeder.spent()
        self.show(f"A new deck. Its commitment is {self.deck.commitment}")
        return self.deck

    def deal(self) -> None:
        deck = self.deck or self.new_deck()
        if not hands_in(deck.cards_left, self.players):
            self.show(f"{too_few_cards(deck.cards_left, self.players)} Take a new deck?")
            return
        self.deck = self.house.deal(self.player, deck.id, len(deck.hands) + 1, self.players)
        self.show(heading(f"\nHand {len(self.deck.hands)}"), *_lines(self.deck.hands[-1]))

    def retire(self) -> "Deck | None":
        if self.deck is None:
            return None
        retired, self.deck = self.house.retire(self.player, self.deck.id), None
        self.show(f"That deck is retired. Its server seed was {retired.server_seed}")
        return retired


def _lines(hand: Hand) -> list[str]:
    is_contested = len(hand.players) > 1
    lines = []
    for number, seat in enumerate(hand.players, start=1):
        lines.append(f"Player {number}: " * is_contested + ", ".join(c.words for c in seat.cards))
        lines.append(f"  {sentence(seat.rank)}")
    if is_contested:
        verdict = "Players {} tie." if hand.winners[1:] else "Player {} wins."
        lines.append(verdict.format(listed(hand.winners)))
    return [*lines, f"{counted(hand.cards_left, 'card')} left."]
