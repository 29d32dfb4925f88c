"""What the pages share: the open draft, news of changes, messages to the user and background work."""

import logging
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, TypeVar

from PySide6.QtCore import QObject, Signal

from desktop.domain.draft import Draft
from desktop.runtime.errors import Cancelled, UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress
from desktop.services.changes import Changed, Notifier
from desktop.services.drafts import DraftService
from desktop.ui.tasks import Task, TaskRunner

T = TypeVar("T")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Notice:
    text: str
    tone: Literal["accent", "warning", "bad"] = "accent"
    action: tuple[str, Callable[[], object]] | None = None


class Workspace(QObject):
    changed = Signal(object)  # every Changed that a service publishes, on the main thread
    draft_opened = Signal()  # another draft, or none, is now open
    draft_changed = Signal()  # the open draft was edited, or another was opened
    item_selected = Signal(str)
    highlighted = Signal(list)
    noticed = Signal(object)
    navigated = Signal(str, dict)
    _published = Signal(object)

    def __init__(self, notifier: Notifier, drafts: DraftService) -> None:
        super().__init__()
        self.draft: Draft | None = None
        self.selected_id: str | None = None
        self.tasks = TaskRunner(self)
        self._drafts = drafts
        self._published.connect(self._announce)
        self._unsubscribe = notifier.subscribe(self._published.emit)

    def close(self) -> None:
        self._unsubscribe()
        self.tasks.close()

    def open_draft(self, draft_id: str | None) -> None:
        self.draft = self._drafts.get(draft_id) if draft_id else None
        self.selected_id = None
        self.draft_opened.emit()
        self.draft_changed.emit()

    def require_draft(self) -> Draft:
        if self.draft is None:
            raise UserError(tr("Open a resume first."))
        return self.draft

    def select(self, item_id: str) -> None:
        """The item that the user is working on. Tools for one passage act on it."""
        self.selected_id = item_id
        self.item_selected.emit(item_id)
        self.highlight([item_id])

    def highlight(self, item_ids: Iterable[str]) -> None:
        """Mark these items in the preview, and scroll to the first."""
        self.highlighted.emit(list(item_ids))

    def go(self, page: str, **arguments: object) -> None:
        """Show a page. Any arguments go to its `enter` method."""
        self.navigated.emit(page, arguments)

    def notify(
        self,
        text: str,
        action: tuple[str, Callable[[], object]] | None = None,
        tone: Literal["accent", "warning", "bad"] = "accent",
    ) -> None:
        self.noticed.emit(Notice(text, tone, action))

    def fail(self, error: BaseException) -> None:
        if isinstance(error, UserError):
            self.notify(str(error), tone="bad")
        elif not isinstance(error, Cancelled):
            # An exception's message may quote the resume, so only its type and place are logged.
            _log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            text = tr("Something went wrong ({name}). Your work is saved; try again.", name=type(error).__name__)
            self.notify(text, tone="bad")

    def run(
        self,
        owner: QObject,
        stage: str,
        job: Callable[[CancelToken, Progress], T],
        on_done: Callable[[T], object] = lambda _: None,
        on_error: Callable[[BaseException], object] | None = None,
    ) -> Task:
        """Run `job` on another thread. The callbacks run on the main thread, if `owner` still exists."""
        task = Task(stage, owner, on_done, on_error or self.fail)
        self.tasks.start(task, job)
        return task

    def _announce(self, change: Changed) -> None:
        concerns_open_draft = self.draft is not None and change.id == self.draft.id
        if self.draft and concerns_open_draft and change.topic in ("draft", "drafts"):
            self.draft = self._drafts.get(self.draft.id)
            self.draft_changed.emit()
        self.changed.emit(change)
