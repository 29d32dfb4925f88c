"""The command palette: type a few letters of any action, and press Enter."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from desktop.runtime.i18n import tr
from desktop.text.normalize import fold
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import column


class Palette(QDialog):
    def __init__(self, actions: Iterable[QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Find a command"))
        self.resize(480, 380)
        self._actions = [action for action in actions if action.isEnabled()]
        self._found: list[QAction] = []
        self.query = QLineEdit(placeholderText=tr("Type what you want to do"))
        self.query.setAccessibleName(tr("Find a command"))
        self.query.textChanged.connect(self._filter)
        self.query.returnPressed.connect(self._choose)
        self._list = QTreeWidget(columnCount=2)
        self._list.setHeaderHidden(True)
        self._list.setRootIsDecorated(False)
        self._list.setAccessibleName(tr("Commands"))
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.header().setStretchLastSection(False)
        self._list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._list.itemClicked.connect(self._choose)
        self.setLayout(column(self.query, self._list, margin=GRID))
        self.ensurePolished()  # or the rows are measured without their padding
        self._filter("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _filter(self, query: str) -> None:
        words = fold(query).split()
        self._found = [action for action in self._actions if all(word in fold(action.text()) for word in words)]
        self._list.clear()
        for action in self._found:
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            self._list.addTopLevelItem(QTreeWidgetItem([action.text().replace("&&", "&"), keys]))
        self._list.setCurrentIndex(self._list.model().index(0, 0))

    def _choose(self) -> None:
        if self._found:
            action = self._found[self._list.currentIndex().row()]
            self.accept()
            action.trigger()
