"""One sitting at the machine: what is on its screen, and what its buttons do."""

from collections.abc import Iterable
from dataclasses import replace

from fairdraw.cli.seeds import Seeder
from fairdraw.errors import ConflictError
from fairdraw.games.video_poker import Terms
from fairdraw.house import cashier, video_poker
from fairdraw.house.player import Player
from fairdraw.house.standing import standing
from fairdraw.house.video_poker import Round
from fairdraw.money import dollars
from fairdraw.paytables.paytable import Paytable
from fairdraw.text import counted, sentence


class Machine:
    def __init__(self, player: Player, terms: Terms, table: Paytable | None) -> None:
        self.player = player
        self.terms = terms
        self.seeder = Seeder(player)
        #: A table for this sitting alone. Without one, the player's saved table is used.
        self.own_table = table
        #: The round on the screen, open or finished.
        self.round: Round | None = None
        self.rounds_played = self.staked = self.won = self.cashed_out = 0
        self.refresh()

    def refresh(self) -> None:
        """Catch up with the ledger, which a browser may be writing to as well."""
        self.standing = standing(self.player)
        if self.standing.open_round or self.is_holding:
            self.round = self.standing.open_round

    @property
    def is_holding(self) -> bool:
        return self.round is not None and self.round.results is None

    @property
    def table(self) -> Paytable:
        """The table on the screen: an open round keeps the one that it was dealt with."""
        if self.round and self.is_holding:
            return self.round.paytable
        return self.own_table or self.standing.paytable

    @property
    def is_broke(self) -> bool:
        return not self.is_holding and self.standing.balance < self.terms.denomination

    def set_bet(self, bet: int) -> None:
        self.terms = replace(self.terms, bet=bet)

    def deposit(self, cents: int) -> None:
        cashier.deposit(self.player, cents)
        self.refresh()

    def cash_out(self) -> int:
        amount = cashier.cash_out(self.player)
        self.cashed_out += amount
        self.refresh()
        return amount

    def deal(self) -> Round:
        ticket = self.seeder.ticket()
        self.round = dealt = video_poker.deal(self.player, ticket, self.terms, self.own_table)
        self.seeder.spent()
        self.refresh()
        return dealt

    def draw(self, positions: Iterable[int]) -> Round:
        """Hold the cards at these positions, counted from 0."""
        if not self.round:
            raise ConflictError("There is no hand to draw to. Deal first.")
        hold = [self.round.dealt[position] for position in positions]
        self.round = drawn = video_poker.draw(self.player, self.round.id, hold)
        self.rounds_played += 1
        self.staked += drawn.stake
        self.won += drawn.win or 0
        self.refresh()
        return drawn

    def summary(self) -> list[str]:
        self.refresh()
        net = self.won - self.staked
        verdict = f"{'up' if net > 0 else 'down'} {dollars(abs(net))}" if net else "even"
        lines = [
            f"You played {counted(self.rounds_played, 'round')}:"
            f" bet {dollars(self.staked)}, won {dollars(self.won)}, {verdict}."
        ]
        if self.cashed_out:
            lines.append(f"Cashed out: {dollars(self.cashed_out)}.")
        lines.append(f"Bankroll: {dollars(self.standing.balance)}.")
        if self.is_holding:
            lines.append("Your hand is still open, with its bet placed. It will be waiting.")
        return lines


def announcement(played: Round) -> str:
    """What the machine says about a hand, before or after the draw."""
    if played.results is None:
        return f"{sentence(played.hand)}{': already a winner' if played.line else ''}."
    final = played.results[0]
    if final.win:
        credits_won = counted(final.win // played.denomination, "credit")
        return f"{sentence(final.hand)} wins {credits_won} ({dollars(final.win)})."
    return f"{sentence(final.hand)}. No win{f': {played.note}' if played.note else ''}."
