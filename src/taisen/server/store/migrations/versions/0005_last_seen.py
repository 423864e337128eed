"""When each player was last seen, so that idle guests can expire."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("players", sa.Column("seen_at", sa.Double(), nullable=False, server_default="0"))
    op.execute(sa.text("UPDATE players SET seen_at = :now").bindparams(now=time.time()))
