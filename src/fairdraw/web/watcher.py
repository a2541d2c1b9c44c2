"""One poll of the block sources, shared by every waiting Hold'em round."""

import logging
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fairdraw.entropy.chain import Chain
from fairdraw.errors import FaultError
from fairdraw.house.holdem import settle_waiting
from fairdraw.ledger.database import Database

_LONGEST_BACK_OFF = 8

log = logging.getLogger(__name__)


class BlockWatcher:
    """Asks the sources nothing while no round is waiting."""

    def __init__(self, database: Database, chain: Chain) -> None:
        self.database = database
        self.chain = chain
        #: What the latest poll found, for the page to show.
        self.tip: int | None = None
        self.fault: str | None = None
        self._stopping = threading.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        threading.Thread(target=self._watch, daemon=True).start()
        yield
        self._stopping.set()

    def _watch(self) -> None:
        back_off = 0
        while not self._stopping.wait(self.chain.poll_seconds * back_off):
            try:
                self.tip, self.fault = settle_waiting(self.database, self.chain), None
                back_off = 1
                continue
            except FaultError as error:
                self.fault = str(error)
            except Exception:  # the rounds of every player depend on this thread
                log.exception("Settling Hold'em rounds failed")
            back_off = min(2 * back_off or 1, _LONGEST_BACK_OFF)
