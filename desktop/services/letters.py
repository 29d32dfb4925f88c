"""Drafting, keeping and exporting the letters of an application."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from desktop.agent.prepare.claims import Wording, by_model, unsupported
from desktop.agent.prepare.dossier import Dossier, Story
from desktop.agent.prepare.letters import draft_letter
from desktop.domain.application import Application
from desktop.domain.letter import Letter, LetterKind
from desktop.exporters.document import Document
from desktop.exporters.letter import letter_document
from desktop.memory.database import Database
from desktop.memory.letters import LetterRepository
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress, no_progress
from desktop.services.preparing import Preparer, write_document
from desktop.services.run_journal import ScratchJournal
from desktop.services.settings import SettingsService
from desktop.services.versions import VersionService


class Drafted(NamedTuple):
    letter: Letter
    notices: list[str]


class LetterService:
    def __init__(
        self, database: Database, preparer: Preparer, settings: SettingsService, versions: VersionService
    ) -> None:
        self._repository = LetterRepository(database)
        self._settings = settings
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
        dossier, journal = self._preparer.dossier(application), ScratchJournal()
        writer = self._preparer.writer(dossier.resume, journal, cancel)
        banned = self._settings.current("letter").banned_words

        def reword(story: Story, ruled: Wording | None) -> Wording | None:
            cancel.check()
            progress(tr("Drafting the letter"))
            return by_model(story, ruled, dossier, writer, banned)

        return Drafted(draft_letter(blank, application, dossier, reword), journal.notices)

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
