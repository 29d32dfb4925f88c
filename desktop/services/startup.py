"""Where the services are built and wired together.

Each is made on first use, and its module imported only then, so a command or a page pays for what it needs.
"""

from __future__ import annotations

from contextlib import ExitStack, closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from desktop.services.changes import Notifier

if TYPE_CHECKING:
    from desktop.memory.database import Database
    from desktop.services.applications import ApplicationService
    from desktop.services.chat import ChatService
    from desktop.services.data import DataService
    from desktop.services.drafts import DraftService
    from desktop.services.exports import ExportService
    from desktop.services.imports import ImportService
    from desktop.services.interviews import InterviewService
    from desktop.services.letters import LetterService
    from desktop.services.matching import MatchService
    from desktop.services.memories import MemoryService
    from desktop.services.mentor import MentorService
    from desktop.services.models import ModelService
    from desktop.services.postings import PostingService
    from desktop.services.review import ReviewService
    from desktop.services.runs import RunService
    from desktop.services.screening import ScreeningService
    from desktop.services.settings import SettingsService
    from desktop.services.tailoring import TailoringService
    from desktop.services.versions import VersionService


class Services:
    """Held by the two fronts alone. A service or a page is given the ones that it uses."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notifier = Notifier()
        self._open = ExitStack()

    def close(self) -> None:
        self._open.close()

    @property
    def database_is_open(self) -> bool:
        return "database" in vars(self)

    @cached_property
    def database(self) -> Database:
        from desktop.memory.database import Database

        return self._open.enter_context(closing(Database(self.folder)))

    @cached_property
    def settings(self) -> SettingsService:
        from desktop.services.settings import SettingsService

        return SettingsService(self.database, self.notifier)

    @cached_property
    def drafts(self) -> DraftService:
        from desktop.services.drafts import DraftService

        return DraftService(self.database, self.notifier)

    @cached_property
    def versions(self) -> VersionService:
        from desktop.services.versions import VersionService

        return VersionService(self.database, self.notifier, self.drafts)

    @cached_property
    def models(self) -> ModelService:
        from desktop.services.models import ModelService

        return self._open.enter_context(closing(ModelService(self.settings, self.notifier)))

    @cached_property
    def imports(self) -> ImportService:
        from desktop.services.imports import ImportService

        return self._open.enter_context(closing(ImportService(self.database, self.drafts, self.models)))

    @cached_property
    def postings(self) -> PostingService:
        from desktop.services.postings import PostingService

        return PostingService(self.database, self.notifier)

    @cached_property
    def matching(self) -> MatchService:
        from desktop.services.matching import MatchService

        return MatchService(self.database, self.notifier, self.postings, self.models)

    @cached_property
    def memories(self) -> MemoryService:
        from desktop.services.memories import MemoryService

        memories = MemoryService(self.database, self.notifier, self.settings, self.models, self.drafts, self.postings)
        return self._open.enter_context(closing(memories))

    @cached_property
    def applications(self) -> ApplicationService:
        from desktop.services.applications import ApplicationService

        return ApplicationService(
            self.database, self.notifier, self.postings, self.versions, self.memories, self.matching
        )

    @cached_property
    def exports(self) -> ExportService:
        from desktop.services.exports import ExportService

        return ExportService(self.settings)

    @cached_property
    def tailoring(self) -> TailoringService:
        from desktop.services.tailoring import TailoringService

        return TailoringService(
            self.database,
            self.notifier,
            self.settings,
            self.models,
            self.drafts,
            self.postings,
            self.matching,
            self.memories,
            self.exports,
            self.versions,
        )

    @cached_property
    def runs(self) -> RunService:
        from desktop.services.runs import RunService

        return self._open.enter_context(closing(RunService(self.database, self.notifier, self.tailoring)))

    @cached_property
    def review(self) -> ReviewService:
        from desktop.services.review import ReviewService

        return ReviewService(self.database, self.notifier, self.settings, self.drafts, self.memories, self.runs)

    @cached_property
    def chat(self) -> ChatService:
        from desktop.services.chat import ChatService

        return ChatService(self.database, self.notifier, self.tailoring, self.runs, self.review)

    @cached_property
    def screening(self) -> ScreeningService:
        from desktop.services.screening import ScreeningService

        return ScreeningService(self.database, self.notifier, self.postings)

    @cached_property
    def interviews(self) -> InterviewService:
        from desktop.services.interviews import InterviewService

        return InterviewService(
            self.database,
            self.settings,
            self.models,
            self.versions,
            self.postings,
            self.matching,
            self.memories,
        )

    @cached_property
    def letters(self) -> LetterService:
        from desktop.services.letters import LetterService

        return LetterService(
            self.database,
            self.settings,
            self.models,
            self.versions,
            self.postings,
            self.matching,
            self.memories,
        )

    @cached_property
    def mentor(self) -> MentorService:
        from desktop.services.mentor import MentorService

        return MentorService(self.database, self.notifier, self.drafts)

    @cached_property
    def data(self) -> DataService:
        from desktop.services.data import DataService

        return DataService(self.folder)
