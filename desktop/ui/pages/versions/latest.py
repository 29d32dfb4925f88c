"""Background work of which only the last answer matters."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject

from desktop.ui.tasks import Task
from desktop.ui.workspace import Workspace

T = TypeVar("T")


class Latest:
    def __init__(self, workspace: Workspace, owner: QObject) -> None:
        self._workspace, self._owner = workspace, owner
        self._task: Task | None = None

    def run(self, job: Callable[[], T], on_done: Callable[[T], object]) -> None:
        self.cancel()
        self._task = self._workspace.run(self._owner, "", lambda *_: job(), on_done)

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
