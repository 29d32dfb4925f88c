"""Opening the data before the window is built, and what is offered when that fails."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog, QFileDialog, QPushButton, QWidget

from desktop.runtime.errors import DamagedData, NewerData, UserError
from desktop.runtime.i18n import tr
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row

if TYPE_CHECKING:
    from desktop.services.data import DataService
    from desktop.services.startup import Services

_WIDTH = 600


def open_data(services: Services) -> bool:
    """Open the database, offering recovery if it is damaged. False if the user chose to quit."""
    while True:
        try:
            services.database  # noqa: B018
        except UserError as error:
            if not RecoveryDialog(services.data, error).exec():
                return False
        else:
            return True


def choose_archive(parent: QWidget) -> Path | None:
    kinds = tr("Exports and backups (*.zip *.ZIP)")
    name, _ = QFileDialog.getOpenFileName(parent, tr("Restore from a file"), str(Path.home()), kinds)
    return Path(name) if name else None


class RecoveryDialog(QDialog):
    """Accepted when opening the data is worth another try."""

    def __init__(self, data: DataService, error: UserError) -> None:
        super().__init__()
        self._data = data
        self.problem = label(tone="bad")
        self.problem.hide()
        if isinstance(error, DamagedData):
            title, text, choices = tr("Your data is damaged"), *self._ways_back()
        elif isinstance(error, NewerData):
            title, text, choices = tr("This app is older than your data"), str(error), []
        else:
            title, text = tr("Your data cannot be opened"), str(error)
            choices = [button(tr("Try again"), self.accept, "primary")]
        buttons = [button(tr("Quit"), self.reject), *choices]
        for each in buttons:
            each.setAutoDefault(True)
        self.text = label(text)
        self.setWindowTitle("Resume Agent")
        lines = (label(title, "title"), self.text, self.problem, None, row(None, *buttons))
        self.setLayout(column(*lines, spacing=GRID * 2, margin=GRID * 3))
        self.setMinimumWidth(_WIDTH)
        buttons[-1].setFocus()

    def _ways_back(self) -> tuple[str, list[QPushButton]]:
        kept = tr("The damaged file is kept, under “damaged” in {folder}.", folder=self._data.folder)
        from_file = button(tr("Restore from a file…"), self._restore_file)
        if backup := self._data.last_good_backup():
            offer = tr("The last good backup is from {when}. Changes made after that are not in it.", when=backup.when)
            restore = button(tr("Restore the backup"), lambda: self._try(self._data.recover), "primary")
            return f"{offer}\n\n{kept}", [from_file, restore]
        offer = tr("There is no good backup. If you once exported your data, restore that file.")
        return f"{offer}\n\n{kept}", [
            button(tr("Start with no data"), lambda: self._try(self._data.start_empty)),
            from_file,
        ]

    def _restore_file(self) -> None:
        if path := choose_archive(self):
            self._try(lambda: self._data.restore(path))

    def _try(self, remedy: Callable[[], object]) -> None:
        try:
            remedy()
        except UserError as error:
            self.problem.setText(str(error))
            self.problem.show()
        else:
            self.accept()
