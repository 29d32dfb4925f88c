"""Storing drafts."""

from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement
from sqlmodel import Session, col, delete, exists, or_, select, update

from desktop.domain.draft import Draft, DraftInfo, Step
from desktop.domain.resume import Resume
from desktop.memory.database import Database
from desktop.memory.tables.imports import ImportedFileRow
from desktop.memory.tables.prepare import MentorNoteRow
from desktop.memory.tables.resumes import DraftRow, VersionRow
from desktop.memory.tables.runs import ReplyRow
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

STEPS = TypeAdapter(tuple[Step, ...])
_INFO_FIELDS = tuple(DraftInfo.model_fields)


class DraftRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, draft_id: str) -> Draft:
        with self._database.session() as session:
            row = _row(session, draft_id)
        return Draft(
            **{field: getattr(row, field) for field in _INFO_FIELDS},
            resume=Resume.model_validate_json(row.resume),
            source_resume=Resume.model_validate_json(row.source_resume) if row.source_resume else None,
            steps=STEPS.validate_json(row.steps),
        )

    def all(self, *, trashed: bool = False) -> list[DraftInfo]:
        """Most recently changed first."""
        query = (
            select(*(getattr(DraftRow, field) for field in _INFO_FIELDS))
            .where(col(DraftRow.trashed_at).is_not(None) == trashed)
            .order_by(col(DraftRow.updated_at).desc())
        )
        with self._database.session() as session:
            return [DraftInfo(**row._mapping) for row in session.exec(query)]

    def behind(self, source: Draft) -> list[str]:
        """Ids of the drafts that were tailored from another state of this one, most recently changed first."""
        query = (
            select(DraftRow.id)
            .where(DraftRow.source_id == source.id, DraftRow.kind == "tailored", col(DraftRow.trashed_at).is_(None))
            .where(DraftRow.source_resume != source.resume.model_dump_json())
            .order_by(col(DraftRow.updated_at).desc())
        )
        with self._database.session() as session:
            return list(session.exec(query))

    def put(self, draft: Draft) -> None:
        row = DraftRow(
            **{field: getattr(draft, field) for field in _INFO_FIELDS},
            resume=draft.resume.model_dump_json(),
            source_resume=draft.source_resume.model_dump_json() if draft.source_resume else None,
            steps=STEPS.dump_json(draft.steps).decode(),
        )
        with self._database.session() as session:
            session.merge(row)

    def set_trashed(self, draft_id: str, at: datetime | None) -> None:
        with self._database.session() as session:
            _row(session, draft_id).trashed_at = at

    def delete(self, draft_id: str) -> None:
        """Copies made from it become resumes with no source. Its runs, cards and chat go by foreign key."""
        versions = select(VersionRow.id).where(VersionRow.draft_id == draft_id)
        with self._database.session() as session:
            if _row(session, draft_id).trashed_at is None:
                raise UserError(tr("Move the resume to the trash first."))
            copies = update(DraftRow).where(col(DraftRow.source_id) == draft_id)
            session.exec(copies.values(source_id=None, source_resume=None))
            session.exec(update(DraftRow).where(col(DraftRow.version_id).in_(versions)).values(version_id=None))
            # A version's changes quote its parent.
            heirs = update(VersionRow).where(col(VersionRow.parent_id).in_(versions))
            session.exec(heirs.values(parent_id=None, changes="[]"))
            for table in (VersionRow, MentorNoteRow):
                session.exec(delete(table).where(col(table.draft_id) == draft_id))
            session.exec(delete(DraftRow).where(col(DraftRow.id) == draft_id))
            session.exec(delete(ImportedFileRow).where(~_is_file_in_use()))
            # Cached rewrites do not say which resume they came from.
            session.exec(delete(ReplyRow))


def _is_file_in_use() -> ColumnElement[bool]:
    """A Word file outlives the draft that it was imported as, for as long as a copy or a version has its design."""
    digest = col(ImportedFileRow.digest)
    return or_(
        col(ImportedFileRow.draft_id).in_(select(DraftRow.id)),
        exists().where(col(DraftRow.resume).contains(digest)),
        exists().where(col(VersionRow.resume).contains(digest)),
    )


def _row(session: Session, draft_id: str) -> DraftRow:
    row = session.get(DraftRow, draft_id)
    if row is None:
        raise UserError(tr("That resume no longer exists. Choose another on the Resumes page."))
    return row
