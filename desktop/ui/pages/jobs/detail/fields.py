"""The application's text fields, each with a button that copies it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from desktop.domain.application import Application
from desktop.runtime.i18n import mark, tr
from desktop.ui.pages.jobs.commands import Commands
from desktop.ui.theme import GRID, icon
from desktop.ui.widgets.basics import column, holder, icon_button, label, row
from desktop.ui.widgets.text import GrowingText

_LINES = {
    "company": mark("Company"),
    "role": mark("Role"),
    "location": mark("Location"),
    "salary": mark("Salary"),
    "link": mark("Link"),
}


class Fields(QWidget):
    """`posting` is laid out by the owner, since it is long and belongs last."""

    def __init__(self, save: Callable[[str, object], object], commands: Commands) -> None:
        super().__init__()
        self.lines = {field: QLineEdit() for field in _LINES}
        for field, line in self.lines.items():
            line.setAccessibleName(tr(_LINES[field]))
        self.notes = GrowingText(tr("Notes"), min_lines=2)
        self.posting_text = QPlainTextEdit(tabChangesFocus=True, placeholderText=tr("Paste the whole job posting here"))
        self.posting_text.setAccessibleName(tr("Text of the posting"))
        self.posting_text.setFixedHeight(GRID * 32)

        def copier(name: str, text: Callable[[], str]) -> QWidget:
            return icon_button("content-copy", tr("Copy {field}", field=name), lambda: commands.copy(name, text()))

        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GRID // 2)
        editors: dict[str, QLineEdit | GrowingText] = {**self.lines, "notes": self.notes}
        for position, (field, editor) in enumerate(editors.items()):
            grid.addWidget(label(editor.accessibleName(), tone="muted", wrap=False), position, 0)
            grid.addWidget(editor, position, 1)
            grid.addWidget(copier(editor.accessibleName(), editor.text), position, 2)
            (editor.textEdited if isinstance(editor, QLineEdit) else editor.edited).connect(partial(save, field))
        self.posting_text.textChanged.connect(lambda: save("posting_text", self.posting_text.toPlainText()))
        link = self.lines["link"]
        self._visit = link.addAction(icon("open-in-new"), QLineEdit.ActionPosition.TrailingPosition)
        self._visit.setText(tr("Open in the browser"))
        self._visit.triggered.connect(self._open_link)
        link.returnPressed.connect(self._open_link)
        heading = row(label(tr("Posting"), "heading"), copier(tr("Posting"), self.posting_text.toPlainText))
        self.posting = holder(column(heading, self.posting_text, spacing=GRID // 2))

    def show_application(self, application: Application) -> None:
        for field, line in self.lines.items():
            if line.text() != (text := getattr(application, field)):
                line.setText(text)
                line.setCursorPosition(0)
        self.notes.set_text(application.notes)
        self._visit.setVisible(self._web_address() is not None)
        # What a resume was sent for is a record, like the resume.
        self.posting_text.setReadOnly(application.posting_id is not None)
        if self.posting_text.toPlainText() != application.posting_text:
            self.posting_text.blockSignals(True)
            self.posting_text.setPlainText(application.posting_text)
            self.posting_text.blockSignals(False)

    def _web_address(self) -> QUrl | None:
        """The link as a web address. Any other kind is refused, because it could start a program."""
        url = QUrl.fromUserInput(self.lines["link"].text())
        return url if url.scheme() in ("http", "https") and "." in url.host() else None

    def _open_link(self) -> None:
        if url := self._web_address():
            QDesktopServices.openUrl(url)
