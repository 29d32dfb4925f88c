"""The editors of a section, an entry and a bullet."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from desktop.domain.edit import Insert, Remove
from desktop.domain.resume import Bullet, Entry, Section, SectionKind
from desktop.domain.tenure import Tenure, tenures
from desktop.domain.tree import Child, children, item_text, places
from desktop.exporters.layout.dates import format_period
from desktop.runtime.i18n import tr
from desktop.text.language import Language
from desktop.ui.pages.tailor.editor.fields import (
    ADD_ENTRY,
    BULLET_NAMES,
    OTHER_BULLET_NAMES,
    SECTION_TITLE,
    entry_fields,
    text_field,
)
from desktop.ui.pages.tailor.editor.folding import Fold, ItemEditor, ItemList
from desktop.ui.pages.tailor.editor.inputs import Editing, FieldForm, FieldInput
from desktop.ui.pages.tailor.editor.notes import MentorNotes
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, menu_button, restyle, row


def add_item(editing: Editing, item: Child, parent_id: str, position: int | None = None) -> None:
    editing.apply([Insert.of(item, parent_id, position)], tr("Add"))
    _go_to(editing, item.id)


def _go_to(editing: Editing, item_id: str) -> None:
    editing.workspace.go("tailor", tab="sections", item_id=item_id)


class BulletEditor(ItemEditor):
    """Enter starts the next bullet, and Backspace in an empty one removes it, as in a word processor."""

    def __init__(self, editing: Editing, name: str, bullet: Bullet) -> None:
        super().__init__()
        self._editing = editing
        self._id = bullet.id
        self.input = FieldInput(editing, bullet, text_field("text", name, name))
        self.input.submitted.connect(self._add_next)
        self.input.erased.connect(self._remove)
        menu = menu_button(tr("Rewrite, move, hide or remove"), partial(editing.fill_menu, bullet.id))
        line = row(self.input, menu, spacing=0)
        line.setAlignment(menu, Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(line, MentorNotes(editing, bullet.id), spacing=0))

    def show_item(self, item: Bullet) -> None:
        self.input.show_item(item)
        self.input.setAccessibleDescription(tr("Hidden") if item.hidden else "")
        restyle(self.input, "concealed", item.hidden)

    def reach(self, path: Sequence[str]) -> QWidget:
        return self.input

    def _add_next(self) -> None:
        place = places(self._editing.workspace.require_draft().resume)[self._id]
        if place.parent_id and self.input.text().strip():
            add_item(self._editing, Bullet(), place.parent_id, place.position + 1)

    def _remove(self) -> None:
        found = places(self._editing.workspace.require_draft().resume)
        place = found[self._id]
        if place.parent_id and place.position:
            _go_to(self._editing, children(found[place.parent_id].item)[place.position - 1].id)
            self._editing.apply([Remove(item_id=self._id)], tr("Remove"))


class EntryEditor(Fold):
    def __init__(self, editing: Editing, kind: SectionKind, entry: Entry) -> None:
        super().__init__(editing, entry, prominent=False)
        self._kind, self._in_tenure = kind, False
        self.employer = label(tone="muted", wrap=False)
        self.employer.setSizePolicy(self.heading.sizePolicy())
        self.employer.hide()
        self._box.insertWidget(0, self.employer)

    def show_tenure(self, tenure: Tenure, language: Language) -> None:
        """Several roles at one employer stand indented under its name and their years there."""
        self._in_tenure = len(tenure.roles) > 1
        whole = (tenure.heading.organization, format_period(tenure.heading, "work", "short", language))
        self.employer.setText(" · ".join(filter(None, whole)))
        self.employer.setVisible(self._in_tenure and tenure.roles[0].id == self._item.id)
        self._top.setContentsMargins(GRID * 2 * self._in_tenure, 0, 0, 0)
        self._show_heading()

    def reach(self, path: Sequence[str]) -> QWidget:
        self.set_open(True)
        if path:
            return self.bullets.editors[path[0]].reach(path[1:])
        return next(iter(self.form.inputs.values()), self.heading)

    def _title(self) -> str:
        if self._in_tenure:
            return str(self._item.title)
        return self._item.label or ", ".join(filter(None, map(item_text, self._item.bullets))) or tr("Empty")

    def _build(self) -> QVBoxLayout:
        editing, entry = self._editing, self._item
        language = editing.workspace.require_draft().resume.language
        name, add = BULLET_NAMES.get(self._kind, OTHER_BULLET_NAMES)
        self.form = FieldForm(editing, entry, entry_fields(entry, self._kind, language))
        self.form.setContentsMargins(0, 0, GRID * 3, 0)
        self.bullets = ItemList(partial(BulletEditor, editing, name))
        self.add_button = button(tr(add), lambda: add_item(editing, Bullet(), entry.id), "quiet", "plus")
        notes = MentorNotes(editing, entry.id)
        return column(self.form, notes, self.bullets, row(self.add_button, None), spacing=GRID // 2)

    def _fill(self) -> None:
        self.form.show_item(self._item)
        self.bullets.show_items(self._item.bullets)


class SectionEditor(Fold):
    def __init__(self, editing: Editing, section: Section) -> None:
        super().__init__(editing, section, prominent=True)

    def reach(self, path: Sequence[str]) -> QWidget:
        self.set_open(True)
        return self.entries.editors[path[0]].reach(path[1:]) if path else self.form.inputs[SECTION_TITLE.title]

    def _title(self) -> str:
        return self._item.title or tr("Untitled section")

    def _build(self) -> QVBoxLayout:
        editing, section = self._editing, self._item
        self.form = FieldForm(editing, section, [SECTION_TITLE])
        self.form.setContentsMargins(0, 0, GRID * 3, 0)
        self.entries = ItemList(self._entry_editor)
        add = tr(ADD_ENTRY.get(section.kind, ADD_ENTRY["custom"]))
        self.add_button = button(
            add, lambda: add_item(editing, Entry(bullets=(Bullet(),)), section.id), "quiet", "plus"
        )
        notes = MentorNotes(editing, section.id)
        return column(self.form, notes, self.entries, row(self.add_button, None), spacing=GRID // 2)

    def _fill(self) -> None:
        self.form.show_item(self._item)
        self.entries.show_items(self._item.entries)
        for tenure in tenures(self._item.entries) if self._item.kind == "work" else ():
            for role in tenure.roles:
                editor = cast(EntryEditor, self.entries.editors[role.id])
                editor.show_tenure(tenure, self._editing.workspace.require_draft().resume.language)
        self.add_button.setVisible(self._item.kind in ADD_ENTRY or not self._item.entries)

    def _entry_editor(self, entry: Entry) -> EntryEditor:
        editor = EntryEditor(self._editing, self._item.kind, entry)
        editor.set_open(len(self._item.entries) == 1)
        return editor
