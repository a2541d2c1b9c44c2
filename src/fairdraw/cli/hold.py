"""`fairdraw hold`."""

from typing import TYPE_CHECKING, Annotated

import typer
from rich.text import Text

from fairdraw.cards.reading import read_cards
from fairdraw.cli import options
from fairdraw.cli.analyze import COUNTING
from fairdraw.cli.output import cards_text, columns, heading, progress, show, show_json
from fairdraw.paytables.lines import NOTHING
from fairdraw.text import counted

if TYPE_CHECKING:
    from fairdraw.analysis.advice import Advice


def hold(
    cards: Annotated[list[str], typer.Argument(metavar="CARDS", help="Such as Kh Qh Jh 10h 2s.")],
    game: options.Game = None,
    pay: options.Pays = None,
    jackpot: options.Jackpot = None,
    bet: options.Bet = 5,
    denomination: options.Denomination = options.QUARTERS,
    as_json: options.AsJson = False,
) -> None:
    """Every way to play one hand, best first, with its exact value."""
    from fairdraw.analysis.advice import advise

    hand, table = read_cards(cards), options.read_table(game, pay, jackpot, denomination)
    with progress(COUNTING):
        advice = advise(hand, table, bet)
    (show_json if as_json else _show_advice)(advice)


def _show_advice(advice: "Advice") -> None:
    standing = f"pays as {advice.line}" if advice.line else advice.note or "no win as it stands"
    rows = (
        (
            cards_text(way.cards) or Text("nothing"),
            f"{way.ev:.4f}",
            f"{way.draws:,}",
            ", ".join(f"{n:,} {line}" for line, n in way.outcomes.items() if n and line != NOTHING),
        )
        for way in advice.holds
    )
    table = columns(["Hold", ">Per coin", ">Draws", "Draws that win"], rows)
    table.columns[0].no_wrap = True
    show(
        heading(f"{advice.game}, {counted(advice.bet, 'coin')}"),
        Text.assemble(cards_text(advice.hand), f": {advice.name} ({standing})"),
        table,
        Text.assemble(heading("\nBest: hold "), cards_text(advice.holds[0].cards) or "nothing"),
    )
