"""The runs, the chosen one's timeline, and the totals."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from desktop.agent.tools import describe
from desktop.domain.run import STATUS_NAMES, Run, Totals
from desktop.runtime.i18n import tr
from desktop.services.runs import RunService
from desktop.ui.pages.activity.timeline import StepCard, tokens_text
from desktop.ui.pages.tailor.suggestions.banner import RunBanner
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, holder, label, row
from desktop.ui.widgets.containers import EmptyState, ScrollColumn
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

_RUN_ID = Qt.ItemDataRole.UserRole


class ActivityPage(QWidget):
    def __init__(self, workspace: Workspace, runs: RunService) -> None:
        super().__init__()
        self._workspace = workspace
        self._runs = runs
        self._chosen: str | None = None
        self._banner: RunBanner | None = None
        self.steps: list[StepCard] = []
        self.totals = label(tone="muted")
        self.run_list = QListWidget()
        self.run_list.setAccessibleName(tr("Runs"))
        self.run_list.setFixedWidth(GRID * 44)
        self.run_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.run_list.currentItemChanged.connect(lambda item: self._choose(item.data(_RUN_ID)) if item else None)
        self._detail = ScrollColumn(margin=0)
        self._content = holder(row(self.run_list, self._detail, spacing=GRID * 2))
        self._empty = EmptyState(
            "timeline-text-outline",
            tr("No runs yet"),
            tr("Each time you tailor or review a resume, every step that the agent takes is listed here."),
            button(tr("Go to Tailor"), partial(workspace.go, "tailor"), "primary"),
        )
        self.tailor_all_button = button(tr("Tailor all waiting postings"), self._tailor_all)
        heading = row(label(tr("Activity"), "title", wrap=False), None, self.tailor_all_button)
        layout = column(heading, self.totals, self._content, self._empty, margin=GRID * 3)
        layout.setStretch(2, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        Refresher(self, workspace, self._refresh, "runs", "drafts", delay_ms=150)

    def enter(self, *, tailor_all: bool = False) -> None:
        if tailor_all:
            self._tailor_all()

    def _refresh(self) -> None:
        runs = self._runs.recent()
        self._content.setVisible(bool(runs))
        self._empty.setVisible(not runs)
        self.tailor_all_button.setVisible(bool(self._runs.untailored()))
        self.totals.setText(_totals_text(self._runs.totals()) if runs else "")
        chosen = next((run for run in runs if run.id == self._chosen), runs[0] if runs else None)
        position = self.run_list.verticalScrollBar().value()
        self.run_list.blockSignals(True)
        self.run_list.clear()
        for run in runs:
            when = f"{run.created_at.astimezone():%Y-%m-%d %H:%M}"
            item = QListWidgetItem(f"{run.label}\n{tr(STATUS_NAMES[run.status])} · {when}", self.run_list)
            item.setData(_RUN_ID, run.id)
            if run is chosen:
                self.run_list.setCurrentItem(item)
        self.run_list.blockSignals(False)
        self.run_list.verticalScrollBar().setValue(position)
        if chosen:
            self._choose(chosen.id)

    def _choose(self, run_id: str) -> None:
        run = self._runs.get(run_id)
        if run_id != self._chosen or self._banner is None:
            self._banner = self._lay_out(run)
        self._chosen = run_id
        self._banner.show_run(run)
        events = self._runs.timeline(run_id)
        for position, step in enumerate(self.steps):
            step.show_step(run, position, [event for event in events if event.position == position])

    def _lay_out(self, run: Run) -> RunBanner:
        self._detail.clear()
        banner = RunBanner(self._runs, run)
        if run.draft_id:
            banner.body.addLayout(row(button(tr("Open the resume"), partial(self._open, run.draft_id), "quiet"), None))
        self.steps = [
            StepCard(describe(call), partial(self._runs.skip, run.id, at), partial(self._repeat, run.id, at))
            for at, call in enumerate(run.plan)
        ]
        for part in (banner, *self.steps):
            self._detail.body.addWidget(part)
        return banner

    def _repeat(self, run_id: str, position: int) -> None:
        self._choose(self._runs.repeat_from(run_id, position).id)

    def _open(self, draft_id: str) -> None:
        self._workspace.open_draft(draft_id)
        self._workspace.go("tailor", tab="suggestions")

    def _tailor_all(self) -> None:
        for draft_id in self._runs.untailored():
            self._runs.start(draft_id)


def _totals_text(totals: Totals) -> str:
    decided = totals.accepted + totals.rejected
    parts = (
        tr("Runs that succeeded: {part} of {count}", part=totals.succeeded, count=totals.runs) if totals.runs else "",
        tr("suggestions accepted: {part} of {count}", part=totals.accepted, count=decided) if decided else "",
        tr("refused by the truth guard: {count}", count=totals.refusals),
        tokens_text(totals.usage),
    )
    return " · ".join(filter(None, parts))
