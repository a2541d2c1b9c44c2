"""The history as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

from fairdraw.cards.card import written
from fairdraw.house.history import Summary, every_round
from fairdraw.house.player import Player
from fairdraw.ledger.records import Game, Record
from fairdraw.text import tidied

_COLUMNS = (
    "round time game cards result bet won balance paytable dealt held"
    " client_seed server_seed nonce block_hash tokens"
)
# A formula, or something that a spreadsheet would turn into a number, a date or a truth value.
_NOT_KEPT_AS_TEXT = re.compile(r"[=+@-].*|[\d\W_e]+|true|false", re.IGNORECASE | re.DOTALL)


def history_csv(player: Player, game: Game | None = None) -> Iterator[bytes]:
    """One row a round, oldest first. The byte-order mark tells Excel that it is UTF-8."""
    yield "\ufeff".encode() + _row(_COLUMNS.split())
    for steps in every_round(player, game):
        yield _row(_cells(steps))


def _cells(steps: list[Record]) -> list[object]:
    summary, first, last = Summary.of(steps), steps[0], steps[-1]
    return [
        summary.id,
        summary.time,
        summary.game,
        written(summary.cards),
        summary.result,
        *(Decimal(c).scaleb(-2) for c in (summary.stake, summary.win, summary.balance_after)),
        _as_text(first.get("paytable", {}).get("name", "")),
        written(first.get("dealt", ())),
        written(last.get("held", ())),
        _as_text(first.get("client_seed", "")),
        _as_text(last.get("server_seed", "")),
        first.get("nonce", ""),
        _as_text(last.get("block_hash", "")),
        _as_text(" ".join(first.get("tokens", ()))),
    ]


def _as_text(text: str) -> str:
    # Where the list separator is a semicolon, a spreadsheet starts a new cell after each one.
    text = re.sub(r";(?=[\s\"]*[=+@-])", ";'", text)
    return f"'{text}" if _NOT_KEPT_AS_TEXT.fullmatch(tidied(text)) else text


def _row(cells: Iterable[object]) -> bytes:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue().encode()
