"""Storing one letter of each kind with an application."""

from sqlmodel import col, select

from desktop.domain.base import now
from desktop.domain.letter import Letter, LetterKind
from desktop.memory.database import Database
from desktop.memory.tables.prepare import LetterRow


class LetterRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, application_id: str, kind: LetterKind) -> Letter | None:
        with self._database.session() as session:
            row = session.get(LetterRow, (application_id, kind))
            return Letter.model_validate_json(row.letter) if row else None

    def latest(self, posting_id: str, kind: LetterKind) -> Letter | None:
        query = (
            select(LetterRow.letter)
            .where(LetterRow.posting_id == posting_id, LetterRow.kind == kind)
            .order_by(col(LetterRow.updated_at).desc())
        )
        with self._database.session() as session:
            stored = session.exec(query).first()
        return Letter.model_validate_json(stored) if stored else None

    def put(self, letter: Letter) -> None:
        row = LetterRow(
            application_id=letter.application_id,
            kind=letter.kind,
            posting_id=letter.posting_id,
            updated_at=now(),
            letter=letter.model_dump_json(),
        )
        with self._database.session() as session:
            session.merge(row)
