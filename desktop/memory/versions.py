"""Storing versions."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlmodel import Session, col, func, select

from desktop.domain.diff import Change, field_text, full_text
from desktop.domain.draft import Step, Version, VersionInfo
from desktop.domain.family import Listed
from desktop.domain.resume import Resume
from desktop.domain.tree import own_fields, places
from desktop.memory.database import Database
from desktop.memory.drafts import STEPS
from desktop.memory.tables.resumes import VersionRow
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.text.normalize import search_form

_CHANGES = TypeAdapter(tuple[Change, ...])
_INFO_FIELDS = tuple(VersionInfo.model_fields)
_MOST_SEARCH_WORDS = 50  # SQLite limits the depth of an expression


class Ancestor(NamedTuple):
    """One version in a line of descent."""

    id: str
    why: str
    posting_id: str | None
    steps: tuple[Step, ...]


class VersionRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, version: Version) -> None:
        row = VersionRow(
            **{field: getattr(version, field) for field in _INFO_FIELDS},
            search_text=_search_text(version),
            resume=version.resume.model_dump_json(),
            changes=_CHANGES.dump_json(version.changes).decode(),
            steps=STEPS.dump_json(version.steps).decode(),
        )
        with self._database.session() as session:
            session.add(row)

    def get(self, version_id: str) -> Version:
        with self._database.session() as session:
            return _version(_row(session, version_id))

    def all(self, words: str = "", *, trashed: bool = False) -> list[VersionInfo]:
        """Those that hold all the words, oldest first."""
        rows = self._list(_INFO_FIELDS, words, trashed)
        return [VersionInfo(**dict(zip(_INFO_FIELDS, row, strict=True))) for row in rows]

    def listing(self, words: str = "", *, trashed: bool = False) -> list[Listed]:
        return list(map(Listed._make, self._list(Listed._fields, words, trashed)))

    def holding(self, draft_id: str, resume: Resume) -> Version | None:
        """The draft's latest version with this very content."""
        query = (
            select(VersionRow)
            .where(VersionRow.draft_id == draft_id, VersionRow.resume == resume.model_dump_json())
            .order_by(col(VersionRow.created_at).desc())
            .limit(1)
        )
        with self._database.session() as session:
            row = session.exec(query).first()
        return _version(row) if row else None

    def lineage(self, version_id: str) -> list[Ancestor]:
        """From the first ancestor to the version itself."""
        line = select(VersionRow.id, VersionRow.parent_id).where(VersionRow.id == version_id).cte(recursive=True)
        line = line.union(select(VersionRow.id, VersionRow.parent_id).where(VersionRow.id == line.c.parent_id))
        query = select(VersionRow.id, VersionRow.why, VersionRow.posting_id, VersionRow.steps)
        query = query.join(line, line.c.id == VersionRow.id).order_by(col(VersionRow.created_at))
        with self._database.session() as session:
            rows = session.exec(query).all()
        return [Ancestor(found, why, posting_id, STEPS.validate_json(steps)) for found, why, posting_id, steps in rows]

    def is_trashed(self, version_id: str) -> bool:
        with self._database.session() as session:
            return _row(session, version_id).trashed_at is not None

    def rename(self, version_id: str, name: str) -> None:
        with self._database.session() as session:
            row = _row(session, version_id)
            row.name = name
            row.search_text = _search_text(_version(row))

    def set_trashed(self, version_id: str, at: datetime | None) -> None:
        with self._database.session() as session:
            _row(session, version_id).trashed_at = at

    def _list(self, fields: Sequence[str], words: str, trashed: bool) -> Sequence[Sequence[Any]]:
        mark = col(VersionRow.trashed_at)
        query = (
            select(*(getattr(VersionRow, field) for field in fields))
            .where(mark.is_not(None) if trashed else mark.is_(None))
            .where(*(func.instr(VersionRow.search_text, word) > 0 for word in _search_words(words)))
            .order_by(mark, col(VersionRow.created_at))
        )
        with self._database.session() as session:
            return session.connection().execute(query).all()


def _row(session: Session, version_id: str) -> VersionRow:
    row = session.get(VersionRow, version_id)
    if row is None:
        raise UserError(tr("There is no version “{id}”. `resume-agent versions` lists them.", id=version_id))
    return row


def _version(row: VersionRow) -> Version:
    return Version(
        **{field: getattr(row, field) for field in _INFO_FIELDS},
        resume=Resume.model_validate_json(row.resume),
        changes=_CHANGES.validate_json(row.changes),
        steps=STEPS.validate_json(row.steps),
    )


def _search_words(text: str) -> list[str]:
    """Cut at apostrophes, which older rows store curly."""
    return search_form(text).replace("'", " ").split()[:_MOST_SEARCH_WORDS]


def _search_text(version: Version) -> str:
    """The words that a search looks in, by substring. SQLite's full-text index misses two-character Chinese words."""
    resume = version.resume.visible()
    contact = (field_text(field, value) for field, value in own_fields(resume.contact).items() if field != "photo")
    texts = (plain(full_text(place.item)) for place in places(resume).values())
    reasons = (step.why.reason for step in version.steps)
    words = search_form(" ".join((version.id, version.name, version.why, *reasons, *contact, *texts))).split()
    return " ".join(dict.fromkeys(words))
