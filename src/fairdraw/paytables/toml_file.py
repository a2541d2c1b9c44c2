"""A paytable as a TOML file."""

import tomllib
from typing import Any

from fairdraw.errors import BadInputError
from fairdraw.paytables.line_names import read_line_name
from fairdraw.paytables.paytable import BETS, PayLine, Paytable
from fairdraw.text import quoted

_KEYS = ("name", "wild", "jokers", "pays")


def read_toml(text: str, default_name: str) -> Paytable:
    try:
        document: dict[str, Any] = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"This is not valid TOML: {error}.") from error
    pays, name = document.get("pays"), document.get("name", default_name)
    if not isinstance(pays, dict):
        raise BadInputError("A TOML paytable needs a [pays] section, with one line for each hand.")
    if unknown := [key for key in document if key not in _KEYS]:
        raise BadInputError(f"Unknown key {quoted(unknown[0])}: use name, wild, jokers and [pays].")
    if not isinstance(name, str):
        raise BadInputError("The name must be text in quotes.")
    rows = tuple(PayLine.of(read_line_name(line), pay) for line, pay in pays.items())
    return Paytable(name, rows, document.get("wild"), document.get("jokers", 0))


def write_toml(table: Paytable) -> str:
    import tomlkit  # only writing needs it, and commands must start quickly

    def shortest(row: PayLine) -> object:
        in_proportion = all(row.pay(bet) == row.pay(1) * bet for bet in BETS)
        return row.pays[0] if in_proportion else list(row.pays)

    deck = {"wild": table.wild, "jokers": table.jokers}
    return tomlkit.dumps(
        {
            "name": table.name,
            **{key: value for key, value in deck.items() if value},
            "pays": {row.line: shortest(row) for row in table.lines},
        }
    )
