"""Names for the arrays that the analysis passes around."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]


def rows_of(tuples: Iterable[tuple[int, ...]], width: int) -> Ints:
    """Tuples from itertools as the rows of an array."""
    if width == 0:
        return np.zeros((1, 0), np.intp)
    return np.fromiter(chain.from_iterable(tuples), np.intp).reshape(-1, width)
