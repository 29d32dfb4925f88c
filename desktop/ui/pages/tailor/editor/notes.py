"""A mentor's notes, under the item that they are about."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.domain.mentor import MentorNote
from desktop.runtime.i18n import tr
from desktop.ui.pages.tailor.editor.inputs import Editing
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, clear, column, label, row
from desktop.ui.widgets.containers import Card
from desktop.ui.widgets.refresh import Refresher


class MentorNotes(QWidget):
    def __init__(self, editing: Editing, item_id: str) -> None:
        super().__init__()
        self._editing = editing
        self._item_id = item_id
        self._box = column(spacing=GRID // 2)
        self.setLayout(self._box)
        Refresher(self, editing.workspace, self._refresh, "mentor")

    def _refresh(self) -> None:
        clear(self._box)
        if draft := self._editing.workspace.draft:
            for note in self._editing.mentor.notes(draft.id).get(self._item_id, ()):
                self._box.addWidget(self._card(note))

    def _card(self, note: MentorNote) -> Card:
        buttons = row(None, button(tr("Done"), partial(self._dismiss, note), "quiet"))
        if note.proposal:
            buttons.insertWidget(1, button(tr("Use this wording"), partial(self._take, note), "quiet"))
        lines = (label(text) for text in (note.text, note.proposal) if text)
        return Card(label(note.author or tr("Mentor"), "small", "muted"), *lines, buttons, tone="warning")

    def _dismiss(self, note: MentorNote) -> None:
        self._editing.mentor.dismiss(note.id)
        self._editing.workspace.notify(
            tr("Note put away."), (tr("Undo"), partial(self._editing.mentor.restore, note.id))
        )

    def _take(self, note: MentorNote) -> None:
        self._editing.mentor.adopt(self._editing.workspace.require_draft().id, note)
