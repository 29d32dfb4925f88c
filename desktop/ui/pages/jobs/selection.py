"""The bar that acts on all selected applications. It shows once there are two."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QMenu, QPushButton

from desktop.domain.application import Application
from desktop.runtime.i18n import tr
from desktop.ui.pages.jobs.commands import Commands
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, label, row
from desktop.ui.widgets.containers import Card


class SelectionBar(Card):
    def __init__(self, commands: Commands) -> None:
        super().__init__(tone="accent")
        self._selected: Sequence[Application] = ()
        self.count = label(wrap=False)
        self.moves = self._opener(tr("Move to"), commands.fill_moves)
        self.snoozes = self._opener(tr("Snooze"), commands.fill_snoozes)
        trash = button(tr("Move to the trash"), lambda: commands.trash(*self._selected), "quiet")
        self.body.addLayout(row(self.count, None, self.moves, self.snoozes, trash))
        self.body.setContentsMargins(GRID * 2, GRID // 2, GRID, GRID // 2)
        self.hide()

    def show_selection(self, selected: Sequence[Application]) -> None:
        self._selected = selected
        self.count.setText(tr("{count} selected", count=len(selected)))
        self.setVisible(len(selected) > 1)

    def _opener(self, text: str, fill: Callable[[Sequence[Application], QMenu], object]) -> QPushButton:
        opener, menu = QPushButton(text), QMenu(self)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(lambda: fill(self._selected, menu))
        opener.setMenu(menu)
        return opener
