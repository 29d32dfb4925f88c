"""Importing and exporting from the Jobs page."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QPlainTextEdit, QWidget

from desktop.domain.application import STATUS_NAMES, Application, Status
from desktop.importers.tracker.days import AmbiguousDates, DateOrder
from desktop.runtime.i18n import mark, tr
from desktop.services.applications import ApplicationService
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import Part, button, column, label, row
from desktop.ui.widgets.choices import Choice
from desktop.ui.widgets.containers import ScrollColumn
from desktop.ui.widgets.saving import save_as
from desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from desktop.importers.tracker.read import Statuses
    from desktop.services.application_files import TrackerImport


class Transfer:
    def __init__(self, page: QWidget, workspace: Workspace, applications: ApplicationService) -> None:
        self._page = page
        self._workspace = workspace
        self._applications = applications

    def browse(self) -> None:
        kinds = tr("Spreadsheets") + " (*.xlsx *.xls *.ods *.csv *.CSV *.tsv *.txt)"
        if name := QFileDialog.getOpenFileName(self._page, tr("Import applications"), "", kinds)[0]:
            self.import_file(Path(name))

    def import_file(self, path: Path, order: DateOrder | None = None) -> None:
        from desktop.services.application_files import unknown_statuses

        self._workspace.run(
            self._page,
            tr("Importing applications"),
            lambda *_: unknown_statuses(path, order),
            partial(self._ask_about_statuses, path, order),
            partial(self._failed, path),
        )

    def export_table(self, applications: Sequence[Application]) -> None:
        from desktop.services.application_files import export_tracker

        save_as(self._page, self._workspace, tr("Applications"), (".csv",), partial(export_tracker, applications))

    def export_calendar(self, applications: Sequence[Application]) -> None:
        from desktop.services.application_files import export_calendar

        save_as(
            self._page,
            self._workspace,
            tr("Interviews and reminders"),
            (".ics",),
            partial(export_calendar, applications),
        )

    def _ask_about_statuses(self, path: Path, order: DateOrder | None, guesses: "Statuses") -> None:
        from desktop.services.application_files import import_tracker

        def add() -> None:
            chosen = {text: choice.currentData() for text, choice in choices.items()}
            job = partial(import_tracker, self._applications, path, order, chosen)
            self._workspace.run(self._page, tr("Importing applications"), lambda *_: job(), self._report)

        names: dict[Status | None, str] = {None: mark("As the row's dates say")}
        names.update(STATUS_NAMES.items())
        choices = {text: Choice(text, names, guess) for text, guess in guesses.items()}
        if not choices:
            add()
            return
        dialog, rows = QDialog(self._page), ScrollColumn(margin=0)
        for text, choice in choices.items():
            rows.body.addLayout(line := row(label(text), choice))
            line.setStretch(0, 1)
        dialog.accepted.connect(add)
        buttons = row(
            button(tr("Cancel"), dialog.reject, "quiet"), None, button(tr("Import"), dialog.accept, "primary")
        )
        told = label(tr("These statuses are in the sheet's own words. Check how each will be read."))
        _open(dialog, tr("Statuses to check"), told, rows, buttons)

    def _report(self, imported: "TrackerImport") -> None:
        ids = [each.id for each in imported.added]
        undo = (tr("Undo"), lambda: self._applications.set_trashed(ids, True))
        self._workspace.notify(imported.summary, undo if ids else None)
        if imported.warnings:
            warnings = QPlainTextEdit(readOnly=True, tabChangesFocus=True, plainText="\n".join(imported.warnings))
            warnings.setAccessibleName(tr("Rows to check"))
            dialog = QDialog(self._page)
            _open(dialog, tr("Rows to check"), warnings, row(None, button(tr("Close"), dialog.accept, "primary")))

    def _failed(self, path: Path, error: BaseException) -> None:
        if not isinstance(error, AmbiguousDates):
            self._workspace.fail(error)
            return
        dialog = QDialog(self._page)

        def choose(order: DateOrder) -> None:
            dialog.accept()
            self.import_file(path, order)

        day_first = button(tr("Day first"), partial(choose, "dmy"))
        month_first = button(tr("Month first"), partial(choose, "mdy"))
        choices = row(button(tr("Cancel"), dialog.reject, "quiet"), None, day_first, month_first)
        _open(dialog, tr("Which comes first?"), label(str(error)), choices)


def _open(dialog: QDialog, title: str, *parts: Part) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    dialog.setMinimumWidth(GRID * 64)
    dialog.setLayout(column(*parts, spacing=GRID * 2, margin=GRID * 2))
    dialog.open()
