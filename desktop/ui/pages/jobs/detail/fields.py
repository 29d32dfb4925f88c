"""The application's text fields, each with a button that copies it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCompleter, QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from desktop.analysis.tracking.channels import JOB_SITES, channel_of
from desktop.domain.application import CHANNELS, REJECTION_REASONS, Application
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
    "channel": mark("Channel"),
    "rejection_reason": mark("Why rejected"),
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

        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GRID // 2)
        editors: dict[str, QLineEdit | GrowingText] = {**self.lines, "notes": self.notes}
        for position, (field, editor) in enumerate(editors.items()):
            grid.addWidget(label(editor.accessibleName(), tone="muted", wrap=False), position, 0)
            grid.addWidget(editor, position, 1)
            grid.addWidget(copier(editor.accessibleName(), editor.text), position, 2)
            (editor.textEdited if isinstance(editor, QLineEdit) else editor.edited).connect(partial(save, field))
        self.posting_text.textChanged.connect(lambda: save("posting_text", self.posting_text.toPlainText()))
        self._offer("channel", (*map(tr, CHANNELS), *JOB_SITES.values()), save)
        self._offer("rejection_reason", tuple(map(tr, REJECTION_REASONS)), save)
        self.lines["rejection_reason"].setPlaceholderText(tr("Optional"))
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
        self.lines["channel"].setPlaceholderText(channel_of(application))
        for place in range(self._grid.columnCount()):
            if (cell := self._grid.itemAtPosition([*_LINES].index("rejection_reason"), place)) and (
                part := cell.widget()
            ):
                part.setVisible(application.status == "rejected")
        self.notes.set_text(application.notes)
        self._visit.setVisible(self._web_address() is not None)
        # What a resume was sent for is a record, like the resume.
        self.posting_text.setReadOnly(application.posting_id is not None)
        if self.posting_text.toPlainText() != application.posting_text:
            self.posting_text.blockSignals(True)
            self.posting_text.setPlainText(application.posting_text)
            self.posting_text.blockSignals(False)

    def _offer(self, field: str, usual: Sequence[str], save: Callable[[str, object], object]) -> None:
        """The usual answers, as the user types or from the arrow in the field."""
        line = self.lines[field]
        completer = QCompleter(usual, line)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setMaxVisibleItems(len(usual))
        line.setCompleter(completer)
        completer.activated.connect(lambda _: save(field, line.text()))
        arrow = line.addAction(icon("menu-down"), QLineEdit.ActionPosition.TrailingPosition)
        arrow.setText(tr("Show the usual choices"))
        arrow.triggered.connect(lambda: completer.setCompletionPrefix(""))
        arrow.triggered.connect(lambda: completer.complete())

    def _web_address(self) -> QUrl | None:
        """The link as a web address. Any other kind is refused, because it could start a program."""
        url = QUrl.fromUserInput(self.lines["link"].text())
        return url if url.scheme() in ("http", "https") and "." in url.host() else None

    def _open_link(self) -> None:
        if url := self._web_address():
            QDesktopServices.openUrl(url)
