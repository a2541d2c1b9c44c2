"""The game a line at a time, for scripts and for terminals that can't redraw."""

import re

from rich.text import Text

from fairdraw.cards.card import HAND_SIZE
from fairdraw.cli.keyboard import ask
from fairdraw.cli.output import cards_text, console, heading, note, show
from fairdraw.cli.play.machine import Machine, announcement
from fairdraw.cli.play.screen import paytable_grid
from fairdraw.errors import BadInputError
from fairdraw.house.video_poker import Round
from fairdraw.money import dollars, read_whole_number
from fairdraw.text import quoted


def play_by_lines(machine: Machine) -> None:
    show(heading(machine.table.name))
    show(paytable_grid(machine.table, machine.terms.bet, console().width))
    if machine.round:
        show("Your hand was waiting.")
        _show_cards(machine.round)
    while not machine.is_broke:
        answer = ask(_question(machine))
        if answer is None:
            return
        try:
            _answer(machine, answer)
        except BadInputError as error:
            note(str(error))
            machine.refresh()
    note("The bankroll can't cover one coin. Add play money with --deposit 100.")


def read_positions(typed: str) -> list[int]:
    """Read ``1 3 5``, ``1,3,5`` or ``135`` as positions counted from 0."""
    digits = re.sub(r"[\s,]", "", {"all": "12345", "none": ""}.get(typed, typed))
    if not re.fullmatch(f"[1-{HAND_SIZE}]*", digits) or len(set(digits)) < len(digits):
        raise BadInputError(
            f"Hold by position, each of 1 to {HAND_SIZE} at most once, not {quoted(typed)}."
        )
    return [int(digit) - 1 for digit in digits]


def _question(machine: Machine) -> str:
    if machine.is_holding:
        return "Hold which positions (such as 1 3 5; empty for none)?"
    bankroll = dollars(machine.standing.balance)
    return f"Bankroll {bankroll}. Bet 1-5 [{machine.terms.bet}], c to cash out, q to quit?"


def _answer(machine: Machine, answer: str) -> None:
    if machine.is_holding:
        _show_cards(machine.draw(read_positions(answer)))
    elif answer == "c":
        show(f"Cashed out {dollars(machine.cash_out())}.")
    else:
        if answer:
            machine.set_bet(read_whole_number(answer, "The bet"))
        _show_cards(machine.deal())


def _show_cards(played: Round) -> None:
    if played.results is None:
        show(Text.assemble("Dealt: ", cards_text(played.dealt)))
    for result in played.results or ():
        show(Text.assemble("Final: ", cards_text(result.cards)))
    show(announcement(played))
