"""The machine: what is on its screen, and what its buttons do."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from fairdraw.cards.card import Cards
from fairdraw.cli.play.sitting import Sitting
from fairdraw.cli.seeds import Seeder
from fairdraw.errors import BadInputError, ConflictError
from fairdraw.games.video_poker import Assist, Terms, held_positions
from fairdraw.house import cashier, double_up, video_poker
from fairdraw.house.double_up import Double
from fairdraw.house.player import Player
from fairdraw.house.standing import standing
from fairdraw.house.video_poker import Round
from fairdraw.paytables.paytable import Paytable

if TYPE_CHECKING:
    from fairdraw.analysis.grading import Grade


class Machine:
    def __init__(
        self, player: Player, terms: Terms, table: Paytable | None, sitting: Sitting
    ) -> None:
        self.player = player
        self.terms = terms
        self.sitting = sitting
        self.seeder = Seeder(player)
        #: A table for this sitting alone. Without one, the player's saved table is used.
        self.own_table = table
        #: What is on the screen, open or finished.
        self.shown: Round | Double | None = None
        self.refresh()

    def refresh(self) -> None:
        """Catch up with the ledger, which a browser may be writing to as well."""
        self.standing = standing(self.player)
        is_open = self.standing.open_round or self.standing.open_double
        if is_open or (self.shown and self.shown.win is None):
            self.shown = is_open

    @property
    def table(self) -> Paytable:
        """The table on the screen: an open round keeps the one that it was dealt with."""
        dealt = self.standing.open_round
        return dealt.paytable if dealt else self.own_table or self.standing.paytable

    @property
    def is_between_rounds(self) -> bool:
        return not (self.standing.open_round or self.standing.open_double)

    @property
    def is_broke(self) -> bool:
        return self.is_between_rounds and self.standing.balance < self.terms.denomination

    def change(self, **terms: Any) -> None:
        self.terms = replace(self.terms, **terms)

    def deposit(self, cents: int) -> None:
        cashier.deposit(self.player, cents)
        self.refresh()

    def cash_out(self) -> None:
        self.sitting.cashed_out += cashier.cash_out(self.player)
        self.refresh()

    def deal(self) -> Round:
        self._require_within_limits(self.terms.stake)
        ticket = self.seeder.ticket()
        self.shown = dealt = video_poker.deal(self.player, ticket, self.terms, self.own_table)
        self.seeder.spent()
        self.refresh()
        return dealt

    def draw(self, positions: Iterable[int]) -> Round:
        """Hold the cards at these positions, counted from 0."""
        dealt, hold = self._open_hand(positions)
        judged = None if dealt.assist == Assist.OFF else self.grade(positions)
        self.shown = drawn = video_poker.draw(self.player, dealt.id, hold)
        self.sitting.rounds += 1
        if judged:
            self.sitting.errors.append(None if judged.correct else judged.cost)
        self._settle(drawn)
        return drawn

    def grade(self, positions: Iterable[int] = ()) -> "Grade":
        from fairdraw.analysis.grading import grade  # play without the trainer never loads NumPy

        dealt, hold = self._open_hand(positions)
        terms = Terms(dealt.bet, dealt.denomination, dealt.hands)
        return grade(dealt.dealt, hold, dealt.paytable, terms)

    def best_positions(self) -> list[int]:
        return held_positions(self._open_hand(())[0].dealt, self.grade().best)

    def double(self) -> Double:
        if not (offer := self.standing.double_offer):
            raise ConflictError("There is no win to double.")
        self._require_within_limits(offer.stake)
        self.shown = opened = double_up.double(self.player, self.seeder.ticket(), offer.after)
        self.seeder.spent()
        self.refresh()
        return opened

    def pick(self, position: int) -> Double:
        if not (opened := self.standing.open_double):
            raise ConflictError("No double-up is open.")
        self.shown = picked = double_up.pick(self.player, opened.id, position)
        self._settle(picked)
        return picked

    def _open_hand(self, positions: Iterable[int]) -> tuple[Round, Cards]:
        if not (dealt := self.standing.open_round):
            raise ConflictError("There is no hand to draw to. Deal first.")
        return dealt, tuple(dealt.dealt[position] for position in positions)

    def _require_within_limits(self, stake: int) -> None:
        if reason := self.sitting.limit_reached(stake):
            raise BadInputError(reason)

    def _settle(self, ended: Round | Double) -> None:
        self.sitting.staked += ended.stake
        self.sitting.won += ended.win or 0
        self.refresh()
