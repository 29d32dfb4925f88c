"""The files as they will be: their pages, what a parser sees in them, and any warnings."""

from collections.abc import Sequence

from PySide6.QtWidgets import QApplication, QComboBox, QPlainTextEdit, QTabWidget, QWidget

from desktop.runtime.i18n import tr
from desktop.services.exports import Prepared
from desktop.ui.widgets.basics import button, column, label, restyle, row
from desktop.ui.widgets.containers import Card
from desktop.ui.widgets.pdf_view import PdfView


class Proof(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._files: Sequence[Prepared] = ()
        self.file = QComboBox()
        self.file.setAccessibleName(tr("File to show"))
        self.pages = PdfView(tr("Pages"))
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(tr("What a parser sees"))
        self.tabs = QTabWidget()
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setAccessibleName(tr("Views of the file"))
        self.tabs.addTab(self.pages, tr("Pages"))
        self.tabs.addTab(self.text, tr("What a parser sees"))
        self.copy_button = button(tr("Copy the text"), self._copy, "quiet", "content-copy")
        self.verdict = label()
        self._card = Card(self.verdict)
        layout = column(row(self.file, None, self.copy_button), self.tabs, self._card)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.file.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.file.currentIndexChanged.connect(self._show_file)

    def show_files(self, files: Sequence[Prepared]) -> None:
        shown, self._files = self.file.currentText(), files
        self.file.clear()
        for file in files:
            kind = file.format.upper()
            self.file.addItem(tr("Letter, {kind}", kind=kind) if file.is_letter else tr("Resume, {kind}", kind=kind))
        self.file.setCurrentIndex(max(0, self.file.findText(shown)))
        self.tabs.setEnabled(True)
        warnings = dict.fromkeys(warning for file in files for warning in file.rendered.warnings)
        if warnings:
            self.say("\n".join(tr("Warning: {text}", text=warning) for warning in warnings), "warning")
        elif fields := sum(file.rendered.check.fields for file in files if file.rendered.check):
            self.say(tr("Checked: all {count} fields read back whole and in order.", count=fields), "good")
        else:
            self.say(tr("A text file is read exactly as it is shown here."), "good")

    def show_nothing(self, reason: str) -> None:
        self._files = ()
        self.file.clear()
        self.text.clear()
        self.tabs.setCurrentWidget(self.text)
        self.tabs.setEnabled(False)
        self.say(reason, "warning")

    def say(self, text: str, tone: str = "text") -> None:
        self.verdict.setText(text)
        restyle(self._card, "tone", tone)

    def _show_file(self, index: int) -> None:
        if index < 0:
            return
        file = self._files[index]
        self.text.setPlainText(file.rendered.text)
        self.tabs.setTabVisible(self.tabs.indexOf(self.pages), file.format == "pdf")
        if file.format == "pdf":
            self.pages.show_pdf(file.rendered.data)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.text.toPlainText())
