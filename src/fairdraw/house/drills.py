"""Practice hands. They never touch the bankroll or the ledger."""

import random

from fairdraw.analysis.grading import Grade, close_deal, grade
from fairdraw.cards.card import Cards
from fairdraw.games.video_poker import Terms
from fairdraw.house import mistakes
from fairdraw.house.mistakes import Drill
from fairdraw.house.player import Player
from fairdraw.house.progress import progress
from fairdraw.paytables.paytable import Paytable


def close_decision(table: Paytable, bet: int) -> Drill:
    return Drill(close_deal(table, bet, random.Random()), table, bet)


def past_mistake(player: Player) -> Drill | None:
    progress(player)  # to find the mistakes in rounds that haven't been graded yet
    with player.reading() as book:
        return mistakes.first(book)


def answer(player: Player, drill: Drill, held: Cards, denomination: int) -> Grade:
    """A right answer takes the hand out of the queue of mistakes. A wrong one puts it last."""
    judged = grade(drill.cards, held, drill.paytable, Terms(drill.bet, denomination))
    with player.writing() as book:
        (mistakes.forget if judged.correct else mistakes.add_to_the_back)(book, drill)
    return judged
