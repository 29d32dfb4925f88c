"""Resumes can be paired across languages, and a tailored draft's edits can be declined for its base."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "declined_fix",
        sa.Column("draft_id", sa.String(), sa.ForeignKey("draft.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("fingerprint", sa.String(), primary_key=True),
    )
    op.create_table(
        "resume_pair",
        sa.Column("draft_id", sa.String(), sa.ForeignKey("draft.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("twin_id", sa.String(), sa.ForeignKey("draft.id", ondelete="CASCADE"), nullable=False),
        sa.Column("twin_resume", sa.String(), nullable=False),
    )
