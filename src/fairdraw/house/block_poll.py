"""One poll of the block sources, shared by every waiting round on every server."""

import time
from typing import NamedTuple

import sqlalchemy as sa

from fairdraw.entropy.chain import Chain
from fairdraw.errors import DatabaseFaultError, FaultError
from fairdraw.house.holdem import settle_waiting
from fairdraw.ledger.database import Database
from fairdraw.ledger.records import Game
from fairdraw.ledger.schema import block_polls, open_rounds

_BACK_OFF_AFTER_A_FAULT = 4


class Poll(NamedTuple):
    tip: int | None
    fault: str | None


def latest_poll(database: Database, chain: Chain) -> Poll:
    columns = sa.select(block_polls.c.tip, block_polls.c.fault)
    with database.reading() as connection:
        return Poll(*connection.execute(columns.where(_is_for(chain))).one())


def poll_if_due(database: Database, chain: Chain) -> None:
    """Asks the sources nothing while no round waits, or if another server has just asked."""
    waiting = sa.select(open_rounds.c.round_id).where(open_rounds.c.game == Game.HOLDEM.value)
    if database.scalar(waiting.limit(1)) is None:
        return
    now, this_poll = time.time(), block_polls.update().where(_is_for(chain))
    with database.writing() as connection:
        claim = this_poll.where(block_polls.c.due <= now).values(due=now + chain.poll_seconds)
        if not connection.execute(claim).rowcount:
            return
    try:
        outcome = this_poll.values(tip=settle_waiting(database, chain), fault=None)
    except DatabaseFaultError:
        raise
    except FaultError as error:
        later = time.time() + _BACK_OFF_AFTER_A_FAULT * chain.poll_seconds
        outcome = this_poll.values(fault=str(error), due=later)
    with database.writing() as connection:
        connection.execute(outcome)


def _is_for(chain: Chain) -> sa.ColumnElement[bool]:
    return block_polls.c.network == chain.network.value
