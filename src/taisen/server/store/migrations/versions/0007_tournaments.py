"""Tournaments, with their entrants and pairings."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("series", sa.Column("tournament", sa.Text()))
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("name", sa.Text()),
        sa.Column("organiser", sa.Text(), nullable=False, index=True),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("config", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("phase", sa.Text(), nullable=False),
        sa.Column("paused", sa.Boolean(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("ends_at", sa.Double()),
        sa.Column("due", sa.Double(), index=True),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("ruleset", sa.Text(), nullable=False),
    )
    op.create_table(
        "entrants",
        sa.Column("tournament", sa.Text(), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("player", sa.Text(), nullable=False, index=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("deck", sa.JSON(none_as_null=True)),
        sa.Column("stock", sa.JSON(none_as_null=True)),
    )
    op.create_table(
        "pairings",
        sa.Column("tournament", sa.Text(), primary_key=True),
        sa.Column("round", sa.Integer(), primary_key=True),
        sa.Column("board", sa.Integer(), primary_key=True),
        sa.Column("first", sa.Integer(), nullable=False),
        sa.Column("second", sa.Integer()),
        sa.Column("series", sa.Text(), index=True),
        sa.Column("running", sa.Boolean(), nullable=False),
        sa.Column("result", sa.Text()),
    )
