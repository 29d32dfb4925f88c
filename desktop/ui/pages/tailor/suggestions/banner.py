"""A run as it goes: its plan, its stage, what it has to say, and Cancel or Continue."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QProgressBar

from desktop.agent.tools import describe
from desktop.domain.run import STATUS_NAMES, Run
from desktop.runtime.i18n import captioned, tr
from desktop.services.runs import RunService
from desktop.ui.widgets.basics import button, holder, icon_button, label, restyle, row
from desktop.ui.widgets.containers import Card


class RunBanner(Card):
    def __init__(self, runs: RunService, run: Run) -> None:
        super().__init__(tone="accent")
        self._runs = runs
        self._run = run
        self._rated: set[str] = set()
        self.status = label()
        self.plan = label()
        self.notices = label(size="small")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self.continue_button = button(tr("Continue"), lambda: runs.proceed(self._run.id), "primary")
        self.cancel_button = button(tr("Cancel"), lambda: runs.cancel(self._run.id), "quiet")
        self._open_button = button(tr("Open folder"), self._open_folder, "quiet")
        self._rating = holder(
            row(
                icon_button("thumb-up-outline", tr("These suggestions were useful"), lambda: self._rate(True)),
                icon_button("thumb-down-outline", tr("These suggestions were not useful"), lambda: self._rate(False)),
                spacing=0,
            )
        )
        heading = row(self.status, self._rating, self._open_button, self.continue_button, self.cancel_button)
        heading.setStretch(0, 1)
        self.body.addLayout(heading)
        for part in (self._bar, self.plan, self.notices):
            self.body.addWidget(part)
        self.show_run(run)

    def show_run(self, run: Run) -> None:
        self._run = run
        underway = self._runs.underway(run.id) if run.active else None
        if underway and underway.total > 1:
            text = tr("{stage}: {done} of {total}", stage=underway.stage, done=underway.done + 1, total=underway.total)
        else:
            text = underway.stage if underway else tr(STATUS_NAMES[run.status])
        self.status.setText(text if run.active or len(run.plan) > 1 else captioned(describe(run.plan[0]), text))
        self._bar.setRange(0, underway.total if underway and underway.total > 1 else 0)
        self._bar.setValue(underway.done if underway else 0)
        self.plan.setText("\n".join(_steps(run)))
        self.notices.setText("\n".join(run.notices))
        restyle(self, "tone", "bad" if run.status == "failed" else "accent")
        for part, is_shown in (
            (self._bar, run.active),
            (self.plan, len(run.plan) > 1),
            (self.notices, bool(run.notices)),
            (self.continue_button, run.status == "paused"),
            (self.cancel_button, run.active or run.status == "paused"),
            (self._open_button, bool(run.files)),
            (
                self._rating,
                run.status == "done" and run.plan[0].tool in ("tailor", "review") and run.id not in self._rated,
            ),
        ):
            part.setVisible(is_shown)

    def _rate(self, good: bool) -> None:
        self._runs.rate(self._run.id, good)
        self._rated.add(self._run.id)
        self._rating.hide()

    def _open_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(Path(self._run.files[-1]).parent))


def _steps(run: Run) -> list[str]:
    marks = ["✓" if step < run.position else "›" if step == run.position else "·" for step in range(len(run.plan))]
    return [f"{mark} {describe(call)}" for mark, call in zip(marks, run.plan, strict=True)]
