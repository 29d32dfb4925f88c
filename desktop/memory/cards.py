"""Storing the cards and questions that wait for the user."""

from sqlalchemy import ColumnElement
from sqlmodel import col, delete, select, update

from desktop.domain.run import Card, CardStatus, Run
from desktop.domain.suggestion import Question, Suggestion
from desktop.memory.database import Database
from desktop.memory.tables.runs import CardRow, QuestionRow


class CardRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, card_id: str) -> Card | None:
        return next(iter(self._cards(col(CardRow.id) == card_id)), None)

    def of_draft(self, draft_id: str, status: CardStatus) -> list[Card]:
        return self._cards(col(CardRow.draft_id) == draft_id, col(CardRow.status) == status)

    def of_run(self, run_id: str) -> list[Card]:
        return self._cards(col(CardRow.run_id) == run_id)

    def rivals(self, run: Run, target_id: str) -> list[Card]:
        """The cards for one item, from any run on the same draft."""
        scope = col(CardRow.draft_id) == run.draft_id if run.draft_id else col(CardRow.run_id) == run.id
        return self._cards(scope, col(CardRow.target_id) == target_id)

    def add(self, run: Run, suggestion: Suggestion) -> None:
        row = CardRow(
            id=suggestion.id,
            run_id=run.id,
            draft_id=run.draft_id,
            target_id=suggestion.target_id,
            status="pending",
            data=suggestion.model_dump_json(),
        )
        with self._database.session() as session:
            session.add(row)

    def replace(self, run: Run, suggestion: Suggestion) -> None:
        """Put new content in the card with this id, unless the user has just decided on it."""
        pending = update(CardRow).where(col(CardRow.id) == suggestion.id, col(CardRow.status) == "pending")
        with self._database.session() as session:
            session.exec(pending.values(run_id=run.id, data=suggestion.model_dump_json()))

    def accept(self, suggestion: Suggestion) -> None:
        row = update(CardRow).where(col(CardRow.id) == suggestion.id)
        with self._database.session() as session:
            session.exec(row.values(status="accepted", data=suggestion.model_dump_json()))

    def run_of(self, question: Question) -> str | None:
        """None if the question is closed."""
        with self._database.session() as session:
            return session.exec(select(QuestionRow.run_id).where(QuestionRow.id == question.id)).first()

    def set_status(self, card_id: str, status: CardStatus) -> None:
        with self._database.session() as session:
            session.exec(update(CardRow).where(col(CardRow.id) == card_id).values(status=status))

    def remove(self, card_id: str) -> None:
        with self._database.session() as session:
            session.exec(delete(CardRow).where(col(CardRow.id) == card_id))

    def clear_run(self, run_id: str) -> None:
        with self._database.session() as session:
            for table in (CardRow, QuestionRow):
                session.exec(delete(table).where(col(table.run_id) == run_id))

    def ask(self, run: Run, question: Question) -> None:
        """A question that is already open on the draft keeps its place and its id."""
        subject = _subject(question)
        scope = QuestionRow.draft_id == run.draft_id if run.draft_id else QuestionRow.run_id == run.id
        with self._database.session() as session:
            row = session.exec(select(QuestionRow).where(scope, QuestionRow.subject == subject)).first()
            row = row or QuestionRow(id=question.id, run_id=run.id, draft_id=run.draft_id, subject=subject, data="")
            row.run_id, row.data = run.id, question.replace(id=row.id).model_dump_json()
            session.add(row)

    def questions_of_draft(self, draft_id: str) -> list[Question]:
        return self._questions(col(QuestionRow.draft_id) == draft_id)

    def questions_of_run(self, run_id: str) -> list[Question]:
        return self._questions(col(QuestionRow.run_id) == run_id)

    def drafts_asking(self, question: Question) -> list[str]:
        query = select(QuestionRow.draft_id).where(QuestionRow.subject == _subject(question))
        with self._database.session() as session:
            return [draft_id for draft_id in session.exec(query) if draft_id]

    def close_question(self, question: Question, *, everywhere: bool) -> None:
        """With `everywhere`, other drafts stop asking the same thing."""
        same = col(QuestionRow.subject) == _subject(question)
        with self._database.session() as session:
            session.exec(delete(QuestionRow).where(same if everywhere else col(QuestionRow.id) == question.id))

    def _cards(self, *conditions: ColumnElement[bool]) -> list[Card]:
        with self._database.session() as session:
            rows = session.exec(select(CardRow).where(*conditions).order_by(col(CardRow.number))).all()
        return [
            Card(
                suggestion=Suggestion.model_validate_json(row.data),
                run_id=row.run_id,
                draft_id=row.draft_id,
                status=row.status,
            )
            for row in rows
        ]

    def _questions(self, condition: ColumnElement[bool]) -> list[Question]:
        query = select(QuestionRow.data).where(condition).order_by(col(QuestionRow.number))
        with self._database.session() as session:
            return [Question.model_validate_json(data) for data in session.exec(query)]


def _subject(question: Question) -> str:
    if question.kind == "open":
        return question.item_id or question.term.casefold()
    return f"{question.kind}:{question.item_id}:{question.term.casefold() if question.kind == 'link' else ''}"
