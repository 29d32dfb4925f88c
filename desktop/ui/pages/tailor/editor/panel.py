"""The Sections tab: every field of the open draft."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from desktop.domain.resume import DEFAULT_TITLES, Bullet, Entry, Resume, Section, SectionKind
from desktop.domain.tree import places
from desktop.runtime.i18n import tr
from desktop.services.drafts import DraftService
from desktop.services.mentor import MentorService
from desktop.ui.pages.tailor.editor.contact import ContactEditor
from desktop.ui.pages.tailor.editor.folding import ItemList
from desktop.ui.pages.tailor.editor.inputs import Editing
from desktop.ui.pages.tailor.editor.items import SectionEditor, add_item
from desktop.ui.pages.tailor.editor.notes import MentorNotes
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, row
from desktop.ui.widgets.containers import ScrollColumn
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

_UNFOLD_AFTER_MS = 10


class EditorPanel(ScrollColumn):
    def __init__(
        self, workspace: Workspace, drafts: DraftService, mentor: MentorService, actions: Mapping[str, QAction]
    ) -> None:
        super().__init__(margin=GRID)
        self.body.setSpacing(GRID // 2)
        self._workspace = workspace
        self._editing = Editing(workspace, drafts, mentor, actions)
        self._draft_id: str | None = None
        Refresher(self, workspace, self._refresh, "draft", delay_ms=0)

    def enter(self, item_id: str) -> None:
        """Put the caret in this item."""
        self._refresh()
        if found := self._reach(item_id):
            found.setFocus()
            self._workspace.select(item_id)
            # Once the parts that just unfolded have their sizes.
            QTimer.singleShot(30, found, partial(self.ensureWidgetVisible, found, 0, GRID * 10))

    def _refresh(self) -> None:
        draft = self._workspace.draft
        if draft is None:
            return
        is_new, self._draft_id = draft.id != self._draft_id, draft.id
        if is_new:
            self._start_over(draft.resume)
        self.contact.show_item(draft.resume.contact)
        self.sections.show_items(draft.resume.sections)
        if is_new:
            first_job = next(draft.resume.entries("work"), None)
            first = first_job.id if first_job and draft.resume.contact.name else "contact"
            # In a turn of its own, so that opening a resume does not hold up the window.
            QTimer.singleShot(_UNFOLD_AFTER_MS, self.contact, partial(self._reach, first))

    def _start_over(self, resume: Resume) -> None:
        self.clear()
        self.contact = ContactEditor(self._editing, resume.contact)
        self.sections = ItemList(partial(SectionEditor, self._editing))
        self.add_button = button(tr("Add a section"), lambda: None, "quiet", "plus")
        menu = QMenu(self.add_button)
        for kind, title in DEFAULT_TITLES[resume.language].items():
            menu.addAction(title, partial(self._add_section, kind, title))
        self.add_button.setMenu(menu)
        self.body.addWidget(MentorNotes(self._editing, resume.id))
        self.body.addWidget(self.contact)
        self.body.addLayout(self.sections)
        self.body.addLayout(row(self.add_button, None))

    def _add_section(self, kind: SectionKind, title: str) -> None:
        add_item(self._editing, Section(kind=kind, title=title, entries=(Entry(bullets=(Bullet(),)),)), "resume")

    def _reach(self, item_id: str) -> QWidget | None:
        if item_id == "contact":
            return self.contact.reach([])
        draft = self._workspace.draft
        found = places(draft.resume) if draft and draft.id == self._draft_id else {}
        path: list[str] = []
        while item_id in found and (parent_id := found[item_id].parent_id):
            path.insert(0, item_id)
            item_id = parent_id
        return self.sections.editors[path[0]].reach(path[1:]) if path else None
