"""The ledger, or one round's proof, as JSON Lines."""

from collections.abc import Iterator

import sqlalchemy as sa

from fairdraw.ledger.database import Database
from fairdraw.ledger.records import FORMAT_VERSION, Record, sealed, to_line
from fairdraw.ledger.schema import records

_BATCH = 500


def ledger_lines(database: Database, player_id: int, length: int) -> Iterator[str]:
    """The first `length` records. Those never change, so no transaction needs to stay open."""
    mine = sa.select(records.c.body).where(records.c.player_id == player_id).order_by(records.c.seq)
    for start in range(0, length, _BATCH):
        batch = mine.where(records.c.seq >= start, records.c.seq < min(start + _BATCH, length))
        with database.reading() as connection:
            bodies = connection.scalars(batch).all()
        yield from (f"{body}\n" for body in bodies)


def proof_lines(steps: list[Record]) -> list[str]:
    """A round's records, under a heading that lists them so that none can go missing."""
    heading = {
        "kind": "proof",
        "format": FORMAT_VERSION,
        "round": steps[0]["round"],
        "steps": [step["hash"] for step in steps],
    }
    return [f"{to_line(record)}\n" for record in (sealed(heading), *steps)]
