"""Saved postings, and the terms that the user added to the lexicon. Both are JSON."""

from datetime import datetime

from sqlmodel import Field, SQLModel


class PostingRow(SQLModel, table=True):
    __tablename__ = "posting"

    id: str = Field(primary_key=True)
    created_at: datetime
    trashed_at: datetime | None = None
    posting: str


class TermRow(SQLModel, table=True):
    __tablename__ = "term"

    key: str = Field(primary_key=True)  # the name in lower case
    term: str
