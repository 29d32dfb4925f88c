"""The agent's runs, what they proposed, and what was said about it."""

from datetime import datetime

from sqlmodel import Field, SQLModel


class RunRow(SQLModel, table=True):
    __tablename__ = "run"

    id: str = Field(primary_key=True)
    draft_id: str | None = Field(foreign_key="draft.id", ondelete="CASCADE", index=True)
    label: str
    plan: str
    status: str = Field(index=True)
    owner: str = ""  # the process that is working on it
    position: int
    skipped: str
    seed: int
    model_choice: str | None
    notices: str
    files: str
    usage: str
    seconds: float
    created_at: datetime = Field(index=True)


class EventRow(SQLModel, table=True):
    __tablename__ = "run_event"

    number: int | None = Field(default=None, primary_key=True)
    run_id: str = Field(foreign_key="run.id", ondelete="CASCADE", index=True)
    kind: str
    data: str


class CardRow(SQLModel, table=True):
    __tablename__ = "card"

    number: int | None = Field(default=None, primary_key=True)
    id: str = Field(unique=True)
    run_id: str = Field(foreign_key="run.id", ondelete="CASCADE", index=True)
    draft_id: str | None = Field(foreign_key="draft.id", ondelete="CASCADE", index=True)
    target_id: str
    status: str
    data: str


class QuestionRow(SQLModel, table=True):
    __tablename__ = "gap_question"

    number: int | None = Field(default=None, primary_key=True)
    id: str = Field(unique=True)
    run_id: str = Field(foreign_key="run.id", ondelete="CASCADE", index=True)
    draft_id: str | None = Field(foreign_key="draft.id", ondelete="CASCADE", index=True)
    subject: str
    data: str


class ReplyRow(SQLModel, table=True):
    __tablename__ = "model_reply"

    key: str = Field(primary_key=True)
    text: str


class ChatRow(SQLModel, table=True):
    __tablename__ = "chat_message"

    number: int | None = Field(default=None, primary_key=True)
    draft_id: str = Field(foreign_key="draft.id", ondelete="CASCADE", index=True)
    data: str
