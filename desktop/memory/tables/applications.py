"""Applications, and what was sent for them. Migration 0002 adds their search index and keeps sendings unchanged."""

from datetime import datetime

from sqlmodel import Field, SQLModel


class ApplicationRow(SQLModel, table=True):
    __tablename__ = "application"

    id: str = Field(primary_key=True)
    posting_id: str | None = Field(default=None, index=True)
    created_at: datetime
    trashed_at: datetime | None = None
    application: str  # JSON, without the sendings


class SendingRow(SQLModel, table=True):
    __tablename__ = "sending"

    id: str = Field(primary_key=True)
    application_id: str = Field(foreign_key="application.id", ondelete="CASCADE", index=True)
    version_id: str = Field(index=True)
    at: datetime
    sending: str  # JSON
    resume_text: str


class SentFileRow(SQLModel, table=True):
    __tablename__ = "sent_file"

    sending_id: str = Field(foreign_key="sending.id", ondelete="CASCADE", primary_key=True)
    name: str = Field(primary_key=True)
    data: bytes
