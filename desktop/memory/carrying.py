"""What is stored about carrying changes between resumes: which are paired, and which edits were declined."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlmodel import col, delete, select

from desktop.domain.draft import Draft
from desktop.domain.resume import Resume
from desktop.memory.database import Database
from desktop.memory.tables.resumes import DeclinedFixRow, DraftRow, PairRow


class Twin(NamedTuple):
    id: str
    seen: Resume  # as it was when its changes were last offered


class PairRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def twin_of(self, draft_id: str) -> Twin | None:
        """None too while the twin is in the trash."""
        query = select(PairRow).join(DraftRow, col(DraftRow.id) == PairRow.twin_id)
        with self._database.session() as session:
            row = session.exec(query.where(PairRow.draft_id == draft_id, col(DraftRow.trashed_at).is_(None))).first()
        return Twin(row.twin_id, Resume.model_validate_json(row.twin_resume)) if row else None

    def link(self, one: Draft, other: Draft) -> None:
        """A resume has one twin, so earlier links of either end."""
        with self._database.transaction():
            self.unlink(one.id, other.id)
            self.put(one.id, Twin(other.id, other.resume))
            self.put(other.id, Twin(one.id, one.resume))

    def put(self, draft_id: str, twin: Twin) -> None:
        with self._database.session() as session:
            session.merge(PairRow(draft_id=draft_id, twin_id=twin.id, twin_resume=twin.seen.model_dump_json()))

    def unlink(self, *draft_ids: str) -> None:
        with self._database.session() as session:
            session.exec(
                delete(PairRow).where(col(PairRow.draft_id).in_(draft_ids) | col(PairRow.twin_id).in_(draft_ids))
            )


class DeclinedFixRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, draft_id: str) -> set[str]:
        with self._database.session() as session:
            return set(session.exec(select(DeclinedFixRow.fingerprint).where(DeclinedFixRow.draft_id == draft_id)))

    def replace(self, draft_id: str, fingerprints: Iterable[str]) -> None:
        with self._database.session() as session:
            session.exec(delete(DeclinedFixRow).where(col(DeclinedFixRow.draft_id) == draft_id))
            session.add_all(DeclinedFixRow(draft_id=draft_id, fingerprint=each) for each in fingerprints)
