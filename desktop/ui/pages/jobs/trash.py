"""Applications that were removed, until they are restored or deleted for good."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from desktop.runtime.i18n import tr
from desktop.services.applications import ApplicationService
from desktop.ui.pages.jobs.listing import one_line
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.workspace import Workspace


class TrashDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, applications: ApplicationService) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._applications = applications
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Trash"))
        self.setMinimumWidth(GRID * 64)
        self.list = QListWidget()
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.list.setAccessibleName(tr("Trash"))
        self.restore_button = button(tr("Restore"), self._restore, "primary")
        self.empty_button = button(tr("Delete all for good"), self._empty)
        warning = tr("Deleting removes these applications, their notes and their sent files. It cannot be undone.")
        buttons = row(self.empty_button, None, button(tr("Close"), self.reject), self.restore_button)
        self.setLayout(column(self.list, label(warning, tone="muted"), buttons, margin=GRID * 2))
        self._load()

    def _load(self) -> None:
        self._listed = self._applications.all(trashed=True)
        self.list.clear()
        self.list.addItems([one_line(each.label) for each in self._listed])
        self.list.setCurrentRow(0)
        for each in (self.restore_button, self.empty_button):
            each.setEnabled(bool(self._listed))

    def _restore(self) -> None:
        self._applications.set_trashed([self._listed[index.row()].id for index in self.list.selectedIndexes()], False)
        self._load()

    def _empty(self) -> None:
        self._workspace.run(self, tr("Deleting"), lambda *_: self._applications.empty_trash(), lambda _: self._load())
