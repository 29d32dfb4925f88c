"""Storing practised questions and interview notes with an application."""

from sqlmodel import col, delete, select

from desktop.domain.base import now
from desktop.domain.interview import Debrief, Practice
from desktop.memory.applications import index_again
from desktop.memory.database import Database
from desktop.memory.tables.prepare import DebriefRow, PracticeRow


class InterviewRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def practices(self, application_id: str) -> list[Practice]:
        """Oldest first."""
        query = (
            select(PracticeRow.practice)
            .where(PracticeRow.application_id == application_id)
            .order_by(col(PracticeRow.created_at))
        )
        with self._database.session() as session:
            return [Practice.model_validate_json(stored) for stored in session.exec(query)]

    def newest_first(self) -> list[tuple[str, Practice]]:
        """Those of every application, each with its application's id."""
        query = select(PracticeRow.application_id, PracticeRow.practice).order_by(col(PracticeRow.created_at).desc())
        with self._database.session() as session:
            return [(owner, Practice.model_validate_json(stored)) for owner, stored in session.exec(query)]

    def put(self, application_id: str, practice: Practice) -> None:
        question_id, stored = practice.question.id, practice.model_dump_json()
        with self._database.session() as session:
            if row := session.get(PracticeRow, (application_id, question_id)):
                row.practice = stored
            else:
                session.add(
                    PracticeRow(
                        application_id=application_id, question_id=question_id, created_at=now(), practice=stored
                    )
                )

    def remove(self, application_id: str, question_id: str) -> None:
        with self._database.session() as session:
            session.exec(
                delete(PracticeRow).where(
                    col(PracticeRow.application_id) == application_id, col(PracticeRow.question_id) == question_id
                )
            )

    def debrief(self, application_id: str) -> Debrief:
        with self._database.session() as session:
            row = session.get(DebriefRow, application_id)
            return Debrief.model_validate_json(row.debrief) if row else Debrief()

    def put_debrief(self, application_id: str, debrief: Debrief) -> None:
        with self._database.session() as session:
            session.merge(DebriefRow(application_id=application_id, debrief=debrief.model_dump_json()))
            index_again(session, application_id)
