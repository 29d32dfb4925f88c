"""Recording a resume that was sent without the app knowing."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QListWidget, QWidget

from desktop.domain.application import Application
from desktop.runtime.i18n import series, tr
from desktop.services.applications import ApplicationService
from desktop.services.drafts import DraftService
from desktop.ui.pages.jobs.listing import one_line
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.workspace import Workspace


class AttachDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        applications: ApplicationService,
        drafts: DraftService,
        application: Application,
    ) -> None:
        super().__init__(parent)
        self._owner = parent
        self._workspace = workspace
        self._applications = applications
        self._application = application
        self._paths: list[Path] = []
        # Its own tailored resume first, then the base resumes.
        own = application.posting_id or ""
        self._drafts = sorted(drafts.all(), key=lambda each: (each.posting_id != own, each.kind != "base"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Record what you sent"))
        self.setMinimumWidth(GRID * 64)
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Resume"))
        self.list.addItems([one_line(each.name) for each in self._drafts])
        self.list.setCurrentRow(0)
        self._chosen = label(tr("Add the files that you sent, to keep them with it."), tone="muted")
        self.done_button = button(tr("Record"), self._record, "primary")
        self.done_button.setDefault(True)
        self.done_button.setEnabled(bool(self._drafts))
        buttons = row(button(tr("Add files…"), self._browse), None, button(tr("Cancel"), self.reject), self.done_button)
        question = label(tr("Which resume did they get? It is saved as a version, as it stands now."))
        self.setLayout(column(question, self.list, self._chosen, buttons, margin=GRID * 2))

    def _browse(self) -> None:
        names = QFileDialog.getOpenFileNames(self, tr("Choose the files that you sent"))[0]
        self._paths += map(Path, names)
        if self._paths:
            self._chosen.setText(series(path.name for path in self._paths))

    def _record(self) -> None:
        applications, application_id, paths = self._applications, self._application.id, self._paths
        draft_id = self._drafts[self.list.currentRow()].id
        self._workspace.run(self._owner, "", lambda *_: applications.attach(application_id, draft_id, paths))
        self.accept()
