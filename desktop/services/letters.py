"""Drafting, keeping and exporting the letters and form answers of an application."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from desktop.agent.dossier import Dossier, Story
from desktop.agent.letters.composer import Composer
from desktop.agent.letters.doubts import unsupported
from desktop.agent.letters.drafting import draft_letter, redraft_paragraph
from desktop.agent.letters.forms import answer_form
from desktop.agent.letters.telling import Narrator, Telling
from desktop.domain.application import Application
from desktop.domain.base import id_from
from desktop.domain.interview import Answer, InterviewQuestion, Practice
from desktop.domain.letter import Letter, LetterKind
from desktop.exporters.document import Document
from desktop.exporters.letter import letter_document
from desktop.memory.database import Database
from desktop.memory.interviews import InterviewRepository
from desktop.memory.letters import LetterRepository
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress, no_progress
from desktop.services.exports import ExportService
from desktop.services.preparing import Preparer, write_document
from desktop.services.run_journal import ScratchJournal
from desktop.services.versions import VersionService


class Drafted(NamedTuple):
    letter: Letter
    notices: list[str]


class LetterService:
    def __init__(
        self, database: Database, preparer: Preparer, exports: ExportService, versions: VersionService
    ) -> None:
        self._repository = LetterRepository(database)
        self._answers = InterviewRepository(database)
        self._exports = exports
        self._versions = versions
        self._preparer = preparer

    def get(self, application: Application, kind: LetterKind) -> Letter:
        """The stored letter, or an empty one that is addressed to the application's first contact."""
        recipient = next((person.name for person in application.contacts if person.name), "")
        blank = Letter(application_id=application.id, kind=kind, recipient=recipient)
        letter = self._repository.get(application.id, kind) or blank
        return letter.replace(posting_id=application.posting_id)

    def save(self, letter: Letter) -> None:
        self._repository.put(letter)

    def draft(
        self, application: Application, blank: Letter, cancel: CancelToken, progress: Progress = no_progress
    ) -> Drafted:
        """Draft a letter without storing it, so the present one stays until this one is saved."""
        journal = ScratchJournal()
        composer = self._composer(application, journal, cancel, progress)
        return Drafted(draft_letter(blank, application, composer), journal.notices)

    def redraft(
        self,
        application: Application,
        letter: Letter,
        position: int,
        cancel: CancelToken,
        progress: Progress = no_progress,
    ) -> Drafted:
        """The letter with another wording of the paragraph at that character. It is not stored."""
        journal = ScratchJournal()
        composer = self._composer(application, journal, cancel, progress)
        return Drafted(redraft_paragraph(letter, position, application, composer), journal.notices)

    def form_answers(self, application_id: str) -> list[Practice]:
        """Newest first."""
        return [each for each in reversed(self._answers.practices(application_id)) if each.question.origin == "form"]

    def answer(
        self, application: Application, question: str, limit: int, cancel: CancelToken, example: Story | None = None
    ) -> Practice:
        """Draft a form's answer without storing it. Where there is no evidence, the question's advice asks for it."""
        if not (question := " ".join(question.split())):
            raise UserError(tr("Type the question first."))
        composer = self._composer(application, ScratchJournal(), cancel, no_progress)
        made = answer_form(question, limit, composer, self._preparer.reading(), example)
        asked = InterviewQuestion(
            id=id_from(question),
            text=question,
            level="basic",
            origin="form",
            advice=made.request,
            evidence=made.evidence,
        )
        return Practice(question=asked, answer=Answer(action=made.text), carried_from=made.carried_from, limit=limit)

    def keep_answer(self, application_id: str, practice: Practice) -> None:
        self._answers.put(application_id, practice)

    def remove_answer(self, application_id: str, practice: Practice) -> None:
        self._answers.remove(application_id, practice.question.id)

    def folder(self) -> Path:
        """Where the resume was last exported, so that its letter lies beside it."""
        return self._exports.folder()

    def doubts(self, letter: Letter, dossier: Dossier) -> list[str]:
        """Tools, licences and figures in the user's own edits that nothing on record bears out."""
        return unsupported(letter, dossier)

    def export(self, application: Application, letter: Letter, path: Path) -> None:
        if not letter.text.strip():
            raise UserError(tr("The letter is empty. Draft or write it first."))
        like = self._versions.get(application.version_id).resume if application.version_id else None
        write_document(letter_document(letter, date.today()), like, path)

    def cover_letter(self, posting_id: str) -> Document | None:
        letter = self._repository.latest(posting_id, "cover")
        return letter_document(letter, date.today()) if letter and letter.text.strip() else None

    def _composer(
        self, application: Application, journal: ScratchJournal, cancel: CancelToken, progress: Progress
    ) -> Composer:
        dossier, avoided = self._preparer.dossier(application), self._preparer.avoided_words()
        writer = self._preparer.writer(dossier.resume, journal, cancel)
        narrator = Narrator(dossier, writer, self._preparer.reading(), avoided)

        def retell(story: Story, take: int) -> Telling | None:
            cancel.check()
            progress(tr("Drafting the letter"))
            return narrator.retell(story, take)

        return Composer(dossier, retell, avoided)
