"""The Ranking tab: saved postings for the open resume, or resumes for one posting."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFileDialog, QListWidget, QWidget

from desktop.domain.match import Placing, RecurringGap
from desktop.domain.resume import Resume
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import series, tr
from desktop.runtime.tasks import CancelToken, Progress
from desktop.services.drafts import DraftService
from desktop.services.matching import MatchService, PostingRanking, resume_files
from desktop.services.postings import PostingService
from desktop.services.versions import VersionService
from desktop.ui.tasks import Task
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from desktop.services.imports import ImportService

_MOST_GAPS = 12


class RankingTab(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        drafts: DraftService,
        versions: VersionService,
        postings: PostingService,
        matching: MatchService,
        imports: "ImportService",
    ) -> None:
        super().__init__()
        self._workspace, self._drafts, self._versions = workspace, drafts, versions
        self._postings, self._matching, self._imports = postings, matching, imports
        self._task: Task | None = None
        self._posting_ids: list[str] = []  # of the rows, while postings are ranked
        self.choice = QComboBox(minimumContentsLength=48)
        self.choice.setAccessibleName(tr("What to rank"))
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choice.activated.connect(self._rank)
        self._folder = button(tr("Rank a folder of resumes…"), self._choose_folder)
        self.summary = label(tone="muted")
        self.places = QListWidget()
        self.places.setWordWrap(True)
        self.places.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.places.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.places.setSpacing(GRID // 2)
        self.places.setAccessibleName(tr("Ranking"))
        self.places.itemActivated.connect(self._tailor)
        self.tailor_button = button(tr("Tailor for this posting"), self._tailor)
        top = row(self.choice, self._folder, None, self.tailor_button)
        self.setLayout(column(top, self.summary, self.places, margin=GRID * 2))
        Refresher(self, workspace, self._refresh, "draft", "drafts", "versions", "postings", "screening")

    def rank_folder(self, folder: Path) -> None:
        posting = self._postings.get(self.choice.currentData())
        skipped: list[str] = []

        def read(cancel: CancelToken, progress: Progress) -> Iterator[tuple[str, str, Resume]]:
            paths = resume_files(folder)
            for done, path in enumerate(paths):
                progress(tr("Ranking"), done, len(paths))
                try:
                    yield str(path), path.name, self._imports.read(path, cancel, progress).resume
                except UserError as error:
                    skipped.append(tr("Skipped {name}: {cause}", name=path.name, cause=error))

        self._start(lambda *how: self._matching.rank_resumes(posting, read(*how)), skipped)

    def _refresh(self) -> None:
        chosen = self.choice.currentData()
        self.choice.clear()
        self.choice.addItem(tr("Saved postings, for the open resume"), "")
        for posting in self._postings.all():
            name = posting.label or tr("Untitled posting")
            self.choice.addItem(tr("Resumes and versions, for {posting}", posting=name), posting.id)
        self.choice.setCurrentIndex(max(0, self.choice.findData(chosen)))
        self._rank()

    def _rank(self) -> None:
        posting_id, draft = self.choice.currentData(), self._workspace.draft
        self._folder.setVisible(bool(posting_id))
        if self._task:
            self._task.cancel()
        if posting_id:
            posting = self._postings.get(posting_id)
            self._start(lambda cancel, _: self._matching.rank_resumes(posting, self._own_resumes(cancel)), [])
        elif draft and self.choice.count() > 1:
            self._task = self._workspace.run(
                self,
                tr("Ranking"),
                lambda cancel, _: self._matching.rank_postings(draft.resume, cancel),
                self._show_all,
            )
        else:
            self._show([], [tr("Open a resume and add postings on the Tailor page to see which suit you best.")])

    def _start(self, job: Callable[[CancelToken, Progress], list[Placing]], notes: list[str]) -> None:
        if self._task:
            self._task.cancel()
        self._task = self._workspace.run(self, tr("Ranking"), job, lambda placings: self._show(placings, notes))

    def _own_resumes(self, cancel: CancelToken) -> Iterator[tuple[str, str, Resume]]:
        for draft in self._drafts.all():
            cancel.check()
            yield draft.id, draft.name, self._drafts.get(draft.id).resume
        for version in self._versions.all():
            cancel.check()
            yield version.id, tr("Version: {name}", name=version.name), self._versions.get(version.id).resume

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Choose a folder of resumes")):
            self.rank_folder(Path(folder))

    def _tailor(self) -> None:
        if self._posting_ids:
            posting = self._postings.get(self._posting_ids[self.places.currentRow()])
            self._workspace.open_draft(self._drafts.for_posting(self._workspace.require_draft().id, posting).id)
            self._workspace.go("tailor", tab="suggestions")

    def _show_all(self, ranking: PostingRanking) -> None:
        self._show(ranking.placings, [_gaps_text(ranking.gaps)], of_postings=True)

    def _show(self, placings: Sequence[Placing], notes: Sequence[str], *, of_postings: bool = False) -> None:
        self._posting_ids = [placing.id for placing in placings] if of_postings else []
        self.tailor_button.setVisible(bool(self._posting_ids))
        self.summary.setText("\n".join(notes) or (tr("Best first.") if placings else tr("No resume was found.")))
        self.places.clear()
        for place, placing in enumerate(placings, 1):
            score = tr("No score yet") if placing.score is None else tr("Match {score} of 100", score=placing.score)
            self.places.addItem("\n      ".join((f"{place}. {placing.name} · {score}", *placing.reasons)))
        self.places.setCurrentRow(0)


def _gaps_text(gaps: Sequence[RecurringGap]) -> str:
    if not gaps:
        return tr("No missing skill recurs across your postings.")
    named = series(f"{gap.term} ({len(gap.postings)})" for gap in gaps[:_MOST_GAPS])
    return tr("Missing most often, with the number of postings that ask: {skills}", skills=named)
