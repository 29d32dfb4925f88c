"""What a plan does besides proposing: saving, exporting and keeping a translation."""

from dataclasses import dataclass
from itertools import count

from desktop.domain.draft import Draft
from desktop.domain.posting import Posting
from desktop.domain.resume import Resume
from desktop.memory.carrying import PairRepository
from desktop.memory.database import Database
from desktop.runtime.i18n import tr
from desktop.services.drafts import DraftService
from desktop.services.exports import ExportService
from desktop.services.run_journal import StoredJournal
from desktop.services.submissions import SubmissionService
from desktop.services.versions import VersionService


@dataclass(frozen=True)
class PlanActions:
    drafts: DraftService
    versions: VersionService
    exports: ExportService
    submissions: SubmissionService
    database: Database
    journal: StoredJournal
    draft_id: str
    posting: Posting | None

    def save_version(self) -> None:
        self.journal.notify(tr("Saved as the version “{name}”.", name=self.versions.save(self.draft_id).name))

    def export(self, extension: str) -> None:
        """Nobody chose a file name, so no file is ever replaced."""
        resume = self._draft().resume
        folder = self.database.folder / "exports"
        folder.mkdir(exist_ok=True)
        wanted = folder / self.exports.file_name(resume, self.posting, extension)
        paths = (wanted if number == 1 else wanted.with_stem(f"{wanted.stem}-{number}") for number in count(1))
        (result,) = self.submissions.export(self.draft_id, next(path for path in paths if not path.exists())).files
        self.journal.note_file(str(result.path))
        for notice in (tr("Exported to {path}.", path=result.path), *result.warnings):
            self.journal.notify(notice)

    def adopt_translation(self, resume: Resume, untranslated: int) -> None:
        source = self._draft()
        name = f"{source.name} ({'中文' if resume.language == 'zh' else 'English'})"
        with self.database.transaction():
            copy = self.drafts.create(resume, name, kind="translated", source=source, posting_id=source.posting_id)
            if source.kind == "base":
                PairRepository(self.database).link(source, copy)
            self.versions.save(copy.id, note=tr("Translated from {name}", name=source.name))
        self.journal.notify(tr("“{name}” is on the Resumes page. Read it through before you send it.", name=name))
        if untranslated:
            self.journal.notify(tr("Lines left as they were, for you to translate: {count}.", count=untranslated))

    def _draft(self) -> Draft:
        return self.drafts.get(self.draft_id)
