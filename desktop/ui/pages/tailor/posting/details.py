"""What was read from a posting. Every correction is saved at once."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu

from desktop.domain.posting import Posting, Requirement
from desktop.runtime.i18n import tr
from desktop.services.postings import PostingService
from desktop.ui.pages.tailor.posting.facts import FactsForm
from desktop.ui.pages.tailor.posting.requirements import KINDS, RequirementEditor, RequirementRow
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, clear, column, label, menu_button, row
from desktop.ui.widgets.containers import Card, ScrollColumn
from desktop.ui.workspace import Workspace


class PostingDetails(ScrollColumn):
    another_wanted = Signal()

    def __init__(self, workspace: Workspace, postings: PostingService) -> None:
        super().__init__()
        self._workspace = workspace
        self._postings = postings
        self._posting = Posting(text="")
        self.facts = FactsForm()
        self.facts.edited.connect(self._set_fact)
        self.rows: list[RequirementRow] = []
        self._groups = column(spacing=GRID // 4)
        self._new = column()
        self._source = label(tone="muted")
        self._source.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        another = button(tr("Another posting"), self.another_wanted.emit, "quiet", "swap-horizontal")
        self.body.addLayout(row(another, None, menu_button(tr("More for this posting"), self._fill_menu)))
        self.body.addWidget(self._source)
        self.body.addWidget(self.facts)
        self.body.addLayout(self._groups)
        self.body.addLayout(self._new)
        self.body.addLayout(row(button(tr("Add a requirement"), self.add_requirement, "quiet", "plus"), None))
        self._source.hide()

    def show_posting(self, posting: Posting) -> None:
        before, self._posting = self._posting, posting
        self.facts.show_posting(posting)
        self._source.setText(posting.text)
        if (before.id, before.requirements) != (posting.id, posting.requirements):
            self._list_requirements()

    def add_requirement(self) -> RequirementEditor:
        clear(self._new)
        editor = RequirementEditor(Requirement(text=""))
        editor.saved.connect(self._put)
        editor.cancelled.connect(lambda: clear(self._new))
        self._new.addWidget(editor)
        editor.terms.setFocus()
        return editor

    def read_again(self) -> None:
        fresh = self._postings.parse(self._posting.text).replace(id=self._posting.id)
        self._store_with_undo(fresh, tr("The posting was read again, without your corrections."))

    def _fill_menu(self, menu: QMenu) -> None:
        hidden = self._source.isHidden()
        title = tr("Show the posting's text") if hidden else tr("Hide the posting's text")
        menu.addAction(title, lambda: self._source.setVisible(hidden))
        menu.addAction(tr("Read it again"), self.read_again)
        menu.addAction(tr("Add my own terms…"), lambda: self._workspace.go("settings", tab="terms"))

    def _list_requirements(self) -> None:
        clear(self._groups)
        clear(self._new)
        self.rows = []
        printed = [r for r in self._posting.requirements if not r.inferred]
        if not printed:
            advice = tr("No requirements were found in this text. Paste the whole posting, or add them below.")
            self._groups.addWidget(Card(label(advice), tone="warning"))
        from_duties = [r for r in printed if r.kind == "required" and not r.stated]
        for kind, title in KINDS.items():
            self._list_group(tr(title), [r for r in printed if r.kind == kind and r not in from_duties])
        self._list_group(tr("From the duties or the title"), from_duties)
        self._list_group(tr("Inferred, not in the posting"), [r for r in self._posting.requirements if r.inferred])

    def _list_group(self, title: str, requirements: list[Requirement]) -> None:
        if requirements:
            self._groups.addSpacing(GRID)
            self._groups.addWidget(label(f"{title} · {len(requirements)}", "heading"))
        for requirement in requirements:
            line = RequirementRow(requirement)
            line.saved.connect(self._put)
            line.removed.connect(self._remove)
            self._groups.addWidget(line)
            self.rows.append(line)

    def _set_fact(self, field: str, value: object) -> None:
        self._store(self._posting.replace(**{field: value}))

    def _put(self, requirement: Requirement) -> None:
        by_id = {r.id: r for r in self._posting.requirements} | {requirement.id: requirement}
        self._posting = self._posting.replace(requirements=tuple(by_id.values()))
        self._postings.update(self._posting)
        self._list_requirements()

    def _remove(self, requirement: Requirement) -> None:
        kept = tuple(r for r in self._posting.requirements if r.id != requirement.id)
        self._store_with_undo(self._posting.replace(requirements=kept), tr("Requirement removed."))

    def _store_with_undo(self, posting: Posting, message: str) -> None:
        before, postings = self._posting, self._postings
        self._store(posting)
        self._workspace.notify(message, (tr("Undo"), lambda: postings.update(before)))

    def _store(self, posting: Posting) -> None:
        self._postings.update(posting)
        self.show_posting(posting)
