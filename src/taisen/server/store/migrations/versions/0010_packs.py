"""Players' packs and their pictures."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "packs",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("player", sa.Text(), nullable=False, index=True),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("saved_at", sa.Double(), nullable=False),
        sa.Column("name", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("cards", sa.Integer(), nullable=False),
        sa.Column("playable", sa.Boolean(), nullable=False),
        sa.Column("trial", sa.JSON(none_as_null=True)),
        sa.Column("content", sa.Text(), nullable=False),
    )
    op.create_table(
        "pictures",
        sa.Column("path", sa.Text(), primary_key=True),
        sa.Column("player", sa.Text(), index=True),
        sa.Column("size", sa.Integer(), nullable=False, index=True),
        sa.Column("used_at", sa.Double(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
    )
