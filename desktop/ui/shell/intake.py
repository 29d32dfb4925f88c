"""The ways in which a resume comes into the app: a file, pasted text, an interview or the sample."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QWidget

from desktop.domain.draft import Draft
from desktop.domain.resume import Resume
from desktop.runtime.i18n import interface_language, tr
from desktop.services.samples import open_sample
from desktop.services.startup import Services
from desktop.text.language import Language
from desktop.ui.widgets.dialogs import FormDialog
from desktop.ui.workspace import Workspace

_PATTERNS = (
    "*.pdf *.docx *.doc *.rtf *.odt *.txt *.md *.json *.zip *.png *.jpg *.jpeg *.heic *.tif *.tiff *.webp *.html *.htm"
)


class Intake:
    def __init__(self, window: QWidget, workspace: Workspace, services: Services) -> None:
        self._window = window
        self._workspace = workspace
        self._services = services

    def browse(self) -> None:
        start = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        kinds = f"{tr('Resumes')} ({_PATTERNS});;{tr('All files')} (*)"
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Import a resume"), start, kinds)
        if name:
            self.read_file(Path(name))

    def read_file(self, path: Path) -> None:
        self._workspace.run(
            self._window,
            tr("Reading the resume"),
            lambda cancel, progress: self._services.imports.read(path, cancel, progress),
            self._check_import,
        )

    def ask_for_text(self) -> None:
        text = QPlainTextEdit(tabChangesFocus=True)
        text.setMinimumHeight(320)
        fields = {tr("Paste the whole text of your resume"): text}
        FormDialog(
            tr("Paste a resume"), fields, tr("Import"), lambda: self.read_text(text.toPlainText()), self._window
        ).open()

    def read_text(self, text: str) -> None:
        self._workspace.run(
            self._window,
            tr("Reading the resume"),
            lambda *_: self._services.imports.read_pasted(text),
            self._check_import,
        )

    def start_interview(self) -> None:
        from desktop.ui.pages.resumes.interview import InterviewDialog

        def keep(resume: Resume) -> None:
            self._edit(self._services.drafts.create(resume, resume.contact.name or tr("My resume")))

        InterviewDialog(self._window, _language(), keep).open()

    def open_sample(self) -> None:
        self._workspace.run(self._window, tr("Opening the sample"), lambda *_: open_sample(self._services), self._edit)

    def _check_import(self, imported: object) -> None:
        self._workspace.go("import_check", imported=imported)

    def _edit(self, draft: Draft) -> None:
        self._workspace.open_draft(draft.id)
        self._workspace.go("tailor")


def _language() -> Language:
    return "zh" if interface_language() == "zh" else "en"
