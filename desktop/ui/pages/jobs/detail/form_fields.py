"""A resume's fields, a click from the clipboard, in a window that stays above the employer's web form."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QTreeWidget, QTreeWidgetItem, QWidget

from desktop.domain.resume import Resume
from desktop.exporters.form_fields import form_fields
from desktop.runtime.i18n import tr
from desktop.ui.pages.jobs.listing import one_line
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import column, label

_TEXT = Qt.ItemDataRole.UserRole


class FormFieldsDialog(QDialog):
    def __init__(self, parent: QWidget, name: str, resume: Resume) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowFlag(Qt.WindowType.WindowStaysOnTopHint)
        self.setWindowTitle(tr("Copy from {name}", name=name))
        self.resize(GRID * 56, GRID * 72)
        self.tree = QTreeWidget(columnCount=2)
        self.tree.setUniformRowHeights(True)
        self.tree.setHeaderHidden(True)
        self.tree.setAccessibleName(tr("Fields"))
        self.tree.setColumnWidth(0, GRID * 18)
        for title, fields in form_fields(resume):
            group = QTreeWidgetItem(self.tree, [title])
            group.setFirstColumnSpanned(True)
            group.setExpanded(True)
            font = group.font(0)
            font.setBold(True)
            group.setFont(0, font)
            for field, text in fields:
                QTreeWidgetItem(group, [field, one_line(text)]).setData(0, _TEXT, text)
        self.tree.itemClicked.connect(self._copy)
        self.tree.itemActivated.connect(self._copy)
        self._status = label(tr("Click a field, or press Enter on it, to copy it."), tone="muted")
        self.setLayout(column(self.tree, self._status, margin=GRID * 2))

    def _copy(self, item: QTreeWidgetItem) -> None:
        if text := item.data(0, _TEXT):
            QApplication.clipboard().setText(text)
            self._status.setText(tr("Copied: {field}", field=item.text(0)))
