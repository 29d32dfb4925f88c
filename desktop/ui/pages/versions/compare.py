"""Up to four versions side by side, as text, as PDF pages or against a posting's requirements."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QStackedWidget, QTabBar, QWidget

from desktop.domain.match import MatchReport
from desktop.domain.posting import Posting
from desktop.runtime.i18n import tr
from desktop.services.carrying import take_back
from desktop.services.comparing import Compared, Comparer
from desktop.services.drafts import DraftService
from desktop.services.exports import ExportService
from desktop.services.matching import MatchService
from desktop.services.postings import PostingService
from desktop.services.versions import VersionService
from desktop.ui.pages.versions.heads import VersionHead
from desktop.ui.pages.versions.latest import Latest
from desktop.ui.pages.versions.pdf_mode import PdfMode
from desktop.ui.pages.versions.picker import Picker
from desktop.ui.pages.versions.requirements_mode import RequirementsMode
from desktop.ui.pages.versions.text_mode import TextMode
from desktop.ui.pages.versions.wording import when
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import clear, column, label, row
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

Takeable = set[tuple[int, int]]


class ComparePanel(QWidget):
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
        self._postings, self._matching = postings, matching
        self._comparer = Comparer(drafts, versions)
        self._comparing, self._listing, self._scoring, self._offering = (Latest(workspace, self) for _ in range(4))
        self._takeable: Takeable = set()
        self._posting_id: str | None = None
        self._saved_postings: list[Posting] = []
        self.compared: Compared | None = None
        self.heads: list[VersionHead] = []
        self.mode = QTabBar()
        self.mode.setAccessibleName(tr("View"))
        self.mode.setDrawBase(False)
        self.changes_only = QCheckBox(tr("Changes only"))
        self.posting = Picker(tr("Score against"))
        self.target = Picker(tr("Take changes into"))
        self.text, self.pdf, self.grid = TextMode(), PdfMode(workspace, exports), RequirementsMode()
        self._reports: list[MatchReport] = []
        self._modes = QStackedWidget()
        for title, view in ((tr("Text"), self.text), (tr("PDF pages"), self.pdf), (tr("Requirements"), self.grid)):
            self.mode.addTab(title)
            self._modes.addWidget(view)
        self.legend = label("", "small", "muted")
        self._head_row = row(spacing=0)
        self._head_row.setContentsMargins(GRID, 0, GRID * 2, 0)
        tools = row(self.mode, self.changes_only, None, *_named(self.posting))
        footer = row(self.legend, *_named(self.target))
        footer.setStretch(0, 1)
        whole = column(tools, self._head_row, self._modes, footer)
        whole.setStretch(2, 1)
        self.setLayout(whole)
        self.mode.currentChanged.connect(self._draw)
        self.changes_only.toggled.connect(self._draw)
        self.posting.activated.connect(self._choose_posting)
        self.target.activated.connect(self._offer_changes)
        self.text.take_asked.connect(self._take)
        Refresher(self, workspace, self._load_postings, "postings", "screening")
        Refresher(self, workspace, self._offer_changes, "draft")

    def compare(self, version_ids: Sequence[str]) -> None:
        chosen_id = self.target.currentData()
        shown = _ids(self.compared) if self.compared else []

        def read() -> tuple[Compared, str, Takeable]:
            compared = self._comparer.compare(version_ids)
            target_id = chosen_id if chosen_id and _ids(compared) == shown else compared.versions[-1].draft_id
            return compared, target_id, self._comparer.takeable(compared, target_id)

        self._comparing.run(read, lambda found: self._show(*found))

    def _show(self, compared: Compared, target_id: str, takeable: Takeable) -> None:
        is_first = self.compared is None
        if self.compared is None or _ids(self.compared) != _ids(compared):
            self._posting_id = compared.versions[-1].posting_id or self._posting_id
        self.compared, self._takeable = compared, takeable
        self._reports = []
        clear(self._head_row)
        self._corner = QWidget()  # above the column that names the requirements
        self._head_row.addWidget(self._corner, 1)
        self.heads = [VersionHead(self._workspace, self._drafts, self._versions, v) for v in compared.versions]
        for head in self.heads:
            self._head_row.addWidget(head, 1)
        names = {version.draft_id: self._drafts.get(version.draft_id).name for version in compared.versions}
        self.target.fill(names, target_id)
        base = compared.base or compared.versions[0]
        self.legend.setText(
            tr("The marks show what differs from “{name}”, {date}.", name=base.name, date=when(base.created_at))
        )
        self._draw()
        self._list_postings()
        if is_first:
            self._load_postings()

    def _draw(self) -> None:
        self._modes.setCurrentIndex(self.mode.currentIndex())
        view, several = self._modes.currentWidget(), len(self.heads) > 1
        self.changes_only.setEnabled(several and view is not self.pdf)
        self.target.setEnabled(several and view is self.text)
        if self.compared is None:
            return
        self._corner.setVisible(view is self.grid)
        if view is self.text:
            self.text.show_table(self.compared, self._takeable, self.changes_only.isChecked())
        elif view is self.pdf:
            self.pdf.show_pages(self.compared)
        else:
            self.grid.show_reports(self._reports, several and self.changes_only.isChecked())

    def _load_postings(self) -> None:
        """Not before there is a comparison to show, as reading hundreds would delay it."""

        def keep(postings: list[Posting]) -> None:
            self._saved_postings = postings
            self._list_postings()

        if self.compared:
            self._listing.run(self._postings.all, keep)

    def _list_postings(self) -> None:
        """Those that the versions were made for come first, even from the trash."""
        own = (self._postings.get(head.version.posting_id) for head in self.heads if head.version.posting_id)
        names = {posting.id: posting.label or tr("Untitled posting") for posting in (*own, *self._saved_postings)}
        self.posting.fill(names or {"": tr("No postings yet")}, self._posting_id)
        self.posting.setEnabled(bool(names))
        self._score()

    def _choose_posting(self) -> None:
        self._posting_id = self.posting.currentData()
        self._score()

    def _score(self) -> None:
        posting_id, heads = self.posting.currentData(), self.heads
        resumes = [head.version.resume for head in heads]

        def score() -> list[MatchReport]:
            posting = self._postings.get(posting_id)
            return [self._matching.match(resume, posting) for resume in resumes]

        def show(reports: list[MatchReport]) -> None:
            if heads is self.heads:
                self._reports = reports
                for head, report in zip(heads, reports, strict=True):
                    head.show_score(report.score)
                if self._modes.currentWidget() is self.grid:
                    self._draw()

        if posting_id and heads:
            self._scoring.run(score, show)

    def _offer_changes(self) -> None:
        compared, draft_id = self.compared, self.target.currentData()

        def show(takeable: Takeable) -> None:
            if compared is self.compared and takeable != self._takeable:
                self._takeable = takeable
                self._draw()

        if compared:
            self._offering.run(lambda: self._comparer.takeable(compared, draft_id), show)

    def _take(self, number: int, at: int) -> None:
        if not self.compared:
            return
        before = self._drafts.get(self.target.currentData())
        after = self._comparer.take(self.compared, at, self.compared.comparison.rows[number], before.id)

        def undo() -> None:
            take_back(self._drafts, before, after)
            self._offer_changes()

        if after.resume != before.resume:
            text = tr("Taken into the draft “{name}”. Saved versions stay as they are.", name=after.name)
            self._workspace.notify(text, (tr("Undo"), undo))
        self._offer_changes()


def _named(picker: Picker) -> tuple[QWidget, QWidget]:
    return label(picker.accessibleName(), "small", "muted", wrap=False), picker


def _ids(compared: Compared) -> list[str]:
    return [version.id for version in compared.versions]
