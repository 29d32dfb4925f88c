"""Where the services are built and wired together.

Each is made on first use, and its module imported only then, so a command or a page pays for what it needs.
"""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from desktop.services.changes import Notifier

if TYPE_CHECKING:
    from desktop.memory.database import Database
    from desktop.services.applications import ApplicationService
    from desktop.services.carrying_back import BackCarrier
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
    from desktop.services.originals import OriginalService
    from desktop.services.pairs import PairService
    from desktop.services.postings import PostingService
    from desktop.services.preparing import Preparer
    from desktop.services.review import ReviewService
    from desktop.services.runs import RunService
    from desktop.services.screening import ScreeningService
    from desktop.services.settings import SettingsService
    from desktop.services.submissions import SubmissionService
    from desktop.services.tailoring import TailoringService
    from desktop.services.versions import VersionService


_Service = TypeVar("_Service")
_BUILDING = threading.RLock()


class _built_once(cached_property[_Service]):
    """A cached property that is built once, even if two threads ask at the same moment."""

    def __get__(self, instance: Any, owner: type | None = None) -> _Service:  # type: ignore[override]
        with _BUILDING:
            built: _Service = super().__get__(instance, owner)
        return built


class Services:
    """All services, for the window and the command line. A service or a page is given only those that it uses."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notifier = Notifier(self._after_commit)
        self._open = ExitStack()

    def close(self) -> None:
        self._open.close()

    @property
    def database_is_open(self) -> bool:
        return "database" in vars(self)

    def _after_commit(self, call: Callable[[], None]) -> None:
        if database := vars(self).get("database"):
            database.after_transaction(call)
        else:
            call()

    @_built_once
    def database(self) -> Database:
        from desktop.memory.database import Database

        return self._open.enter_context(closing(Database(self.folder)))

    @_built_once
    def settings(self) -> SettingsService:
        from desktop.services.settings import SettingsService

        return SettingsService(self.database, self.notifier)

    @_built_once
    def drafts(self) -> DraftService:
        from desktop.services.drafts import DraftService

        return DraftService(self.database, self.notifier)

    @_built_once
    def versions(self) -> VersionService:
        from desktop.services.versions import VersionService

        return VersionService(self.database, self.notifier, self.drafts)

    @_built_once
    def models(self) -> ModelService:
        from desktop.services.models import ModelService

        return self._open.enter_context(closing(ModelService(self.settings, self.notifier)))

    @_built_once
    def imports(self) -> ImportService:
        from desktop.services.imports import ImportService

        return self._open.enter_context(closing(ImportService(self.database, self.drafts, self.models, self.originals)))

    @_built_once
    def originals(self) -> OriginalService:
        from desktop.services.originals import OriginalService

        return OriginalService(self.database, self.drafts)

    @_built_once
    def postings(self) -> PostingService:
        from desktop.services.postings import PostingService

        return PostingService(self.database, self.notifier)

    @_built_once
    def matching(self) -> MatchService:
        from desktop.services.matching import MatchService

        return MatchService(self.database, self.notifier, self.postings, self.models)

    @_built_once
    def memories(self) -> MemoryService:
        from desktop.services.memories import MemoryService

        memories = MemoryService(self.database, self.notifier, self.settings, self.models, self.drafts, self.postings)
        return self._open.enter_context(closing(memories))

    @_built_once
    def back_carrier(self) -> BackCarrier:
        from desktop.services.carrying_back import BackCarrier

        return BackCarrier(self.database, self.notifier, self.drafts, self.postings, self.memories)

    @_built_once
    def pairs(self) -> PairService:
        from desktop.services.pairs import PairService

        return PairService(self.database, self.notifier, self.drafts, lambda *line: self.tailoring.translated(*line))

    @_built_once
    def applications(self) -> ApplicationService:
        from desktop.services.applications import ApplicationService

        return ApplicationService(
            self.database, self.notifier, self.postings, self.drafts, self.versions, self.memories, self.matching
        )

    @_built_once
    def exports(self) -> ExportService:
        from desktop.services.exports import ExportService

        return ExportService(self.settings, self.originals)

    @_built_once
    def submissions(self) -> SubmissionService:
        from desktop.services.submissions import SubmissionService

        return SubmissionService(self.drafts, self.exports, self.applications)

    @_built_once
    def tailoring(self) -> TailoringService:
        from desktop.services.plan_actions import PlanActions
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
            partial(PlanActions, self.drafts, self.versions, self.exports, self.submissions, self.database),
        )

    @_built_once
    def runs(self) -> RunService:
        from desktop.services.runs import RunService

        return self._open.enter_context(closing(RunService(self.database, self.notifier, self.tailoring)))

    @_built_once
    def review(self) -> ReviewService:
        from desktop.services.review import ReviewService

        return ReviewService(
            self.database, self.notifier, self.settings, self.drafts, self.memories, self.matching, self.runs
        )

    @_built_once
    def chat(self) -> ChatService:
        from desktop.services.chat import ChatService

        return ChatService(
            self.database, self.notifier, self.models, self.postings, self.tailoring, self.runs, self.review
        )

    @_built_once
    def screening(self) -> ScreeningService:
        from desktop.services.screening import ScreeningService

        return ScreeningService(self.database, self.notifier, self.postings)

    @_built_once
    def _preparer(self) -> Preparer:
        from desktop.services.preparing import Preparer

        return Preparer(
            self.database,
            self.applications,
            self.settings,
            self.models,
            self.versions,
            self.postings,
            self.matching,
            self.memories,
        )

    @_built_once
    def interviews(self) -> InterviewService:
        from desktop.services.interviews import InterviewService

        return InterviewService(self.database, self._preparer, self.postings, self.memories)

    @_built_once
    def letters(self) -> LetterService:
        from desktop.services.letters import LetterService

        return LetterService(self.database, self._preparer, self.exports, self.versions)

    @_built_once
    def mentor(self) -> MentorService:
        from desktop.services.mentor import MentorService

        return MentorService(self.database, self.notifier, self.drafts)

    @_built_once
    def data(self) -> DataService:
        from desktop.services.data import DataService

        return DataService(self.folder)
