"""Remembering imported files by their hash."""

import json

from desktop.domain.original import Original
from desktop.memory.database import Database
from desktop.memory.tables.imports import ImportedFileRow


class ImportRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def draft_id(self, digest: str) -> str | None:
        with self._database.session() as session:
            row = session.get(ImportedFileRow, digest)
            return row.draft_id if row else None

    def original(self, digest: str) -> Original | None:
        with self._database.session() as session:
            row = session.get(ImportedFileRow, digest)
            return Original(data=row.data, **json.loads(row.original)) if row and row.data and row.original else None

    def put(self, digest: str, draft_id: str, original: Original | None = None) -> None:
        row = ImportedFileRow(digest=digest, draft_id=draft_id)
        if original:
            row.data, row.original = original.data, original.model_dump_json(exclude={"data"})
        with self._database.session() as session:
            session.merge(row)
