"""Bringing a resume in: reading it, and storing it once the user has looked it over."""

import hashlib
from dataclasses import replace
from pathlib import Path, PurePath

from desktop.domain.draft import Draft
from desktop.domain.resume import Resume
from desktop.importers.isolated import IsolatedReader
from desktop.importers.result import Imported
from desktop.memory.database import Database
from desktop.memory.imports import ImportRepository
from desktop.runtime.tasks import CancelToken, Progress, no_progress
from desktop.services.drafts import DraftService
from desktop.services.models import ModelService


class ImportService:
    def __init__(self, database: Database, drafts: DraftService, models: ModelService) -> None:
        self._files = ImportRepository(database)
        self._drafts = drafts
        self._models = models
        self._reader = IsolatedReader()

    def read(self, path: Path, cancel: CancelToken | None = None, progress: Progress = no_progress) -> Imported:
        return self._recognised(self._reader.resume(path, cancel, progress))

    def read_pasted(self, text: str) -> Imported:
        return self._recognised(self._reader.pasted_resume(text))

    def plain_text(self, path: Path, cancel: CancelToken | None = None, progress: Progress = no_progress) -> str:
        """Any document as text, such as a job posting."""
        return self._reader.plain_text(path, cancel, progress)

    def adopt(self, imported: Imported, resume: Resume | None = None) -> Draft:
        """Store it as a base draft. `resume` is the user's mended copy, if there is one."""
        resume = resume or imported.resume
        draft = self._drafts.create(resume, resume.contact.name or PurePath(imported.name).stem)
        self._files.put(_digest(imported), draft.id)
        return draft

    def close(self) -> None:
        self._reader.close()

    def _recognised(self, imported: Imported) -> Imported:
        earlier = self._files.draft_id(_digest(imported))
        kept = earlier is not None and any(draft.id == earlier for draft in self._drafts.all())
        return replace(imported, earlier_draft_id=earlier) if kept else imported


def _digest(imported: Imported) -> str:
    return hashlib.sha256(imported.data).hexdigest()
