"""The order of the sections."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QWidget

from desktop.domain.edit import Move
from desktop.domain.resume import Resume
from desktop.runtime.i18n import tr
from desktop.ui.widgets.basics import column, icon_button, row


class SectionOrder(QWidget):
    moved = Signal(object)  # a Move

    def __init__(self) -> None:
        super().__init__()
        self._ids: list[str] = []
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Section order"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.up = icon_button("arrow-up", tr("Move the section up"), lambda: self._move(-1))
        self.down = icon_button("arrow-down", tr("Move the section down"), lambda: self._move(1))
        self.setLayout(row(self.list, column(self.up, self.down, None)))

    def show_sections(self, resume: Resume) -> None:
        current = self._ids[self.list.currentRow()] if self.list.currentRow() >= 0 else None
        self._ids = [section.id for section in resume.sections]
        self.list.clear()
        for section in resume.sections:
            title = section.title or tr("Untitled section")
            self.list.addItem(tr("{title} (hidden)", title=title) if section.hidden else title)
        self.list.setCurrentRow(self._ids.index(current) if current in self._ids else 0)
        self.list.setFixedHeight(max(0, self.list.sizeHintForRow(0)) * len(self._ids) + 2 * self.list.frameWidth() + 2)

    def _move(self, by: int) -> None:
        at = self.list.currentRow()
        if at >= 0 and 0 <= at + by < len(self._ids):
            self.moved.emit(Move(item_id=self._ids[at], parent_id="resume", position=at + by))
