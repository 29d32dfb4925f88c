"""An imported Word file is kept, with the resume that it says."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("imported_file", sa.Column("data", sa.LargeBinary(), nullable=True))
    op.add_column("imported_file", sa.Column("original", sa.String(), nullable=True))
