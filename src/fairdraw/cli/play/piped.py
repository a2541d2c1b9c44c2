"""The game a line at a time, for scripts and for terminals that can't redraw."""

from rich.text import Text

from fairdraw.cli.keyboard import ask
from fairdraw.cli.output import cards_text, console, heading, note, show
from fairdraw.cli.play.machine import Machine
from fairdraw.cli.play.screen import paytable_grid
from fairdraw.cli.play.words import announcement, hint, last_game
from fairdraw.cli.positions import read_positions
from fairdraw.errors import BadInputError
from fairdraw.games.video_poker import Assist
from fairdraw.house.double_up import Double
from fairdraw.house.video_poker import Round
from fairdraw.money import dollars, read_whole_number

_EMPTY_MEANS = {Assist.AUTO: "empty for the best hold", Assist.HINT: "h for a hint; empty for none"}


def play_by_lines(machine: Machine) -> None:
    show(heading(machine.table.name))
    show(paytable_grid(machine.table, machine.terms.bet, console().width))
    if machine.shown:
        show("Your hand was waiting.")
        _show_cards(machine.shown)
    while not machine.is_broke:
        if machine.is_between_rounds and (reason := machine.sitting.limit_reached(1)):
            return note(reason)
        if (answer := ask(_question(machine))) is None:
            return None
        try:
            _answer(machine, answer)
        except BadInputError as error:
            note(str(error))
            machine.refresh()
    if machine.sitting.cashed_out:
        return None
    return note("The bankroll can't cover one coin. Add play money with --deposit 100.")


def _question(machine: Machine) -> str:
    if dealt := machine.standing.open_round:
        return f"Hold which positions (1 3 5; {_EMPTY_MEANS.get(dealt.assist, 'empty for none')})?"
    if machine.standing.open_double:
        return "Pick which card, 1-4?"
    bankroll, doubling = machine.standing.balance, bool(machine.standing.double_offer)
    others = f"{'d to double, ' * doubling}c to cash out, q to quit"
    return f"Bankroll {dollars(bankroll)}. Bet 1-5 [{machine.terms.bet}], {others}?"


def _answer(machine: Machine, answer: str) -> None:
    if dealt := machine.standing.open_round:
        _hold(machine, dealt.assist, answer)
    elif machine.standing.open_double:
        _show_cards(machine.pick(read_whole_number(answer, "The pick")))
    elif answer == "c":
        machine.cash_out()
    elif answer == "d":
        _show_cards(machine.double())
    elif answer == "l":
        show(last_game(machine))
    else:
        if answer:
            machine.change(bet=read_whole_number(answer, "The bet"))
        _show_cards(machine.deal())


def _hold(machine: Machine, assist: Assist, answer: str) -> None:
    if assist == Assist.HINT and answer in ("h", "?", "hint"):
        show(hint(machine.grade()))
        return
    is_automatic = assist == Assist.AUTO and not answer
    positions = machine.best_positions() if is_automatic else read_positions(answer)
    if assist == Assist.WARN and not (judged := machine.grade(positions)).correct:
        show(judged.explanation)
        if (second := ask("Type other positions, or k (or nothing) to keep your hold?")) is None:
            raise EOFError
        positions = positions if second in ("", "k", "keep") else read_positions(second)
    _show_cards(machine.draw(positions))


def _show_cards(played: Round | Double) -> None:
    if isinstance(played, Double):
        show(
            Text.assemble(
                "Dealer: ", cards_text([played.dealer]), "   ", cards_text(played.cards or ())
            )
        )
    elif played.results is None:
        show(Text.assemble("Dealt: ", cards_text(played.dealt)))
    else:
        show(*(Text.assemble("Final: ", cards_text(result.cards)) for result in played.results))
    show(announcement(played))
