"""What is remembered of the user."""

from datetime import datetime

from sqlalchemy import Index
from sqlmodel import Field, SQLModel


class MemoryRow(SQLModel, table=True):
    __tablename__ = "memory"
    __table_args__ = (Index("ix_memory_shelf_at", "shelf", "at"), Index("ix_memory_pinned", "shelf", "pinned", "at"))

    id: str = Field(primary_key=True)
    shelf: str
    at: datetime
    pinned: bool
    text: str  # case-folded, for search
    content: str
    item_id: str | None = Field(default=None, index=True)
    posting_id: str | None = Field(default=None, index=True)


class RejectionRow(SQLModel, table=True):
    """Holds no text, so it can outlive a decision that was forgotten with the preference it taught."""

    __tablename__ = "rejection"

    fingerprint: str = Field(primary_key=True)


class ShelfRow(SQLModel, table=True):
    """Its stamp changes with every write, which tells any process that what it derived is stale."""

    __tablename__ = "memory_shelf"

    shelf: str = Field(primary_key=True)
    stamp: str
