"""A version for each design, so that a save cannot overwrite a newer one."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("designs", sa.Column("version", sa.Integer(), nullable=False, server_default="1"))
