"""Everything that is remembered, in plain words."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHeaderView, QLineEdit, QStackedWidget, QTreeWidget, QTreeWidgetItem, QWidget

from desktop.analysis.learning.describe import describe
from desktop.domain.memory import Memory, Preference
from desktop.runtime.i18n import sentences, tr, with_aside
from desktop.services.memories import LIST_LIMIT, MemoryService
from desktop.services.settings import SettingsService
from desktop.ui.pages.memory.detail import Jobs, MemoryDetail, standing
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, holder, label, row
from desktop.ui.widgets.containers import Card, EmptyState
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

_MEMORY = Qt.ItemDataRole.UserRole


class _Group(NamedTuple):
    title: str
    memories: Sequence[Memory]


class MemoryPage(QWidget):
    def __init__(self, workspace: Workspace, memories: MemoryService, settings: SettingsService) -> None:
        super().__init__()
        self._workspace = workspace
        self._memories = memories
        self._settings = settings
        self._listed: dict[str, Memory] = {}
        self._jobs: Jobs = {}
        self._selected = ""
        self._asked = 0
        self.search = QLineEdit(placeholderText=tr("Search memories"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search memories"))
        self.search.setMinimumWidth(GRID * 32)
        self.pause = QCheckBox(tr("Pause learning"))
        self.pause.clicked.connect(lambda paused: settings.set("learning", not paused))
        self.tree = self._make_tree()
        self.detail = MemoryDetail(memories, self._ask_to_forget)
        self._warning = label()
        self.forget_button = button(tr("Forget for good"), self._forget, "primary")
        self._question = Card(self._warning, tone="warning")
        self._question.body.addLayout(row(None, button(tr("Keep"), self._question.hide), self.forget_button))
        both = row(self.tree, column(self._question, self.detail), spacing=GRID * 3)
        both.setStretch(0, 3)
        both.setStretch(1, 2)
        self._views = QStackedWidget()
        self._views.addWidget(holder(both))
        self._views.addWidget(self._make_empty_state())
        self._views.addWidget(EmptyState("magnify", tr("No memory matches"), tr("Try fewer or other words.")))
        top = row(label(tr("Memory"), "title", wrap=False), None, self.search, self.pause, spacing=GRID * 2)
        intro = label(tr("What the app has learned from you. It is stored on this computer only."), tone="muted")
        self.setLayout(column(top, intro, self._views, margin=GRID * 3))
        self._question.hide()
        self.search.textChanged.connect(
            Refresher(self, workspace, self._refresh, "memory", "settings", "drafts").request
        )

    def _make_tree(self) -> QTreeWidget:
        tree = QTreeWidget(columnCount=2)
        tree.setHeaderHidden(True)
        tree.setUniformRowHeights(True)
        tree.setAccessibleName(tr("Memories"))
        tree.header().setStretchLastSection(False)
        tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        tree.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        tree.currentItemChanged.connect(self._select)
        return tree

    def _make_empty_state(self) -> EmptyState:
        return EmptyState(
            "brain",
            tr("Nothing learned yet"),
            tr("Edit your resume, or accept or reject suggestions. What that shows of your taste appears here."),
            button(tr("Tailor a resume"), lambda: self._workspace.go("tailor"), "primary"),
        )

    def _refresh(self) -> None:
        self.pause.setChecked(not self._settings.get("learning"))
        self._asked += 1
        asked, query = self._asked, self.search.text()

        def show(found: tuple[list[_Group], Jobs]) -> None:
            if asked == self._asked:
                groups, self._jobs = found
                self._show(groups)

        self._workspace.run(self, "", lambda _cancel, _progress: (self._find(query), self._memories.jobs()), show)

    def _find(self, query: str) -> list[_Group]:
        groups = [
            _Group(tr("Preferences"), self._memories.preferences(query)),
            _Group(tr("Facts"), self._memories.search(query, "fact")),
            _Group(tr("Interview notes"), self._memories.search(query, "note")),
            _Group(tr("Decisions"), self._memories.search(query, "wording", "feedback")),
        ]
        return [group for group in groups if group.memories]

    def _show(self, groups: list[_Group]) -> None:
        self._views.setCurrentIndex(0 if groups else 2 if self.search.text().strip() else 1)
        self._listed = {memory.id: memory for group in groups for memory in group.memories}
        wanted = self._selected if self._selected in self._listed else next(iter(self._listed), "")
        self.tree.blockSignals(True)
        self.tree.clear()
        for title, memories in groups:
            count = str(len(memories)) if len(memories) < LIST_LIMIT else tr("newest {count}", count=LIST_LIMIT)
            heading = QTreeWidgetItem(self.tree, [with_aside(title, count)])
            font = heading.font(0)
            font.setBold(True)
            heading.setFont(0, font)
            heading.setExpanded(True)
            for memory in memories:
                item = QTreeWidgetItem(
                    heading, [" ".join(describe(memory.content).split()), standing(memory, self._jobs)]
                )
                item.setData(0, _MEMORY, memory.id)
                if memory.id == wanted:
                    self.tree.setCurrentItem(item)
        self.tree.blockSignals(False)
        self._select(self.tree.currentItem())

    def _select(self, item: QTreeWidgetItem | None) -> None:
        selected = (item.data(0, _MEMORY) if item else None) or ""
        if selected != self._selected:
            self._question.hide()
        self._selected = selected
        self.detail.show_memory(self._listed.get(selected), self._jobs)

    def _ask_to_forget(self, memory: Memory) -> None:
        """Ask for confirmation. Forgetting has no Undo, which would have to keep the text."""
        lines = [tr("This erases it from the database, the search index and the caches, and cannot be undone.")]
        if isinstance(memory.content, Preference):
            lines.append(tr("Rejections that taught it go too. Your other preferences and your own wordings stay."))
        lines.append(tr("Resumes, saved versions and earlier backups that hold the text keep it."))
        self._warning.setText(sentences(lines))
        self._question.show()
        self.forget_button.setFocus()

    def _forget(self) -> None:
        memory = self._listed[self._selected]
        self._question.hide()
        done = tr("Forgotten. Earlier backups still hold it, until you delete them in Settings, Data and backups.")
        self._workspace.run(
            self,
            tr("Forgetting"),
            lambda _cancel, _progress: self._memories.forget([memory]),
            lambda _: self._workspace.notify(done),
        )
