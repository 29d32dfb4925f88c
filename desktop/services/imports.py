"""Bringing a resume in: reading it, and storing it once the user has looked it over."""

import json
import tomllib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePath
from typing import Final

from desktop.domain.draft import Draft
from desktop.domain.resume import Resume
from desktop.importers.import_check import DoubtfulLine
from desktop.importers.isolated import IsolatedReader
from desktop.importers.result import Imported
from desktop.llm.gateway import one_of
from desktop.llm.provider import Message, Request
from desktop.memory.database import Database
from desktop.memory.imports import ImportRepository
from desktop.runtime.i18n import tr
from desktop.runtime.paths import resource
from desktop.runtime.tasks import CancelToken, Progress, no_progress
from desktop.services.drafts import DraftService
from desktop.services.models import ModelService
from desktop.services.originals import OriginalService, digest_of

LABELLING_TASK: Final = "label"
_LONGEST_LINE = 300


class ImportService:
    def __init__(
        self, database: Database, drafts: DraftService, models: ModelService, originals: OriginalService
    ) -> None:
        self._database = database
        self._originals = originals
        self._files = ImportRepository(database)
        self._drafts = drafts
        self._models = models
        self._reader = IsolatedReader()

    def read(self, path: Path, cancel: CancelToken | None = None, progress: Progress = no_progress) -> Imported:
        return self._recognised(self._originals.noted(self._reader.resume(path, cancel, progress)))

    def read_pasted(self, text: str) -> Imported:
        return self._recognised(self._reader.pasted_resume(text))

    def plain_text(self, path: Path, cancel: CancelToken | None = None, progress: Progress = no_progress) -> str:
        """Any document as text, such as a job posting."""
        return self._reader.plain_text(path, cancel, progress)

    def original(self, imported: Imported, cancel: CancelToken | None = None) -> bytes:
        return self._reader.original(imported, cancel)

    def label_lines(
        self, lines: Sequence[DoubtfulLine], resume: Resume, cancel: CancelToken, progress: Progress = no_progress
    ) -> dict[DoubtfulLine, str]:
        """The model picks one of each line's labels, and so can write no text."""
        gateway, labels = self._models.gateway(resume.contact), {}
        for done, line in enumerate(lines):
            progress(tr("Labelling doubtful lines"), done, len(lines))
            messages = (*_prompt(line.labels), Message("user", line.text[:_LONGEST_LINE]))
            request = Request(messages, 20, temperature=0, schema=one_of("label", line.labels))
            answer = gateway.complete(LABELLING_TASK, request, cancel)
            if answer.finished:
                labels[line] = json.loads(answer.text)["label"]
        return labels

    def adopt(self, imported: Imported, resume: Resume | None = None) -> Draft:
        """Store it as a base draft. `resume` is the user's mended copy, if there is one."""
        resume = resume or imported.resume
        with self._database.transaction():
            draft = self._drafts.create(resume, resume.contact.name or PurePath(imported.name).stem)
            self._originals.keep(resume, draft.id, imported)
        return draft

    def close(self) -> None:
        self._reader.close()

    def _recognised(self, imported: Imported) -> Imported:
        earlier = self._files.draft_id(digest_of(imported))
        kept = earlier is not None and any(draft.id == earlier for draft in self._drafts.all())
        return replace(imported, earlier_draft_id=earlier) if kept else imported


def _prompt(labels: Sequence[str]) -> list[Message]:
    prompt = tomllib.loads(resource("importing", "labelling.toml").read_text(encoding="utf-8"))
    messages = [Message("system", prompt["instruction"].format(labels=", ".join(labels)))]
    for text, label in prompt["examples"].items():
        if label in labels:
            messages += [Message("user", text), Message("assistant", json.dumps({"label": label}))]
    return messages
