"""Dialogs that ask for text or for a confirmation."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QMessageBox, QPlainTextEdit, QWidget

from desktop.runtime.i18n import tr
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row


class FormDialog(QDialog):
    def __init__(
        self,
        title: str,
        fields: Mapping[str, QLineEdit | QPlainTextEdit],
        verb: str,
        on_done: Callable[[], object],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumWidth(GRID * 64)
        self.done_button = button(verb, self.accept, "primary")
        self.done_button.setDefault(True)
        form = column(margin=GRID * 2)
        for name, field in fields.items():
            field.setAccessibleName(name)
            form.addWidget(label(name, tone="muted"))
            form.addWidget(field)
        form.addLayout(row(None, button(tr("Cancel"), self.reject), self.done_button))
        self.setLayout(form)
        self.accepted.connect(on_done)


def confirmed(parent: QWidget, question: str, action: str) -> bool:
    """Ask before an act that cannot be undone. Everything else offers Undo instead."""
    box = QMessageBox(QMessageBox.Icon.Warning, action, question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    go_ahead = box.addButton(action, QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is go_ahead
