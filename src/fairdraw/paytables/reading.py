"""A paytable that was read from what someone wrote, and what had to be assumed."""

from typing import NamedTuple

from fairdraw.paytables.paytable import Paytable


class Reading(NamedTuple):
    table: Paytable
    #: Things that the writer should be told, so that no guess is silent.
    notes: tuple[str, ...] = ()
