"""Letters, practised questions, interview notes and a mentor's comments. Each is JSON."""

from datetime import datetime

from sqlmodel import Field, SQLModel


class LetterRow(SQLModel, table=True):
    __tablename__ = "letter"

    application_id: str = Field(primary_key=True, foreign_key="application.id", ondelete="CASCADE")
    kind: str = Field(primary_key=True)
    posting_id: str | None = Field(default=None, index=True)
    updated_at: datetime
    letter: str


class PracticeRow(SQLModel, table=True):
    """Only questions that were answered, or that rules cannot make again."""

    __tablename__ = "practice"

    application_id: str = Field(primary_key=True, foreign_key="application.id", ondelete="CASCADE")
    question_id: str = Field(primary_key=True)
    created_at: datetime
    practice: str


class DebriefRow(SQLModel, table=True):
    __tablename__ = "debrief"

    application_id: str = Field(primary_key=True, foreign_key="application.id", ondelete="CASCADE")
    debrief: str


class MentorNoteRow(SQLModel, table=True):
    __tablename__ = "mentor_note"

    id: str = Field(primary_key=True)
    draft_id: str = Field(index=True)
    position: int
    dismissed: bool = False
    note: str
