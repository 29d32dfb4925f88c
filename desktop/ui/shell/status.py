"""The status bar: whether the draft is stored, what is under way, and which model is in use."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QProgressBar, QStatusBar

from desktop.runtime.i18n import tr
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, holder, label, row, set_tooltip, without_mnemonic
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from desktop.services.models import ModelService
    from desktop.services.runs import RunService


class StatusBar(QStatusBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._runs: RunService | None = None
        self._cancel: Callable[[], object] = lambda: None
        self._saved = label(size="small", tone="muted", wrap=False)
        self.stage = label(size="small", wrap=False)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedWidth(GRID * 16)
        self.cancel_button = button(tr("Cancel"), lambda: self._cancel(), "quiet")
        self._work = holder(row(self.stage, self._bar, self.cancel_button))
        self.mode_button = button(tr("Models"), lambda: workspace.go("settings", tab="models"), "quiet")
        set_tooltip(self.mode_button, tr("Get or choose a model"))
        self.setSizeGripEnabled(False)
        self.setContentsMargins(GRID, 0, GRID, 0)
        self.addWidget(holder(row(self._saved, self._work, spacing=GRID * 3)))
        self.addPermanentWidget(self.mode_button)
        workspace.tasks.progressed.connect(Refresher(self, workspace, self._show_work, "draft", "runs").request)

    def follow(self, runs: RunService, models: ModelService) -> None:
        """Start showing runs and the model. Their services load after the window has opened."""

        def show_mode() -> None:
            self.mode_button.setText(without_mnemonic(models.status()))

        self._runs = runs
        Refresher(self, self._workspace, show_mode, "models", "settings").request()
        self._show_work()

    def _show_work(self) -> None:
        self._saved.setText(tr("All changes are saved") if self._workspace.draft else "")
        task = next((task for task in reversed(self._workspace.tasks.running) if task.stage), None)
        run = self._runs.current() if self._runs else None
        if self._runs and run:
            self._cancel = partial(self._runs.cancel, run.run_id)
        elif task:
            self._cancel = task.cancel
        work = run or task
        self._work.setVisible(work is not None)
        if work:
            self.stage.setText(work.stage)
            self._bar.setAccessibleName(work.stage)
            # In thousandths, because a download's bytes overflow Qt's integers.
            self._bar.setRange(0, 1000 if work.total else 0)
            self._bar.setValue(1000 * work.done // max(work.total, 1))
