"""Accounts, their sign-in tokens, and the block poll that servers share."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("player_id", sa.Integer, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("shown_name", sa.Text, nullable=False),
        sa.Column("password_hash", sa.Text, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("locked_until", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "tokens",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Integer, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )
    polls = op.create_table(
        "block_polls",
        sa.Column("network", sa.Text, primary_key=True),
        sa.Column("due", sa.Double, nullable=False),
        sa.Column("tip", sa.BigInteger),
        sa.Column("fault", sa.Text),
    )
    op.bulk_insert(polls, [{"network": network, "due": 0} for network in ("mainnet", "regtest")])
