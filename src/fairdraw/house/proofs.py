"""Handing a player their ledger, and auditing it where it is stored."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

import sqlalchemy as sa

from fairdraw.entropy.shuffle import commitment_to
from fairdraw.house.player import Player
from fairdraw.ledger import export
from fairdraw.ledger.audit.audit import Audit
from fairdraw.ledger.audit.report import Problem, Verification
from fairdraw.ledger.schema import records


def ledger_lines(player: Player) -> Iterator[str]:
    with player.reading() as book:
        return export.ledger_lines(player.database, player.id, book.length)


def proof_lines(player: Player, round_id: str) -> list[str]:
    with player.reading() as book:
        return export.proof_lines(book.round(round_id))


def audit_stored(
    player: Player, audit: Audit, watch: Callable[[Iterable[str]], Iterable[str]] = iter
) -> Verification:
    """Audit the ledger, and check that the running totals beside it say the same."""
    newest = sa.select(sa.func.max(records.c.seq)).where(records.c.player_id == player.id)
    with player.reading() as book:
        open_rounds, last = book.open_rounds, book.connection.scalar(newest) or 0
    found = audit.run(watch(export.ledger_lines(player.database, player.id, last + 1)))
    if not found.ok:
        return found
    agreements = {
        "number of records": book.length == audit.records,
        "newest hash": book.head == audit.head,
        "balance": book.balance == audit.balance,
        "nonce": book.nonce == audit.rounds.nonce,
        "next seed": book.commitment == audit.rounds.announced,
        "set of meters": book.totals == audit.totals,
        "list of open rounds": {
            key: commitment_to(seed) if seed else None for key, (_, seed) in open_rounds.items()
        }
        == {key: steps[0].record.get("commitment") for key, steps in audit.rounds.open.items()},
    }
    problems = [
        Problem(None, None, f"The stored {name} does not follow from the records.")
        for name, agrees in agreements.items()
        if not agrees
    ]
    return replace(found, ok=not problems, problems=problems)
