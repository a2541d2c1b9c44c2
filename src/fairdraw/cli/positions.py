"""Cards chosen by their positions."""

import re

from fairdraw.errors import BadInputError
from fairdraw.text import quoted

POSITIONS = "12345"


def read_positions(typed: str) -> list[int]:
    """Read ``1 3 5``, ``1,3,5`` or ``135`` as positions counted from 0."""
    digits = re.sub(r"[\s,]", "", {"all": POSITIONS, "none": ""}.get(typed, typed))
    if not set(digits) <= set(POSITIONS) or len(set(digits)) < len(digits):
        raise BadInputError(f"Hold by position, each of 1 to 5 at most once, not {quoted(typed)}.")
    return list(map(POSITIONS.index, digits))
