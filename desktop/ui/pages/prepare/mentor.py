"""Sending the open resume to a mentor, and going through what came back."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QStackedWidget

from desktop.domain.draft import Draft
from desktop.domain.mentor import MentorNote
from desktop.domain.resume import Bullet
from desktop.domain.tree import Item, item_text, places
from desktop.runtime.i18n import tr
from desktop.services.mentor import MentorService
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, holder, label, row
from desktop.ui.widgets.containers import Card, EmptyState, ScrollColumn
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.widgets.saving import save_as
from desktop.ui.widgets.text import DiffLabel
from desktop.ui.workspace import Workspace


class MentorTab(QStackedWidget):
    def __init__(self, workspace: Workspace, mentor: MentorService) -> None:
        super().__init__()
        self._workspace = workspace
        self._mentor = mentor
        self._title = label(size="heading")
        self._notes = ScrollColumn(margin=0)
        self.export_button = button(tr("Export a copy for your mentor"), self._export, "primary")
        self.import_button = button(tr("Import comments"), self._import)
        top = row(self._title, self.import_button, self.export_button)
        top.setStretch(0, 1)
        intro = tr(
            "Send a copy to someone you trust. They comment or reword in their word processor and send "
            "the DOCX back, and each remark lands on its bullet, here and in the editor."
        )
        layout = column(top, label(intro, tone="muted"), self._notes)
        layout.setContentsMargins(0, GRID, 0, 0)
        choose = button(tr("Go to Resumes"), lambda: workspace.go("resumes"), "primary")
        self.addWidget(
            EmptyState(
                "comment-text-outline",
                tr("No resume is open"),
                tr("Open the one that your mentor should read."),
                choose,
            )
        )
        self.addWidget(holder(layout))
        Refresher(self, workspace, self._refresh, "draft", "mentor")

    def _refresh(self) -> None:
        draft = self._workspace.draft
        self.setCurrentIndex(1 if draft else 0)
        self._notes.clear()
        if draft is None:
            return
        self._title.setText(draft.name)
        found = places(draft.resume)
        for item_id, notes in self._mentor.notes(draft.id).items():
            for note in notes if item_id in found else ():
                self._notes.body.addWidget(self._card(draft, found[item_id].item, note))

    def _card(self, draft: Draft, item: Item, note: MentorNote) -> Card:
        can_adopt = bool(note.proposal) and isinstance(item, Bullet)
        about = item_text(item) or note.quote or tr("The resume as a whole")
        card = Card(DiffLabel(about, note.proposal) if can_adopt else label(about, tone="muted"))
        if note.quote and note.quote != about:
            card.body.addWidget(label(tr("On “{words}”", words=note.quote), "small", "muted"))
        said = note.text if can_adopt or not note.proposal else f"{note.text} {note.proposal}"
        line = row(label(tr("{author}: {text}", author=note.author, text=said) if note.author else said))
        line.setStretch(0, 1)
        if can_adopt:
            line.addWidget(button(tr("Use this wording"), lambda: self._adopt(draft.id, note)))
        line.addWidget(button(tr("Edit"), lambda: self._edit(item.id), "quiet"))
        line.addWidget(button(tr("Dismiss"), lambda: self._dismiss(note), "quiet"))
        card.body.addLayout(line)
        return card

    def _edit(self, item_id: str) -> None:
        self._workspace.go("tailor")
        self._workspace.select(item_id)

    def _adopt(self, draft_id: str, note: MentorNote) -> None:
        undo = self._mentor.adopt(draft_id, note)
        self._workspace.notify(
            tr("The bullet now has your mentor's wording. Check that it is true."), (tr("Undo"), undo)
        )

    def _dismiss(self, note: MentorNote) -> None:
        self._mentor.dismiss(note.id)
        self._workspace.notify(tr("The note was dismissed."), (tr("Undo"), lambda: self._mentor.restore(note.id)))

    def _export(self) -> None:
        if draft := self._workspace.draft:
            name = f"{tr('Copy for a mentor')} - {draft.name}"
            save_as(self, self._workspace, name, (".docx",), partial(self._mentor.export_copy, draft.id))

    def _import(self) -> None:
        draft = self._workspace.draft
        name, _ = QFileDialog.getOpenFileName(self, tr("Import comments"), "", "Word (*.docx *.DOCX)")
        if draft and name:
            self._workspace.run(
                self,
                tr("Reading comments"),
                lambda _cancel, _progress: self._mentor.import_comments(draft.id, Path(name)),
                lambda added: self._workspace.notify(tr("New notes: {count}.", count=len(added))),
            )
