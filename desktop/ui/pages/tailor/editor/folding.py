"""The editor's frame: parts that fold open, and lists of parts that follow the resume's order."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout, QWidget

from desktop.domain.tree import Child, Item
from desktop.runtime.i18n import tr
from desktop.ui.pages.tailor.editor.inputs import Editing
from desktop.ui.theme import GRID, icon
from desktop.ui.widgets.basics import column, discard, holder, menu_button, restyle, row, without_mnemonic


class ItemEditor(QWidget):
    def show_item(self, item: Any) -> None:
        raise NotImplementedError

    def reach(self, path: Sequence[str]) -> QWidget:
        """Unfold down these ids, and return the input of the last."""
        raise NotImplementedError


class ItemList(QVBoxLayout):
    """Editors are kept by id, so the one being typed in survives any change around it."""

    def __init__(self, make: Callable[[Any], ItemEditor]) -> None:
        super().__init__()
        self.setSpacing(GRID // 2)
        self._make = make
        self.editors: dict[str, ItemEditor] = {}

    def show_items(self, items: Sequence[Child]) -> None:
        for gone in self.editors.keys() - {item.id for item in items}:
            self.removeWidget(self.editors[gone])
            discard(self.editors.pop(gone))
        for position, item in enumerate(items):
            editor = self.editors[item.id] = self.editors.get(item.id) or self._make(item)
            if self.indexOf(editor) != position:
                self.insertWidget(position, editor)
                editor.show()
            editor.show_item(item)


class Fold(ItemEditor):
    """A heading that opens to show its item. What is inside is built when it is first opened."""

    def __init__(self, editing: Editing, item: Item, *, prominent: bool, movable: bool = True) -> None:
        super().__init__()
        self._editing = editing
        self._item: Any = item
        self._inside: QWidget | None = None
        self.heading = QPushButton()
        self.heading.setProperty("kind", "fold")
        self.heading.setProperty("textSize", "heading" if prominent else "body")
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.heading.clicked.connect(self._toggle)
        self._top = row(self.heading, spacing=0)
        if movable:
            self._top.addWidget(menu_button(tr("Move, hide or remove"), partial(editing.fill_menu, item.id)))
        self._box = column(self._top, spacing=0)
        self.setLayout(self._box)

    @property
    def is_open(self) -> bool:
        return self._inside is not None and not self._inside.isHidden()

    def set_open(self, wanted: bool) -> None:
        if wanted and self._inside is None:
            self._inside = holder(layout := self._build())
            layout.setContentsMargins(GRID * 3 // 2, GRID // 2, 0, GRID)
            self._box.addWidget(self._inside)
            self._fill()
        if self._inside:
            self._inside.setVisible(wanted)
        self._show_heading()

    def show_item(self, item: Item) -> None:
        self._item = item
        self._show_heading()
        if self._inside:
            self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_heading()

    def _title(self) -> str:
        raise NotImplementedError

    def _build(self) -> QVBoxLayout:
        raise NotImplementedError

    def _fill(self) -> None:
        raise NotImplementedError

    def _toggle(self) -> None:
        self.set_open(not self.is_open)
        self._editing.workspace.select(self._item.id)

    def _show_heading(self) -> None:
        hidden = getattr(self._item, "hidden", False)
        title = tr("{name} (hidden)", name=self._title()) if hidden else self._title()
        elided = self.heading.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, self.width() - GRID * 8)
        self.heading.setText(without_mnemonic(elided))
        self.heading.setAccessibleName(title)
        self.heading.setIcon(icon("chevron-down" if self.is_open else "chevron-right"))
        restyle(self.heading, "concealed", hidden)
