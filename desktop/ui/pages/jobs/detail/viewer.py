"""A window on the files that were sent."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QPlainTextEdit, QTabWidget, QWidget

from desktop.runtime.errors import UserError
from desktop.runtime.files import write_atomically
from desktop.runtime.i18n import tr
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, holder, label, row, without_mnemonic
from desktop.ui.widgets.pdf_view import PdfView
from desktop.ui.workspace import Workspace


class SentViewer(QDialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, title: str, files: Mapping[str, bytes], text: str
    ) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._files = list(files.items())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Sent to {name}", name=title))
        self.resize(GRID * 96, GRID * 82)
        self.tabs = QTabWidget()
        for name, data in self._files or [(tr("Text"), b"")]:
            self.tabs.addTab(_page(name, data, text), without_mnemonic(name))
        self.save_button = button(tr("Save a copy…"), self._save, "primary")
        self.save_button.setEnabled(bool(files))
        self.setLayout(
            column(self.tabs, row(None, button(tr("Close"), self.reject), self.save_button), margin=GRID * 2)
        )

    def _save(self) -> None:
        name, data = self._files[self.tabs.currentIndex()]
        if path := QFileDialog.getSaveFileName(self, tr("Save a copy"), Path(name).name)[0]:
            try:
                write_atomically(Path(path), data)
            except UserError as error:
                self._workspace.fail(error)
            else:
                self._workspace.notify(tr("Saved {path}.", path=path))


def _page(name: str, data: bytes, text: str) -> QWidget:
    if data.startswith(b"%PDF"):
        view = PdfView(name)
        view.show_pdf(data)
        return view
    words = QPlainTextEdit(readOnly=True, tabChangesFocus=True, plainText=text)
    words.setAccessibleName(name)
    remark = tr("This is the version's text. Save a copy to open the file itself.") if data else ""
    return holder(column(words, label(remark, tone="muted")))
