"""The editor's text inputs. Each keystroke is stored through the draft service."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFormLayout, QMenu, QWidget

from desktop.domain.edit import Edit, SetField
from desktop.domain.tree import Item
from desktop.runtime.i18n import tr
from desktop.services.drafts import DraftService
from desktop.services.mentor import MentorService
from desktop.ui.pages.tailor.editor.fields import Field
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import label
from desktop.ui.widgets.text import GrowingText
from desktop.ui.workspace import Workspace

_ITEM_ACTIONS = ("up", "down", "hide", "remove", "history")
_BULLET_ACTIONS = ("rewrite", "shorten", "expand")
_CAPTION_WIDTH = GRID * 9


@dataclass(frozen=True)
class Editing:
    """What every part of the editor needs."""

    workspace: Workspace
    drafts: DraftService
    mentor: MentorService
    actions: Mapping[str, QAction]

    def apply(self, edits: Sequence[Edit], what: str, *, typing: bool = False) -> None:
        self.drafts.apply(self.workspace.require_draft().id, edits, what, typing=typing)

    def fill_menu(self, item_id: str, menu: QMenu) -> None:
        self.workspace.select(item_id)
        for keys in (_BULLET_ACTIONS, _ITEM_ACTIONS):
            menu.addActions([self.actions[key] for key in keys if self.actions[key].isEnabled()])
            menu.addSeparator()


class FieldInput(GrowingText):
    erased = Signal()  # Backspace was pressed with nothing left to delete

    def __init__(self, editing: Editing, item: Item, field: Field) -> None:
        super().__init__(tr(field.title), field.show(item), submits=not field.multiline)
        self.setPlaceholderText(tr(field.hint))
        self.setUndoRedoEnabled(False)
        self._editing = editing
        self._item_id = item.id
        self._field = field
        self.edited.connect(self._store)

    def show_item(self, item: Item) -> None:
        """What is being typed stays as it is typed, as long as it means what is stored."""
        if any(getattr(item, name) != value for name, value in self._field.parse(self.text()).items()):
            self.set_text(self._field.show(item))

    def event(self, event: QEvent) -> bool:
        # Undo is the draft's, so these keys must reach the window's actions.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and _is_undo_or_redo(event):
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace and not self.text() and not event.isAutoRepeat():
            self.erased.emit()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._editing.workspace.select(self._item_id)

    def _store(self, text: str) -> None:
        values = self._field.parse(text)
        edits = [SetField(item_id=self._item_id, field=name, value=value) for name, value in values.items()]
        self._editing.apply(edits, tr("Edit: {field}", field=tr(self._field.title)), typing=True)


class FieldForm(QFormLayout):
    def __init__(self, editing: Editing, item: Item, fields: Sequence[Field]) -> None:
        super().__init__()
        self.setSpacing(GRID // 2)
        self.setFieldGrowthPolicy(self.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.inputs = {field.title: FieldInput(editing, item, field) for field in fields}
        for title, made in self.inputs.items():
            made.submitted.connect(made.focusNextChild)
            self.add(tr(title), made)

    def add(self, title: str, widget: QWidget) -> None:
        caption = label(title, "small", "muted", wrap=False)
        caption.setMinimumWidth(_CAPTION_WIDTH)
        self.addRow(caption, widget)

    def show_item(self, item: Item) -> None:
        for each in self.inputs.values():
            each.show_item(item)


def _is_undo_or_redo(event: QKeyEvent) -> bool:
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
