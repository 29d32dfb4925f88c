"""Resumes can be paired, a tailored draft's edits can be declined for its base, and search finds interview notes."""

import json

import sqlalchemy as sa
from alembic import op

from desktop.memory.application_search import indexed_form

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
    connection = op.get_bind()
    for application_id, debrief in connection.exec_driver_sql("SELECT application_id, debrief FROM debrief").all():
        connection.exec_driver_sql(
            "UPDATE application_search SET notes = notes || ' ' || ? WHERE application_id = ?",
            (indexed_form(json.loads(debrief).get("text", "")), application_id),
        )
