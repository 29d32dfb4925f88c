"""What the interview and letter services share: an application's dossier, and a way to the model."""

from datetime import date
from pathlib import Path

from desktop.agent.dossier import Dossier
from desktop.agent.writer import Writer
from desktop.domain.application import Application
from desktop.domain.interview import PastAnswer
from desktop.domain.match import MatchReport
from desktop.domain.memory import KeptNote
from desktop.domain.posting import Posting
from desktop.domain.reading_models import ReadingModels
from desktop.domain.resume import Resume
from desktop.domain.settings.writing import Task
from desktop.exporters.document import Document, render_document
from desktop.memory.database import Database
from desktop.memory.interviews import InterviewRepository
from desktop.runtime.errors import UserError
from desktop.runtime.files import write_atomically
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken
from desktop.services.applications import ApplicationService
from desktop.services.matching import MatchService
from desktop.services.memories import MemoryService
from desktop.services.models import ModelService
from desktop.services.postings import PostingService
from desktop.services.run_journal import ScratchJournal
from desktop.services.settings import SettingsService
from desktop.services.versions import VersionService


def write_document(document: Document, like: Resume | None, path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix not in (".pdf", ".docx"):
        raise UserError(tr("“{name}” cannot be written. End its name in .pdf or .docx.", name=path.name))
    write_atomically(path, render_document(document, "pdf" if suffix == ".pdf" else "docx", like))


class Preparer:
    def __init__(
        self,
        database: Database,
        applications: ApplicationService,
        settings: SettingsService,
        models: ModelService,
        versions: VersionService,
        postings: PostingService,
        matching: MatchService,
        memories: MemoryService,
    ) -> None:
        self._practices = InterviewRepository(database)
        self._applications = applications
        self._settings = settings
        self._models = models
        self._versions = versions
        self._postings = postings
        self._matching = matching
        self._memories = memories

    def posting(self, application: Application) -> Posting | None:
        if application.posting_id:
            return self._postings.get(application.posting_id)
        return self._postings.parse(application.posting_text) if application.posting_text.strip() else None

    def dossier(self, application: Application) -> Dossier:
        if application.version_id is None:
            raise UserError(tr("This application has no resume yet. Attach the one that you sent on the Jobs page."))
        resume = self._versions.get(application.version_id).resume
        return self.dossier_of(resume, self.posting(application), application.company, application.role)

    def dossier_of(self, resume: Resume, posting: Posting | None, company: str, role: str) -> Dossier:
        kept = (memory.content for memory in self._memories.interview_notes())
        return Dossier(
            resume=resume.visible(),
            report=self._matching.match(resume, posting) if posting else MatchReport(score=None),
            lexicon=self._postings.lexicon(),
            today=date.today(),
            company=company,
            role=role,
            salary=posting.salary if posting else "",
            facts=[fact for fact in self._memories.facts() if fact.person in ("", resume.contact.person)],
            notes=[content.note for content in kept if isinstance(content, KeptNote)],
            answers=self._past_answers(resume),
        )

    def reading(self) -> ReadingModels | None:
        return self._models.reading()

    def avoided_words(self) -> tuple[str, ...]:
        learned = self._memories.recall(None, None).taste.avoided_words
        return (*self._settings.current("letter").banned_words, *learned)

    def has_model(self, task: Task) -> bool:
        return self._models.for_task(task) is not None

    def writer(self, resume: Resume, journal: ScratchJournal, cancel: CancelToken, choice: str | None = None) -> Writer:
        return Writer(self._models.gateway(resume.contact, choice), self._settings.current, journal, journal, cancel)

    def _past_answers(self, resume: Resume) -> list[PastAnswer]:
        """Only this person's, since a coach prepares several."""
        answered = [(owner, practice) for owner, practice in self._practices.newest_first() if practice.answer.text]
        owners = {owner for owner, _ in answered}
        own = {
            each.id: each
            for each in self._applications.all()
            if each.id in owners
            and each.version_id
            and self._versions.get(each.version_id).resume.contact.person == resume.contact.person
        }
        return [PastAnswer(p, own[owner].company, own[owner].label) for owner, p in answered if owner in own]
