"""The frame of the open application. Every edit is stored as it is made."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from desktop.analysis.tracking.duplicates import duplicates
from desktop.domain.application import STATUS_NAMES, Application
from desktop.runtime.i18n import tr
from desktop.services.applications import ApplicationService
from desktop.ui.pages.jobs.commands import Commands
from desktop.ui.pages.jobs.detail.fields import Fields
from desktop.ui.pages.jobs.detail.rows import AppointmentRows, ContactRows, HistoryRows
from desktop.ui.pages.jobs.detail.sent import SentSection
from desktop.ui.pages.jobs.listing import day_text
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, icon_button, label, menu_button, row
from desktop.ui.widgets.choices import Choice
from desktop.ui.widgets.containers import Card, ScrollColumn


class Detail(QFrame):
    closed = Signal()
    other_wanted = Signal(str)

    def __init__(self, applications: ApplicationService, commands: Commands, sent: SentSection) -> None:
        super().__init__()
        self._applications = applications
        self._application = Application()
        self._twin_id = ""
        self.setFixedWidth(GRID * 54)
        self.title = label(size="heading")
        self.status = Choice(tr("Status"), STATUS_NAMES, "saved")
        self.status.activated.connect(
            lambda: commands.move(self.application_id, self.status.currentData(), passing=True)
        )
        self.warning = label()
        show_twin = button(tr("Show it"), lambda: self.other_wanted.emit(self._twin_id), "quiet")
        self._warning_card = Card(self.warning, row(show_twin, None), tone="warning")
        self.sent = sent
        self.fields = Fields(self._save, commands)
        self.appointments = AppointmentRows(partial(self._save, "appointments"), commands)
        self.contacts = ContactRows(partial(self._save, "contacts"), commands)
        self.history = HistoryRows(partial(self._save, "history"), commands)
        self._scroll = ScrollColumn(
            self._warning_card,
            sent,
            self.fields,
            self.appointments,
            self.contacts,
            self.history,
            self.fields.posting,
            margin=0,
        )
        self._scroll.body.setSpacing(GRID * 2)
        self._scroll.body.setContentsMargins(0, 0, GRID // 2, 0)
        more = menu_button(tr("More"), lambda menu: commands.fill_menu([self._application], menu))
        top = row(self.title, more, icon_button("close", tr("Close"), self.closed.emit))
        prepare = button(tr("Prepare"), lambda: commands.prepare(self._application), icon_name="account-voice")
        for_form = button(tr("Copy for a form"), sent.show_form_fields, icon_name="content-copy")
        self.setLayout(column(top, row(self.status, prepare, for_form, None), self._scroll, spacing=GRID * 3 // 2))

    @property
    def application_id(self) -> str:
        return self._application.id

    def show_application(self, application: Application, others: Sequence[Application]) -> None:
        if application.id != self.application_id:
            self._scroll.verticalScrollBar().setValue(0)
        # The page's list may be a keystroke behind.
        self._application = application = self._applications.get(application.id)
        self.title.setText(application.label)
        self.status.choose(application.status)
        self.sent.show_application(application)
        self.fields.show_application(application)
        self.appointments.show_items(application.appointments)
        self.contacts.show_items(application.contacts)
        self.history.show_items(application.history)
        twins = duplicates(application, others)
        self._warning_card.setVisible(bool(twins))
        if twins:
            twin = twins[0]
            self._twin_id = twin.id
            state = " ".join(filter(None, (tr(STATUS_NAMES[twin.status]), day_text(twin.moved_on))))
            self.warning.setText(tr("This looks like a duplicate of {name} ({state}).", name=twin.label, state=state))

    def _save(self, field: str, value: object) -> None:
        self._applications.update(self.application_id, **{field: value})
