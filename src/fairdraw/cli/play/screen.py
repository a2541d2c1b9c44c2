"""Drawing the machine in a terminal."""

from collections.abc import Collection, Sequence

from rich.table import Table
from rich.text import Text

from fairdraw.cards.card import JOKER, Card
from fairdraw.cli.output import card_face, has_unicode
from fairdraw.paytables.lines import line_title
from fairdraw.paytables.paytable import BETS, Paytable

FIVE_COLUMNS_NEED = 62
DEALT_WIN, FINAL_WIN = "bold black on yellow", "bold black on green"
_CARD_WIDTH = 7


def paytable_grid(
    table: Paytable, bet: int, width: int, lit: Collection[str | None] = (), style: str = DEALT_WIN
) -> Table:
    """The paytable. Its lit column and lines are marked in characters too, for want of colour."""
    bets = BETS if width >= FIVE_COLUMNS_NEED else [bet]
    grid = Table.grid(padding=(0, 2 if width >= 40 else 1))
    grid.add_column(no_wrap=True, overflow="crop")
    for coins in bets:
        grid.add_column(justify="right", style="bold" if coins == bet else "dim", no_wrap=True)
    grid.add_row("  Coins", *(f"[{coins}]" if coins == bet else f"{coins} " for coins in bets))
    for row in table.lines:
        if any(row.pays):
            mark = " " if row.line not in lit else ">" if style == DEALT_WIN else "*"
            pays = (f"{row.pays[coins - 1]:,} " for coins in bets)
            grid.add_row(
                f"{mark} {line_title(row.line)}", *pays, style=style if row.line in lit else None
            )
    return grid


def card_row(
    cards: Sequence[Card | None], labels: Sequence[str], width: int, *, deuces_wild: bool = False
) -> Text:
    """Five cards side by side, each over its label. None is a card that lies face down."""
    size = min(_CARD_WIDTH, max(3, width // len(cards) - 1))
    faces = [_card_lines(card, size, deuces_wild) for card in cards]
    rows = [Text(" ").join(face[row] for face in faces) for row in range(len(faces[0]))]
    rows.append(Text(" ".join(label[:size].center(size) for label in labels), style="bold"))
    return Text("\n").join(rows)


def _card_lines(card: Card | None, size: int, deuces_wild: bool) -> list[Text]:
    top, side, bottom, back = (
        ("╭─╮", "│", "╰─╯", "░") if has_unicode() else ("+-+", "|", "+-+", "#")
    )
    inner = size - 2
    if card is None:
        face, second, style = back * size, back * inner, "blue"
    else:
        is_wild = card == JOKER or (deuces_wild and card.rank == 2)
        face, second = card_face(card), "WILD" if is_wild else ""
        style = f"bold {'red' if card.suit in ('D', 'H') else 'black'} on bright_white"
    if inner < 3:
        return [Text(("JK" if card == JOKER else face[:size]).center(size), style)]
    rows = (
        top[0] + top[1] * inner + top[2],
        side + face[:inner].center(inner) + side,
        side + second[:inner].center(inner) + side,
        bottom[0] + bottom[1] * inner + bottom[2],
    )
    return [Text(row, style) for row in rows]
