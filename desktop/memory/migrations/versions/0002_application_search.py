"""Full-text search over applications, and a lock on what was sent."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    # The text arrives already cut into words, so the tokenizer only has to keep C++, C# and R&D whole.
    op.execute(
        "CREATE VIRTUAL TABLE application_search USING fts5"
        """(application_id UNINDEXED, names, notes, posting, resume, tokenize = "ascii tokenchars '+#&'")"""
    )
    for table in ("sending", "sent_file"):
        op.execute(
            f"CREATE TRIGGER {table}_never_changes BEFORE UPDATE ON {table} "
            "BEGIN SELECT RAISE(ABORT, 'What was sent never changes'); END"
        )
