"""What can be done to an application from any view. Each change can be undone from its notice."""

import time
from functools import partial

from PySide6.QtWidgets import QApplication, QMenu

from desktop.domain.application import STATUS_NAMES, Application, Status
from desktop.runtime.i18n import tr
from desktop.services.applications import ApplicationService
from desktop.ui.workspace import Workspace

_PASSING_SECONDS = 2


class Commands:
    def __init__(self, workspace: Workspace, applications: ApplicationService) -> None:
        self._workspace = workspace
        self._applications = applications
        self._last_move: tuple[Application, float] | None = None

    def move(self, application_id: str, status: Status, *, passing: bool = False) -> None:
        """Change the status. Quick moves with `passing` (arrow keys) count as one, without the columns between."""
        start = self._applications.get(application_id)
        if status == start.status:
            return
        if passing and self._last_move and self._last_move[0].id == start.id and time.monotonic() < self._last_move[1]:
            start = self._last_move[0]
        self._last_move = (start, time.monotonic() + _PASSING_SECONDS) if passing else None
        self._applications.move(application_id, status, after=start.history)
        self._workspace.notify(
            tr("{name} moved to {status}.", name=start.label, status=tr(STATUS_NAMES[status])),
            (tr("Undo"), lambda: self._applications.update(start.id, history=start.history)),
        )

    def trash(self, application: Application) -> None:
        self._applications.set_trashed([application.id], True)
        self._workspace.notify(
            tr("{name} is in the trash.", name=application.label),
            (tr("Undo"), lambda: self._applications.set_trashed([application.id], False)),
        )

    def copy(self, name: str, text: str) -> None:
        QApplication.clipboard().setText(text)
        self._workspace.notify(tr("Copied: {field}", field=name))

    def fill_menu(self, application: Application, menu: QMenu) -> None:
        moves = menu.addMenu(tr("Move to"))
        for status, name in STATUS_NAMES.items():
            action = moves.addAction(tr(name), partial(self.move, application.id, status))
            action.setEnabled(status != application.status)
        if application.version_id:
            menu.addAction(tr("Why it says this"), partial(self.explain, application.version_id))
        menu.addAction(tr("Prepare"), partial(self.prepare, application))
        menu.addSeparator()
        menu.addAction(tr("Move to the trash"), partial(self.trash, application))

    def explain(self, version_id: str) -> None:
        self._workspace.go("versions", version_ids=(version_id,))

    def prepare(self, application: Application) -> None:
        self._workspace.go("prepare", application_id=application.id)
