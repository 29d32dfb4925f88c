"""The Versions page: each base resume's tree, a search, the trash, and the comparison of what is ticked."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QLineEdit, QSplitter, QStackedWidget, QWidget

from desktop.domain.family import Listed, Node, families
from desktop.runtime.i18n import tr, with_aside
from desktop.services.comparing import MOST_COMPARED
from desktop.services.drafts import DraftService
from desktop.services.exports import ExportService
from desktop.services.matching import MatchService
from desktop.services.postings import PostingService
from desktop.services.versions import VersionService
from desktop.ui.pages.versions.compare import ComparePanel
from desktop.ui.pages.versions.latest import Latest
from desktop.ui.pages.versions.picker import Picker
from desktop.ui.pages.versions.tree import VersionTree
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, holder, label, row
from desktop.ui.widgets.containers import EmptyState
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

TRASH = "trash"


class _Shelf(NamedTuple):
    """One base resume's tree, or the trash."""

    name: str
    nodes: list[Node]


class VersionsPage(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        drafts: DraftService,
        versions: VersionService,
        postings: PostingService,
        matching: MatchService,
        exports: ExportService,
    ) -> None:
        super().__init__()
        self._workspace, self._drafts, self._versions = workspace, drafts, versions
        self._loading, self._searching = Latest(workspace, self), Latest(workspace, self)
        self._shelves: dict[str, _Shelf] = {}
        self._ticked: tuple[str, ...] = ()
        self._must_reveal = True
        self.search = QLineEdit(placeholderText=tr("Search names, whys and text"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search versions"))
        self.shelf = Picker(tr("Base resume"))
        self.tree = VersionTree()
        self.hint = label("", "small", "muted")
        self.panel = ComparePanel(workspace, drafts, versions, postings, matching, exports)
        self._views = QStackedWidget()
        self._views.addWidget(self._make_split())
        self._views.addWidget(self._make_empty_state())
        self.setLayout(column(self._views))
        self.search.textChanged.connect(self._list)
        self.shelf.activated.connect(self._list)
        self.tree.picked.connect(lambda version_id: self._tick((version_id,)))
        self.tree.toggled.connect(self._toggle)
        self._refresher = Refresher(self, workspace, self._load, "versions", "drafts")

    def enter(self, version_ids: Sequence[str] = ()) -> None:
        """Show one version beside its parent, or several side by side."""
        if version_ids:
            self.search.clear()
            self._tick(tuple(dict.fromkeys(version_ids)))
            self._must_reveal = True
            self._loading.cancel()
            self._refresher.request()

    def _make_split(self) -> QSplitter:
        title = label(tr("Versions"), "title")
        split = QSplitter(childrenCollapsible=False, handleWidth=1)
        split.addWidget(holder(column(title, self.search, self.shelf, self.tree, self.hint, margin=GRID * 2)))
        split.addWidget(holder(row(self.panel, margin=GRID * 2)))
        split.setStretchFactor(1, 1)
        return split

    def _make_empty_state(self) -> EmptyState:
        return EmptyState(
            "source-branch",
            tr("No versions yet"),
            tr("Press Save version while you tailor. Each one keeps what changed, and why."),
            button(tr("Tailor a resume"), lambda: self._workspace.go("tailor"), "primary"),
        )

    def _load(self) -> None:
        self._loading.run(self._read_shelves, self._show)

    def _read_shelves(self) -> dict[str, _Shelf]:
        trashed = self._versions.listing(trashed=True)
        trees = families(self._versions.listing(), trashed)
        shelves = {draft_id: _Shelf(self._drafts.get(draft_id).name, nodes) for draft_id, nodes in trees.items()}
        return shelves | {TRASH: _Shelf(tr("Trash"), [Node(version) for version in reversed(trashed)])}

    def _show(self, shelves: dict[str, _Shelf]) -> None:
        self._shelves = shelves
        homes = {node.version.id: key for key, shelf in shelves.items() for node in shelf.nodes}
        self._views.setCurrentIndex(0 if homes else 1)
        if not homes:
            return
        ticked = tuple(version_id for version_id in self._ticked if version_id in homes) or (self._newest(),)
        names = {key: with_aside(shelf.name, len(shelf.nodes)) for key, shelf in shelves.items()}
        self.shelf.fill(names, homes[ticked[-1]] if self._must_reveal else self.shelf.currentData())
        self._tick(ticked)
        self._list()
        if self._must_reveal:
            self.tree.reveal(ticked[-1])
        self._must_reveal = False

    def _newest(self) -> str:
        """The open draft's version, if it has one."""
        if (draft := self._workspace.draft) and draft.version_id:
            return draft.version_id
        nodes = ((key != TRASH, node.version) for key, shelf in self._shelves.items() for node in shelf.nodes)
        return max(nodes, key=lambda pair: (pair[0], pair[1].created_at))[1].id

    def _list(self) -> None:
        words, key = self.search.text().strip(), self.shelf.currentData()
        self._searching.cancel()
        if words:
            self._searching.run(lambda: self._versions.listing(words, trashed=key == TRASH), self._show_found)
        elif key in self._shelves:
            self.tree.show_nodes(self._shelves[key].nodes)
            self.hint.setText(tr("Tick up to {count} versions to compare them.", count=MOST_COMPARED))

    def _show_found(self, found: list[Listed]) -> None:
        self.tree.show_nodes([Node(version) for version in reversed(found)])
        self.tree.scrollToTop()
        advice = tr("No version matches. Try fewer or other words.")
        self.hint.setText(tr("Versions found: {count}", count=len(found)) if found else advice)

    def _toggle(self, version_id: str) -> None:
        others = tuple(each for each in self._ticked if each != version_id)
        if version_id in self._ticked:
            self._tick(others or self._ticked)
        elif len(others) < MOST_COMPARED:
            # The others are compared with the first, which is the oldest whatever the order of ticking.
            self._tick(tuple(sorted((*others, version_id), key=lambda each: self._versions.get(each).created_at)))
        else:
            self._workspace.notify(tr("At most {count} versions fit side by side. Untick one.", count=MOST_COMPARED))

    def _tick(self, version_ids: tuple[str, ...]) -> None:
        self._ticked = version_ids
        self.tree.tick(version_ids)
        self.panel.compare(version_ids)
