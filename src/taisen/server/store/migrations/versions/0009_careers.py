"""Careers, the matches of the day's challenge, and streaks of days."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("seats", sa.Column("rival", sa.Text()))
    op.create_table(
        "careers",
        sa.Column("player", sa.Text(), primary_key=True),
        sa.Column("state", sa.JSON(none_as_null=True), nullable=False),
    )
    op.create_table(
        "challenge_matches",
        sa.Column("match", sa.Text(), primary_key=True),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False, index=True),
        sa.Column("ranked", sa.Boolean(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("won", sa.Boolean()),
        sa.Column("points", sa.Integer()),
        sa.Column("created_at", sa.Double(), nullable=False),
    )
    op.create_index(
        "ix_challenge_matches_player", "challenge_matches", ["player", "day", "ranked", "number"], unique=True
    )
    op.create_table(
        "streak_days",
        sa.Column("player", sa.Text(), primary_key=True),
        sa.Column("game", sa.Text(), primary_key=True),
        sa.Column("day", sa.Date(), primary_key=True),
    )
