"""Players, their records, their open rounds and their saved paytables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _owner() -> sa.Column[int]:
    return sa.Column("player_id", sa.Integer, sa.ForeignKey("players.id"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("records", sa.BigInteger, nullable=False),
        sa.Column("head", sa.Text, nullable=False),
        sa.Column("balance", sa.BigInteger, nullable=False),
        sa.Column("nonce", sa.BigInteger, nullable=False),
        sa.Column("totals", sa.JSON, nullable=False),
        sa.Column("next_seed", sa.Text, nullable=False),
        sa.Column("paytable", sa.JSON),
    )
    op.create_table(
        "records",
        _owner(),
        sa.Column("seq", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("round_id", sa.Text),
        sa.Column("opens", sa.Text),
        sa.Column("request_key", sa.Text),
        sa.Column("body", sa.Text, nullable=False),
    )
    for columns in (["round_id", "seq"], ["opens", "seq"], ["request_key"]):
        is_set = sa.text(f"{columns[0]} IS NOT NULL")
        op.create_index(
            f"records_by_{columns[0]}",
            "records",
            ["player_id", *columns],
            unique=True,
            sqlite_where=is_set,
            postgresql_where=is_set,
        )
    op.create_table(
        "open_rounds",
        _owner(),
        sa.Column("round_id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("server_seed", sa.Text),
    )
    op.create_table(
        "paytables",
        _owner(),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("body", sa.JSON, nullable=False),
    )
