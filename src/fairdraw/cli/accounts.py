"""`fairdraw reset-password`."""

import secrets
from typing import Annotated

import typer

from fairdraw.cli.options import AsJson
from fairdraw.cli.output import show_json


def reset_password(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The account.")],
    as_json: AsJson = False,
) -> None:
    """Give a hosted account a new random password, and sign it out everywhere."""
    from fairdraw.house.accounts import set_password
    from fairdraw.ledger.database import Database

    password = secrets.token_urlsafe(12)
    set_password(Database(), name, password)
    if as_json:
        show_json({"name": name, "password": password})
    else:
        print(f"The new password is {password}\nThey can change it on their Account page.")
