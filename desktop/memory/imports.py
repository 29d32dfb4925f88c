"""Remembering imported files by their hash."""

from desktop.memory.database import Database
from desktop.memory.tables.imports import ImportedFileRow


class ImportRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def draft_id(self, digest: str) -> str | None:
        with self._database.session() as session:
            row = session.get(ImportedFileRow, digest)
            return row.draft_id if row else None

    def put(self, digest: str, draft_id: str) -> None:
        with self._database.session() as session:
            session.merge(ImportedFileRow(digest=digest, draft_id=draft_id))
