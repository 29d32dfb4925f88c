"""Follow-ups that are due, and interviews and reminders to come."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QTreeWidget, QTreeWidgetItem

from desktop.analysis.tracking.follow_ups import PATIENCE, FollowUp, follow_ups
from desktop.domain.application import APPOINTMENT_NAMES, Application
from desktop.runtime.i18n import captioned, tr
from desktop.services.applications import ApplicationService
from desktop.ui.pages.jobs.commands import Commands
from desktop.ui.pages.jobs.listing import Listing, day_text, one_line
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, holder, row
from desktop.ui.widgets.containers import EmptyState
from desktop.ui.workspace import Workspace


class DueList(QStackedWidget):
    opened = Signal(str)
    picked = Signal()

    def __init__(
        self, workspace: Workspace, applications: ApplicationService, commands: Commands, export: Callable[[], object]
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._applications = applications
        self._listed: list[FollowUp] = []
        self.tree = QTreeWidget()
        self.tree.setRootIsDecorated(False)
        self.tree.setUniformRowHeights(True)
        self.tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.tree.itemSelectionChanged.connect(self.picked)
        self.tree.setAccessibleName(tr("Follow-ups"))
        self.tree.setHeaderLabels([tr("When"), tr("Application"), tr("What")])
        self.tree.setColumnWidth(0, GRID * 22)
        self.tree.setColumnWidth(1, GRID * 40)
        self.tree.itemClicked.connect(lambda: self._with_current(self._open))
        self.tree.itemActivated.connect(lambda: self._with_current(self._open))
        self.done_button = button(tr("Mark as done"), lambda: self._with_current(self._finish), icon_name="check")
        prepare = button(tr("Prepare"), lambda: self._with_current(lambda each: commands.prepare(each.application)))
        snooze = button(tr("Snooze for a week"), lambda: commands.snooze([each.id for each in self.selected], 7))
        calendar = button(tr("Export to a calendar…"), export, "quiet", "calendar-export")
        self.addWidget(holder(column(self.tree, row(self.done_button, snooze, prepare, None, calendar))))
        advice = tr(
            "Interviews and reminders appear here, and so does an application after {days} days without news.",
            days=PATIENCE["applied"],
        )
        self.addWidget(EmptyState("calendar-check", tr("Nothing is due"), advice))

    @property
    def selected(self) -> list[Application]:
        chosen = (self._listed[index.row()].application for index in self.tree.selectionModel().selectedRows())
        return list({each.id: each for each in chosen}.values())

    def show_listing(self, listing: Listing) -> None:
        today, position = date.today(), self.tree.currentIndex().row()
        self.tree.clear()
        self._listed = follow_ups(listing.applications, today)
        self.setCurrentIndex(0 if self._listed else 1)
        for follow_up in self._listed:
            QTreeWidgetItem(
                self.tree, [_when(follow_up, today), one_line(follow_up.application.label), _what(follow_up)]
            )
        self.tree.setCurrentIndex(self.tree.model().index(min(max(position, 0), len(self._listed) - 1), 0))

    def select(self, application_id: str | None) -> None:
        ids = [each.application.id for each in self._listed]
        if application_id in ids and ids[self.tree.currentIndex().row()] != application_id:
            self.tree.setCurrentIndex(self.tree.model().index(ids.index(application_id), 0))

    def _with_current(self, act: Callable[[FollowUp], object]) -> None:
        if self.tree.currentIndex().isValid():
            act(self._listed[self.tree.currentIndex().row()])

    def _open(self, follow_up: FollowUp) -> None:
        if len(self.selected) < 2:
            self.opened.emit(follow_up.application.id)

    def _finish(self, follow_up: FollowUp) -> None:
        before = self._applications.get(follow_up.application.id)
        appointments = [
            each.replace(done=True) if each == follow_up.appointment else each for each in before.appointments
        ]
        self._applications.update(before.id, appointments=appointments, followed_up_on=date.today())

        def undo() -> None:
            self._applications.update(before.id, appointments=before.appointments, followed_up_on=before.followed_up_on)

        self._workspace.notify(tr("Done: {name}", name=before.label), (tr("Undo"), undo))


def _when(follow_up: FollowUp, today: date) -> str:
    if follow_up.on < today:
        return tr("Due since {day}", day=day_text(follow_up.on))
    day = tr("Today") if follow_up.on == today else day_text(follow_up.on)
    return f"{day} {follow_up.appointment.at.astimezone():%H:%M}" if follow_up.appointment else day


def _what(follow_up: FollowUp) -> str:
    if appointment := follow_up.appointment:
        return captioned(tr(APPOINTMENT_NAMES[appointment.kind]), one_line(appointment.note))
    return tr("Ask for news: none since {day}", day=day_text(follow_up.quiet_since))
