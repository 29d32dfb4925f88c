"""Drafts and their versions. Resumes, changes and steps are JSON."""

from datetime import datetime

from sqlmodel import Field, Index, SQLModel


class DraftRow(SQLModel, table=True):
    __tablename__ = "draft"

    id: str = Field(primary_key=True)
    name: str
    kind: str
    source_id: str | None = Field(default=None, index=True)
    posting_id: str | None = Field(default=None, index=True)
    version_id: str | None = None
    updated_at: datetime
    trashed_at: datetime | None = None
    resume: str
    source_resume: str | None = None
    steps: str = "[]"


class DeclinedFixRow(SQLModel, table=True):
    """An edit of a tailored draft that the user does not want in its base. The fingerprint holds no text."""

    __tablename__ = "declined_fix"

    draft_id: str = Field(foreign_key="draft.id", ondelete="CASCADE", primary_key=True)
    fingerprint: str = Field(primary_key=True)


class PairRow(SQLModel, table=True):
    """One side of two resumes that say the same in two languages. The twin has a row too."""

    __tablename__ = "resume_pair"

    draft_id: str = Field(foreign_key="draft.id", ondelete="CASCADE", primary_key=True)
    twin_id: str = Field(foreign_key="draft.id", ondelete="CASCADE")
    twin_resume: str  # as it was when its changes were last offered here


class VersionRow(SQLModel, table=True):
    """Only the name and the trash mark ever change."""

    __tablename__ = "version"
    # Holds all that the tree shows, so that listing reads no resume.
    __table_args__ = (
        Index("ix_version_listing", "trashed_at", "created_at", "id", "parent_id", "draft_id", "name", "why"),
    )

    id: str = Field(primary_key=True)
    parent_id: str | None = Field(default=None, index=True)
    draft_id: str = Field(index=True)
    posting_id: str | None = Field(default=None, index=True)
    name: str
    why: str
    created_at: datetime
    trashed_at: datetime | None = None
    # Before the long columns, so that a search need not read past them.
    search_text: str = ""
    resume: str
    changes: str
    steps: str
