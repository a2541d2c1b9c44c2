"""The full-screen game, played with single keys."""

from collections.abc import Callable, Iterator

from rich.console import Group
from rich.live import Live
from rich.text import Text

from fairdraw.cards.card import HAND_SIZE
from fairdraw.cli.keyboard import BACKSPACE, ENTER, ESCAPE, key_presses
from fairdraw.cli.output import console, heading
from fairdraw.cli.play.machine import Machine, announcement
from fairdraw.cli.play.screen import DEALT_WIN, FINAL_WIN, card_row, paytable_grid
from fairdraw.errors import BadInputError
from fairdraw.games.video_poker import held_positions
from fairdraw.money import dollars, read_cents
from fairdraw.paytables.paytable import MAX_BET

_POSITIONS = "12345"


def play_by_keys(machine: Machine, warning: str | None) -> None:
    screen = Live(console=console(), screen=True, auto_refresh=False)
    with key_presses() as keys, screen:
        KeyedGame(machine, keys, screen).run(warning)


class KeyedGame:
    def __init__(self, machine: Machine, keys: Iterator[str], screen: Live) -> None:
        self.machine = machine
        self.keys = keys
        self.screen = screen
        self.held: set[int] = set()
        self.message = ""

    def run(self, warning: str | None) -> None:
        if self.machine.round:
            self.message = f"Your hand was waiting. {announcement(self.machine.round)}"
        self.message = warning or self.message
        self.render()
        for key in self.keys:
            if key.lower() == "q":
                return
            try:
                self.press(key.lower())
            except BadInputError as error:
                self.message = str(error)
                self.machine.refresh()
            self.render()

    def press(self, key: str) -> None:
        if self.machine.is_holding:
            if key in _POSITIONS:
                self.held ^= {_POSITIONS.index(key)}
            elif key in (" ", ENTER):
                self.message = announcement(self.machine.draw(sorted(self.held)))
        elif key in _POSITIONS:
            self.machine.set_bet(int(key))
        elif action := self.actions_between_rounds().get(key):
            action()

    def actions_between_rounds(self) -> dict[str, Callable[[], None]]:
        return {
            " ": self.deal,
            ENTER: self.deal,
            "b": lambda: self.machine.set_bet(self.machine.terms.bet % MAX_BET + 1),
            "m": self.max_bet,
            "a": self.deposit,
            "c": self.cash_out,
            "s": self.type_seed,
        }

    def deal(self) -> None:
        self.held = set()
        self.message = announcement(self.machine.deal())

    def max_bet(self) -> None:
        self.machine.set_bet(MAX_BET)
        self.deal()

    def deposit(self) -> None:
        if typed := self.ask("Deposit how many dollars?"):
            self.machine.deposit(amount := read_cents(typed, "A deposit"))
            self.message = f"Deposited {dollars(amount)}."

    def cash_out(self) -> None:
        self.message = f"Cashed out {dollars(self.machine.cash_out())}."

    def type_seed(self) -> None:
        if typed := self.ask(f"Commitment {self.machine.standing.commitment}\nYour client seed?"):
            self.message = self.machine.seeder.use_next(typed) or "The next deal uses your seed."

    def ask(self, question: str) -> str:
        """Read a line below the cards. Escape gives an empty answer."""
        answer = self.message = ""
        self.render(f"{question} _")
        for key in self.keys:
            if key in (ENTER, ESCAPE):
                return answer if key == ENTER else ""
            answer = answer[:-1] if key == BACKSPACE else answer + key * key.isprintable()
            self.render(f"{question} {answer}_")
        return ""

    def render(self, prompt: str | None = None) -> None:
        machine, played, width = self.machine, self.machine.round, self.screen.console.width
        terms = played if played and machine.is_holding else machine.terms
        lit = [r.line for r in played.results] if played and played.results else []
        if played and machine.is_holding:
            lit = [played.line]
        grid = paytable_grid(
            machine.table, terms.bet, width, lit, DEALT_WIN if machine.is_holding else FINAL_WIN
        )
        balance = machine.standing.balance
        meters = (
            f"Bankroll {dollars(balance)} ({balance // terms.denomination:,} credits)"
            f"   Bet {terms.bet} ({dollars(terms.stake)})"
        )
        status = Text(prompt or self.message, style="bold")
        parts = heading(machine.table.name), grid, self.cards(width), status, meters, self.help()
        self.screen.update(Group(*parts), refresh=True)

    def cards(self, width: int) -> Text:
        played = self.machine.round
        if played is None:
            return card_row([None] * HAND_SIZE, _POSITIONS, width)
        cards = played.results[0].cards if played.results else played.dealt
        held = self.held if played.held is None else held_positions(played.dealt, played.held)
        labels = ["HELD" if i in held else _POSITIONS[i] for i in range(HAND_SIZE)]
        return card_row(cards, labels, width, deuces_wild=played.paytable.rules.deuces_wild)

    def help(self) -> Text:
        if self.machine.is_holding:
            keys = "1-5 hold  space draw  q quit"
        elif self.machine.is_broke:
            keys = "The bankroll can't cover one coin.  a add money  q quit"
        else:
            keys = "space deal  1-5 bet  m max bet  a add money  c cash out  s seed  q quit"
        return Text(keys, style="cyan")
