"""The bots that take challenges."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "bot_listings",
        sa.Column("player", sa.Text(), primary_key=True),
        sa.Column("games", sa.JSON(), nullable=False),
        sa.Column("max_matches", sa.Integer(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
    )
