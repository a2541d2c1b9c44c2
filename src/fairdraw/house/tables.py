"""The paytable that a player plays, and those that they have saved by name."""

import sqlalchemy as sa

from fairdraw.errors import BadInputError, NotFoundError
from fairdraw.house.player import Player
from fairdraw.ledger.book import Book
from fairdraw.ledger.schema import paytables
from fairdraw.paytables.catalogue import default_table
from fairdraw.paytables.paytable import LONGEST_NAME, Paytable
from fairdraw.text import plain_text, quoted

MAX_SAVED_TABLES = 100


def table_in(book: Book) -> Paytable:
    return Paytable.from_json(book.paytable) if book.paytable else default_table()


def chosen_table(player: Player) -> Paytable:
    with player.reading() as book:
        return table_in(book)


def choose_table(player: Player, table: Paytable) -> None:
    """Use this table from the next deal on. A round already dealt keeps its own."""
    table.require_playable()
    with player.writing() as book:
        book.choose_paytable(table.to_json())


def saved_tables(player: Player) -> list[Paytable]:
    mine = sa.select(paytables.c.body).where(paytables.c.player_id == player.id)
    with player.database.reading() as connection:
        bodies = connection.scalars(mine.order_by(paytables.c.name)).all()
    return list(map(Paytable.from_json, bodies))


def save_table(player: Player, table: Paytable) -> None:
    """Keep a table under its name, in place of any saved under that name before."""
    count = sa.select(sa.func.count()).where(paytables.c.player_id == player.id)
    with player.writing() as book:
        _remove(book, table.name)
        if book.connection.scalars(count).one() >= MAX_SAVED_TABLES:
            raise BadInputError(f"You can save {MAX_SAVED_TABLES} tables. Delete one first.")
        row = {"player_id": player.id, "name": table.name, "body": table.to_json()}
        book.connection.execute(paytables.insert(), row)


def delete_table(player: Player, name: str) -> None:
    with player.writing() as book:
        if not _remove(book, plain_text(name, "A paytable's name", LONGEST_NAME)):
            raise NotFoundError(f"No saved table is called {quoted(name)}.")


def _remove(book: Book, name: str) -> bool:
    named = (paytables.c.player_id == book.player_id) & (paytables.c.name == name)
    return book.connection.execute(paytables.delete().where(named)).rowcount > 0
