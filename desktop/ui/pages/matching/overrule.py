"""Asking for the user's own verdict and the reason for it."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QWidget

from desktop.runtime.i18n import tr
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row


class OverruleDialog(QDialog):
    def __init__(
        self, parent: QWidget, what: str, choices: Mapping[str, str], on_save: Callable[[str, str], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Overrule"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(GRID * 50)
        self.verdict = QComboBox()
        self.verdict.setAccessibleName(tr("Your verdict"))
        for value, name in choices.items():
            self.verdict.addItem(name, value)
        self.reason = QLineEdit(placeholderText=tr("Why is the verdict wrong?"))
        self.reason.setAccessibleName(tr("Reason"))
        self.save = button(tr("Overrule"), self.accept, "primary")
        self.save.setDefault(True)
        self.save.setEnabled(False)
        self.reason.textChanged.connect(lambda text: self.save.setEnabled(bool(text.strip())))
        self.accepted.connect(lambda: on_save(self.verdict.currentData(), self.reason.text().strip()))
        note = label(tr("It changes the score, never the resume. You can take it back."), "small", "muted")
        buttons = row(None, button(tr("Cancel"), self.reject), self.save)
        self.setLayout(column(label(what, "heading"), self.verdict, self.reason, note, buttons, margin=GRID * 2))
