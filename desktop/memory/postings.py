"""Storing postings and the user's own terms."""

from datetime import datetime

from sqlmodel import Session, col, delete, select

from desktop.domain.base import now
from desktop.domain.posting import OwnTerm, Posting
from desktop.memory.database import Database
from desktop.memory.tables.postings import PostingRow, TermRow
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr


class PostingRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, posting: Posting) -> None:
        with self._database.session() as session:
            session.merge(PostingRow(id=posting.id, created_at=now(), posting=posting.model_dump_json()))

    def get(self, posting_id: str) -> Posting:
        with self._database.session() as session:
            return Posting.model_validate_json(_row(session, posting_id).posting)

    def all(self) -> list[Posting]:
        """Newest first."""
        query = (
            select(PostingRow.posting)
            .where(col(PostingRow.trashed_at).is_(None))
            .order_by(col(PostingRow.created_at).desc())
        )
        with self._database.session() as session:
            return [Posting.model_validate_json(stored) for stored in session.exec(query)]

    def update(self, posting: Posting) -> None:
        with self._database.session() as session:
            _row(session, posting.id).posting = posting.model_dump_json()

    def set_trashed(self, posting_id: str, at: datetime | None) -> None:
        with self._database.session() as session:
            _row(session, posting_id).trashed_at = at

    def terms(self) -> list[OwnTerm]:
        with self._database.session() as session:
            return [OwnTerm.model_validate_json(t) for t in session.exec(select(TermRow.term).order_by(TermRow.key))]

    def replace_term(self, name: str, term: OwnTerm | None) -> None:
        with self._database.session() as session:
            session.exec(delete(TermRow).where(col(TermRow.key) == name.casefold()))
            if term:
                session.merge(TermRow(key=term.name.casefold(), term=term.model_dump_json()))


def _row(session: Session, posting_id: str) -> PostingRow:
    row = session.get(PostingRow, posting_id)
    if row is None:
        raise UserError(tr("That posting no longer exists. Add it again on the Posting tab."))
    return row
