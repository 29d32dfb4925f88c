"""Redrawing a panel when what it shows has changed, but not more often than is useful."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from desktop.services.changes import Changed, Topic
from desktop.ui.workspace import Workspace


class Refresher(QObject):
    """Calls `refresh` once after a burst of changes. A hidden widget waits until it is next shown.

    The topic "draft" means the open draft: an edit to it, or the opening of another.
    """

    def __init__(
        self, widget: QWidget, workspace: Workspace, refresh: Callable[[], object], *topics: Topic, delay_ms: int = 30
    ) -> None:
        super().__init__(widget)
        self._widget = widget
        self._refresh = refresh
        self._topics = set(topics) - {"draft"}
        self._stale = True
        self._timer = QTimer(self, singleShot=True, interval=delay_ms)
        self._timer.timeout.connect(self._refresh_if_shown)
        widget.installEventFilter(self)
        workspace.changed.connect(self._hear)
        if "draft" in topics:
            workspace.draft_changed.connect(self.request)

    def request(self) -> None:
        self._stale = True
        if not self._timer.isActive():
            self._timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._refresh_if_shown()
        return False

    def _hear(self, change: Changed) -> None:
        if change.topic in self._topics:
            self.request()

    def _refresh_if_shown(self) -> None:
        if self._stale and self._widget.isVisible():
            self._stale = False
            self._refresh()
