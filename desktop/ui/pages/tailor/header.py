"""The strip above the Tailor page: which draft is open, its match score, and saving and exporting."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QMenu

from desktop.domain.draft import Draft
from desktop.runtime.i18n import tr
from desktop.services.drafts import DraftService
from desktop.services.matching import MatchService
from desktop.services.postings import PostingService
from desktop.ui.tasks import Task
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, label, menu_button, row, set_tooltip, without_mnemonic
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

_NAME_WIDTH = GRID * 38
_DRAFTS_IN_THE_MENU = 20


class Header(QFrame):
    def __init__(
        self,
        workspace: Workspace,
        drafts: DraftService,
        postings: PostingService,
        matching: MatchService,
        actions: Mapping[str, QAction],
    ) -> None:
        super().__init__()
        self.setObjectName("header")
        self._workspace, self._drafts, self._postings, self._matching = workspace, drafts, postings, matching
        self._scoring: Task | None = None
        self.source_button = button("", self._open_source, "quiet")
        self._arrow = label("›", tone="muted", wrap=False)
        self.name = label(size="heading", wrap=False)
        self.score_button = button("", lambda: workspace.go("tailor", tab="match"), "quiet", "target")
        set_tooltip(self.score_button, tr("How well the resume matches the posting, before tailoring and now"))
        self.posting_button = button(tr("Add a posting"), actions["posting"].trigger, "quiet", "plus")
        self.save_button = button(tr("Save version"), actions["save"].trigger)
        self.export_button = button(tr("Export"), actions["export"].trigger, "primary")
        switcher = menu_button(tr("Open another resume"), self._list_drafts, "chevron-down")
        path = row(self.source_button, self._arrow, self.name, switcher, spacing=GRID // 2)
        layout = row(path, self.posting_button, None, self.score_button, self.save_button, self.export_button)
        layout.setContentsMargins(GRID * 3 // 2, GRID, GRID * 3 // 2, GRID)
        self.setLayout(layout)
        self.score_button.hide()
        Refresher(self, workspace, self._show_names, "draft", "drafts")
        Refresher(self, workspace, self._score, "draft", "postings", "screening", "models", delay_ms=250)

    def _show_names(self) -> None:
        if draft := self._workspace.draft:
            self.name.setText(self._elided(draft.name))
            for part in (self.source_button, self._arrow):
                part.setVisible(draft.source_id is not None)
            if draft.source_id:
                self.source_button.setText(without_mnemonic(self._elided(self._drafts.get(draft.source_id).name)))

    def _score(self) -> None:
        draft = self._workspace.draft
        if self._scoring:
            self._scoring.cancel()
        if draft and draft.posting_id:
            job = partial(self._scores, draft, draft.posting_id)
            self._scoring = self._workspace.run(self, "", lambda *_: job(), lambda scores: self._show_score(*scores))
        else:
            self.score_button.hide()

    def _scores(self, draft: Draft, posting_id: str) -> tuple[int | None, int | None]:
        posting, source = self._postings.get(posting_id), draft.source_resume or draft.resume
        return self._matching.match(source, posting).score, self._matching.match(draft.resume, posting).score

    def _show_score(self, before: int | None, now: int | None) -> None:
        shown = f"{before} → {now}" if before not in (None, now) else str(now)
        self.score_button.setText(tr("Too little to score") if now is None else tr("Match {score}", score=shown))
        self.score_button.show()

    def _open_source(self) -> None:
        self._workspace.open_draft(self._workspace.require_draft().source_id)

    def _list_drafts(self, menu: QMenu) -> None:
        for info in self._drafts.all()[:_DRAFTS_IN_THE_MENU]:
            action = menu.addAction(
                without_mnemonic(self._elided(info.name)), partial(self._workspace.open_draft, info.id)
            )
            action.setCheckable(True)
            action.setChecked(info.id == self._workspace.require_draft().id)
        menu.addSeparator()
        menu.addAction(tr("All resumes"), lambda: self._workspace.go("resumes"))

    def _elided(self, name: str) -> str:
        return self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
