"""The totals of one sitting, and the limits that the player set for it."""

import time
from dataclasses import dataclass, field

from fairdraw.errors import BadInputError
from fairdraw.money import dollars
from fairdraw.text import counted


@dataclass
class Sitting:
    loss_limit: int | None = None
    minutes_limit: float | None = None
    rounds: int = 0
    staked: int = 0
    won: int = 0
    cashed_out: int = 0
    #: What each graded hold gave up, in cents. None for a right one.
    errors: list[float | None] = field(default_factory=list)
    started: float = field(default_factory=time.monotonic)

    def __post_init__(self) -> None:
        if any(limit is not None and limit <= 0 for limit in (self.loss_limit, self.minutes_limit)):
            raise BadInputError("A loss or time limit must be more than 0.")

    def limit_reached(self, stake: int) -> str | None:
        """Why this stake may not be placed, if it may not."""
        if self.loss_limit and self.staked - self.won + stake > self.loss_limit:
            return f"That bet could take you past your loss limit of {dollars(self.loss_limit)}."
        if self.minutes_limit and time.monotonic() - self.started >= 60 * self.minutes_limit:
            return f"You have reached your time limit of {self.minutes_limit:g} minutes."
        return None

    def summary(self) -> list[str]:
        net = self.won - self.staked
        verdict = f"{'up' if net > 0 else 'down'} {dollars(abs(net))}" if net else "even"
        lines = [
            f"You played {counted(self.rounds, 'round')}:"
            f" bet {dollars(self.staked)}, won {dollars(self.won)}, {verdict}."
        ]
        if self.errors:
            lines.append(
                f"{self.errors.count(None)} of {counted(len(self.errors), 'hold')} right. Errors"
                f" cost {dollars(sum(filter(None, self.errors)))}: see `fairdraw progress`."
            )
        return [*lines, f"Cashed out {dollars(self.cashed_out)}."] if self.cashed_out else lines
