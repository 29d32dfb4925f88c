"""The Ranking tab: saved postings for the open resume, or resumes for one posting."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from desktop.domain.match import Placing, RecurringGap
from desktop.domain.resume import Resume
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import sentences, series, tr, with_aside
from desktop.runtime.tasks import CancelToken, Progress
from desktop.services.drafts import DraftService
from desktop.services.matching import MatchService, PostingRanking, resume_files
from desktop.services.postings import PostingService
from desktop.services.versions import VersionService
from desktop.ui.pages.matching.placings import PlacingsTable
from desktop.ui.tasks import Task
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from desktop.services.imports import ImportService

_MOST_GAPS = 12
# Reading a posting takes seconds, so only the best are read, a few at a time.
_LEADERS = 20
_READ_AT_ONCE = 4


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
        self._of_postings = False
        self.choice = QComboBox(minimumContentsLength=48)
        self.choice.setAccessibleName(tr("What to rank"))
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choice.activated.connect(self._rank)
        self._folder = button(tr("Rank a folder of resumes…"), self._choose_folder)
        self.summary = label(tone="muted")
        self.places = PlacingsTable()
        self.places.itemActivated.connect(self._tailor)
        self.places.currentItemChanged.connect(self._explain)
        self.reasons = label()
        self.tailor_button = button(tr("Tailor for this posting"), self._tailor)
        top = row(self.choice, self._folder, None, self.tailor_button)
        self.setLayout(column(top, self.summary, self.places, self.reasons, margin=GRID * 2))
        Refresher(self, workspace, self._refresh, "draft", "drafts", "versions", "postings", "screening", "models")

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
            self._rank_postings(draft.resume)
        else:
            self._show([], [tr("Open a resume and add postings on the Tailor page to see which suit you best.")])

    def _rank_postings(self, resume: Resume, read_first: Sequence[str] = ()) -> None:
        def job(cancel: CancelToken, _: Progress) -> PostingRanking:
            for posting_id in read_first:
                cancel.check()
                self._matching.match(resume, self._postings.get(posting_id))
            return self._matching.rank_postings(resume, cancel)

        def show(ranking: PostingRanking) -> None:
            self._show(ranking.placings, [_gaps_text(ranking.gaps)], of_postings=True)
            unread = [placing.id for placing in ranking.placings[:_LEADERS] if not placing.by_meaning]
            is_stuck = not set(unread).isdisjoint(read_first)
            if unread and not is_stuck and self._matching.reads_meaning():
                self._rank_postings(resume, unread[:_READ_AT_ONCE])

        stage = tr("Reading the best postings more closely") if read_first else tr("Ranking")
        self._task = self._workspace.run(self, stage, job, show)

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
        if self._of_postings and (placing := self.places.current):
            posting = self._postings.get(placing.id)
            self._workspace.open_draft(self._drafts.for_posting(self._workspace.require_draft().id, posting).id)
            self._workspace.go("tailor", tab="suggestions")

    def _explain(self) -> None:
        self.reasons.setText(sentences(self.places.current.reasons) if self.places.current else "")

    def _show(self, placings: Sequence[Placing], notes: Sequence[str], *, of_postings: bool = False) -> None:
        self._of_postings = of_postings
        self.tailor_button.setVisible(of_postings and bool(placings))
        self.summary.setText("\n".join(notes) or (tr("Best first.") if placings else tr("No resume was found.")))
        self.places.show_placings(placings)


def _gaps_text(gaps: Sequence[RecurringGap]) -> str:
    if not gaps:
        return tr("No missing skill recurs across your postings.")
    named = series(with_aside(gap.term, len(gap.postings)) for gap in gaps[:_MOST_GAPS])
    return tr("Missing most often, with the number of postings that ask: {skills}", skills=named)
