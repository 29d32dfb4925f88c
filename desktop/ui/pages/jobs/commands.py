"""What can be done to applications from any view. Each change can be undone from its notice."""

import time
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

from PySide6.QtWidgets import QApplication, QMenu

from desktop.domain.application import STATUS_NAMES, Application, Status
from desktop.runtime.i18n import tr
from desktop.services.applications import ApplicationService
from desktop.ui.pages.jobs.listing import day_text
from desktop.ui.workspace import Workspace

_PASSING_SECONDS = 2
_SNOOZE_DAYS = (3, 7, 14)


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

    def move_all(self, application_ids: Sequence[str], status: Status) -> None:
        if len(application_ids) == 1:
            self.move(application_ids[0], status)
            return
        told = tr("Moved to {status}: {count}.", status=tr(STATUS_NAMES[status]), count=len(application_ids))
        self._change(application_ids, "history", lambda each: each.moved(status, date.today()).history, told)

    def snooze(self, application_ids: Sequence[str], days: int) -> None:
        """No follow-up or reminder is due for them until then. With 0 days, they wake."""
        until = date.today() + timedelta(days) if days else None
        told = tr("Snoozed until {day}.", day=day_text(until)) if until else tr("No longer snoozed.")
        self._change(application_ids, "snoozed_until", lambda _: until, told)

    def trash(self, *applications: Application) -> None:
        ids = [each.id for each in applications]
        self._applications.set_trashed(ids, True)
        one = tr("{name} is in the trash.", name=applications[0].label)
        self._workspace.notify(
            one if len(ids) == 1 else tr("Moved to the trash: {count}.", count=len(ids)),
            (tr("Undo"), lambda: self._applications.set_trashed(ids, False)),
        )

    def copy(self, name: str, text: str) -> None:
        QApplication.clipboard().setText(text)
        self._workspace.notify(tr("Copied: {field}", field=name))

    def fill_menu(self, applications: Sequence[Application], menu: QMenu) -> None:
        self.fill_moves(applications, menu.addMenu(tr("Move to")))
        self.fill_snoozes(applications, menu.addMenu(tr("Snooze")))
        if len(applications) == 1:
            if version_id := applications[0].version_id:
                menu.addAction(tr("Why it says this"), partial(self.explain, version_id))
            menu.addAction(tr("Prepare"), partial(self.prepare, applications[0]))
        menu.addSeparator()
        menu.addAction(tr("Move to the trash"), lambda: self.trash(*applications))

    def fill_moves(self, applications: Sequence[Application], menu: QMenu) -> None:
        for status, name in STATUS_NAMES.items():
            if status == "rejected":
                menu.addSeparator()
            action = menu.addAction(tr(name), partial(self.move_all, [each.id for each in applications], status))
            action.setEnabled(any(each.status != status for each in applications))

    def fill_snoozes(self, applications: Sequence[Application], menu: QMenu) -> None:
        ids = [each.id for each in applications]
        for days in _SNOOZE_DAYS:
            menu.addAction(tr("For {days} days", days=days), partial(self.snooze, ids, days))
        if any(each.snoozed_until and each.snoozed_until > date.today() for each in applications):
            menu.addAction(tr("Stop snoozing"), partial(self.snooze, ids, 0))

    def explain(self, version_id: str) -> None:
        self._workspace.go("versions", version_ids=(version_id,))

    def prepare(self, application: Application) -> None:
        self._workspace.go("prepare", application_id=application.id)

    def _change(self, ids: Sequence[str], field: str, value: Callable[[Application], object], told: str) -> None:
        before = [self._applications.get(each) for each in ids]
        self._applications.update_all({each.id: {field: value(each)} for each in before})
        undo = partial(self._applications.update_all, {each.id: {field: getattr(each, field)} for each in before})
        self._workspace.notify(told, (tr("Undo"), undo))
