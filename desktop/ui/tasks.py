"""Running slow work off the main thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal

from desktop.runtime.errors import Cancelled
from desktop.runtime.tasks import CancelToken, Progress

Job = Callable[[CancelToken, Progress], Any]
_THREADS = 8


@dataclass(eq=False)
class Task:
    stage: str  # empty for work too brief to show in the status bar
    owner: QObject
    on_done: Callable[[Any], object]
    on_error: Callable[[BaseException], object]
    done: int = 0
    total: int = 0
    token: CancelToken = field(default_factory=CancelToken)

    def cancel(self) -> None:
        self.token.cancel()


class TaskRunner(QObject):
    progressed = Signal()
    _ended = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running: list[Task] = []
        self._pool = ThreadPoolExecutor(_THREADS, "task")
        self._closed = False
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(self, task: Task, job: Job) -> None:
        def report(stage: str, done: int = 0, total: int = 0, /) -> None:
            task.stage, task.done, task.total = stage, done, total
            self.progressed.emit()

        if self._closed:
            return
        self.running.append(task)
        self._pool.submit(job, task.token, report).add_done_callback(lambda future: self._ended.emit(task, future))
        self.progressed.emit()

    def close(self) -> None:
        self._closed = True
        for task in self.running:
            task.cancel()
        self._pool.shutdown(cancel_futures=True)

    def _deliver(self, task: Task, future: Future[Any]) -> None:
        self.running.remove(task)
        if self._closed:
            return
        self.progressed.emit()
        if not shiboken6.isValid(task.owner):
            return
        if error := Cancelled() if task.token.cancelled else future.exception():
            task.on_error(error)
        else:
            task.on_done(future.result())
