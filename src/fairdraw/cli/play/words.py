"""What the machine says."""

from collections import Counter
from typing import TYPE_CHECKING

from fairdraw.cards.card import written
from fairdraw.cli.play.machine import Machine
from fairdraw.house.double_up import Double
from fairdraw.house.history import history
from fairdraw.house.video_poker import Round
from fairdraw.ledger.records import Game
from fairdraw.money import dollars
from fairdraw.paytables.lines import ROYAL, line_title
from fairdraw.text import counted, sentence

if TYPE_CHECKING:
    from fairdraw.analysis.grading import Grade


def announcement(played: Round | Double) -> str:
    if isinstance(played, Double):
        return _double_up(played)
    if played.results is None:
        return f"{sentence(played.hand)}{': already a winner' if played.line else ''}."
    final, lines = played.results[0], Counter(r.line for r in played.results if r.line)
    win = played.win or 0
    prize = f"{counted(win // played.denomination, 'credit')} ({dollars(win)})"
    fanfare = "*** ROYAL FLUSH! *** " * (ROYAL in lines)
    if played.hands > 1 and lines:
        totals = ", ".join(f"{n} x {line_title(line)}" for line, n in lines.most_common())
        return f"{fanfare}Over {played.hands} hands, {totals}: {prize} in all."
    if played.hands > 1:
        return f"None of the {played.hands} hands wins."
    if played.win:
        return f"{fanfare}{sentence(final.hand)} wins {prize}."
    return f"{sentence(final.hand)}. No win{f': {played.note}' if played.note else ''}."


def _double_up(played: Double) -> str:
    if played.cards is None or played.pick is None:
        return (
            f"Double-up for {dollars(played.stake)}: pick a card to beat the {played.dealer.words}."
        )
    verdict = {
        "win": f"beats the {played.dealer.words}: you have {dollars(played.win or 0)}",
        "push": f"ties with the {played.dealer.words}: you keep {dollars(played.stake)}",
        "lose": f"loses to the {played.dealer.words}",
    }
    return f"The {played.cards[played.pick - 1].words} {verdict[played.outcome or 'lose']}."


def hint(judged: "Grade") -> str:
    return f"Hint: {judged.best_name}{f' ({written(judged.best)})' * bool(judged.best)}."


def last_game(machine: Machine) -> str:
    rounds = history(machine.player, Game.VIDEO_POKER, limit=2).rounds
    last = next((past for past in rounds if not past.open), None)
    if last is None:
        return "No game has been played yet."
    return (
        f"Last game: {written(last.cards)}, {last.result}. Bet {dollars(last.stake)},"
        f" won {dollars(last.win)}. See `fairdraw history {last.id}`."
    )


def farewell(machine: Machine) -> list[str]:
    machine.refresh()
    lines = [*machine.sitting.summary(), f"Bankroll: {dollars(machine.standing.balance)}."]
    if not machine.is_between_rounds:
        lines.append("Your hand is still open, with its bet placed. It will be waiting.")
    return lines
