"""The offer that a new user sees under every page: all the models that the app wants, in one step."""

from PySide6.QtWidgets import QWidget

from desktop.llm.catalogue import Entry
from desktop.llm.needs import memory_warning, needs_text
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress
from desktop.services.models import ModelService
from desktop.ui.tasks import Task
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.widgets.containers import Card
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace


class ModelOffer(QWidget):
    def __init__(self, workspace: Workspace, models: ModelService) -> None:
        super().__init__()
        self._workspace = workspace
        self._models = models
        self._task: Task | None = None
        self.gain = label()
        self.needs = label(size="small", tone="muted")
        self.warning = label(size="small", tone="warning")
        self.problem = label(size="small", tone="bad")
        self.get = button(tr("Download"), self._download, "primary")
        self.decline = button(tr("Not now"), self._decline, "quiet")
        others = button(tr("Other models…"), self._show_models, "quiet")
        line = row(column(self.gain, self.needs, self.warning, self.problem, spacing=2), self.decline, others, self.get)
        line.setStretch(0, 1)
        self.card = Card(line)
        self.card.hide()
        self.setLayout(column(self.card))
        Refresher(self, workspace, self._refresh, "models", "settings")

    def _refresh(self) -> None:
        offered = self._models.offered()
        shown = bool(offered) and self._task is None
        self.card.setVisible(shown)
        self.setContentsMargins(*[GRID * shown] * 4)
        self.gain.setText(_gain(offered))
        self.needs.setText(needs_text(offered))
        self.warning.setText(memory_warning(offered))
        self.get.setText(tr("Resume") if any(entry.partly_downloaded for entry in offered) else tr("Download"))
        for note in (self.warning, self.problem):
            note.setVisible(bool(note.text()))

    def _download(self) -> None:
        """The status bar shows the progress, so the user can go on meanwhile."""
        offered = self._models.offered()

        def get_all(cancel: CancelToken, progress: Progress) -> None:
            for entry in offered:
                self._models.ensure(entry.id, cancel, progress)

        self._task = self._workspace.run(self, tr("Downloading models"), get_all, self._finish, self._fail)
        self.problem.clear()
        self._refresh()

    def _finish(self, _result: None) -> None:
        self._task = None
        self._workspace.notify(tr("The models are ready. Press Tailor to use them."))
        self._refresh()

    def _fail(self, error: BaseException) -> None:
        self._task = None
        if isinstance(error, UserError):
            self.problem.setText(str(error))
        else:
            self._workspace.fail(error)
        self._refresh()

    def _decline(self) -> None:
        self._models.decline_offer()
        self._workspace.notify(
            tr("You can get them at any time under Settings › Models."), (tr("Show"), self._show_models)
        )

    def _show_models(self) -> None:
        self._workspace.go("settings", tab="models")


def _gain(offered: list[Entry]) -> str:
    if len(offered) > 1:
        return tr(
            "With its models, the app finds what your resume shows in other words, rewords it for each job "
            "and writes your summary, all on this computer."
        )
    if any(entry.writes for entry in offered):
        return tr("With a language model, the app rewords your resume for each job and writes your summary.")
    return tr("With the reading models, the app finds what your resume shows in other words than the posting's.")
