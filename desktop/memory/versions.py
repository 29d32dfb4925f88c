"""Storing versions."""

from pydantic import TypeAdapter
from sqlmodel import col, select

from desktop.domain.diff import Change
from desktop.domain.draft import Version, VersionInfo
from desktop.domain.resume import Resume
from desktop.memory.database import Database
from desktop.memory.drafts import STEPS
from desktop.memory.tables.resumes import VersionRow
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

_CHANGES = TypeAdapter(tuple[Change, ...])
_INFO_FIELDS = tuple(VersionInfo.model_fields)


class VersionRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, version: Version) -> None:
        row = VersionRow(
            **{field: getattr(version, field) for field in _INFO_FIELDS},
            resume=version.resume.model_dump_json(),
            changes=_CHANGES.dump_json(version.changes).decode(),
            steps=STEPS.dump_json(version.steps).decode(),
        )
        with self._database.session() as session:
            session.add(row)

    def get(self, version_id: str) -> Version:
        with self._database.session() as session:
            row = session.get(VersionRow, version_id)
        if row is None:
            raise UserError(tr("There is no version “{id}”. `resume-agent versions` lists them.", id=version_id))
        return Version(
            **{field: getattr(row, field) for field in _INFO_FIELDS},
            resume=Resume.model_validate_json(row.resume),
            changes=_CHANGES.validate_json(row.changes),
            steps=STEPS.validate_json(row.steps),
        )

    def all(self) -> list[VersionInfo]:
        """Oldest first."""
        query = (
            select(*(getattr(VersionRow, field) for field in _INFO_FIELDS))
            .where(col(VersionRow.trashed_at).is_(None))
            .order_by(col(VersionRow.created_at))
        )
        with self._database.session() as session:
            return [VersionInfo(**row._mapping) for row in session.exec(query)]
