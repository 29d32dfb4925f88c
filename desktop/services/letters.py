"""Drafting, keeping and exporting the letters of an application."""

from datetime import date

from desktop.exporters.document import Document
from desktop.exporters.letter import letter_document
from desktop.memory.database import Database
from desktop.memory.letters import LetterRepository
from desktop.services.changes import Notifier
from desktop.services.matching import MatchService
from desktop.services.memories import MemoryService
from desktop.services.models import ModelService
from desktop.services.postings import PostingService
from desktop.services.settings import SettingsService
from desktop.services.versions import VersionService


class LetterService:
    def __init__(
        self,
        database: Database,
        notifier: Notifier,
        settings: SettingsService,
        models: ModelService,
        versions: VersionService,
        postings: PostingService,
        matching: MatchService,
        memories: MemoryService,
    ) -> None:
        self._repository = LetterRepository(database)

    def cover_letter(self, posting_id: str) -> Document | None:
        letter = self._repository.latest(posting_id, "cover")
        return letter_document(letter, date.today()) if letter and letter.text.strip() else None
