"""One catalogue model: what it is, and its download."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar

from desktop.llm.catalogue import Entry, next_best
from desktop.llm.errors import DownloadError
from desktop.llm.needs import memory_warning, needs_text
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.services.models import ModelService
from desktop.ui.tasks import Task
from desktop.ui.widgets.basics import button, column, icon_button, label, row
from desktop.ui.widgets.containers import Card
from desktop.ui.workspace import Workspace


class CatalogueCard(Card):
    def __init__(
        self, workspace: Workspace, models: ModelService, entry: Entry, download_other: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._models = models
        self._entry = entry
        self._download_other = download_other
        self._other = next_best(entry)
        self._task: Task | None = None
        self._hub_failed = False
        self.state = label(tone="muted", wrap=False)
        self.problem = label(tone="bad")
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("Downloading {name}", name=entry.title))
        self.get = button("", self.download, "primary" if entry.role in ("reading", "recommended") else "plain")
        self.cancel = button(tr("Cancel"), self._cancel)
        self.use = button(tr("Use"), lambda: models.choose(entry.id))
        self.remove = icon_button("delete-outline", tr("Remove {name}", name=entry.title), self._remove)
        offer = tr("Get {name} instead", name=self._other.name) if self._other else ""
        self.offer = button(offer, self._take_offer, "primary")
        facts = label(f"{entry.language_names}  ·  {needs_text([entry])}", "small", "muted")
        about = column(label(entry.title, "heading"), label(entry.purpose), facts, spacing=2)
        if warning := memory_warning([entry]):
            about.addWidget(label(warning, "small", "warning"))
        top = row(about, self.state, self.offer, self.get, self.cancel, self.use, self.remove)
        top.setStretch(0, 1)
        self.body.addLayout(top)
        self.body.addWidget(self.bar)
        self.body.addWidget(self.problem)
        workspace.tasks.progressed.connect(self._show_progress)

    def download(self) -> None:
        if self._task is None:
            self._task = self._workspace.run(
                self,
                tr("Downloading {name}", name=self._entry.title),
                lambda cancel, progress: self._models.ensure(self._entry.id, cancel, progress),
                lambda _: self._finish(),
                self._fail,
            )
            self._report(None)

    def refresh(self) -> None:
        entry, busy = self._entry, self._task is not None
        in_use = entry.installed and (not entry.writes or self._models.main_choice() == entry.id)
        paused = entry.partly_downloaded and not entry.installed
        elsewhere = entry.id in self._models.downloading and not busy
        self.setVisible(entry.is_suggested or entry.installed or paused)
        self.state.setText(tr("Downloading…") if elsewhere else tr("In use") if in_use else "")
        self.get.setText(tr("Resume") if paused else tr("Download"))
        self.get.setVisible(not (busy or elsewhere or entry.installed))
        self.cancel.setVisible(busy)
        self.bar.setVisible(busy)
        self.use.setVisible(entry.installed and not in_use)
        self.remove.setVisible(not (busy or elsewhere) and (entry.installed or paused))
        self.problem.setVisible(bool(self.problem.text()))
        self.offer.setVisible(self._hub_failed and self._other is not None and not self._other.installed)
        self._show_progress()

    def _show_progress(self) -> None:
        if task := self._task:
            self.bar.setRange(0, task.total)
            self.bar.setValue(task.done)
            self.state.setText(f"{task.stage}  {task.done / task.total:.0%}" if task.total else task.stage)

    def _finish(self) -> None:
        self._task = None
        self._workspace.notify(tr("{name}: ready to use.", name=self._entry.title))
        self._report(None)

    def _fail(self, error: BaseException) -> None:
        self._task = None
        if not (isinstance(error, UserError) and self.isVisible()):
            self._workspace.fail(error)
        self._report(error)

    def _report(self, error: BaseException | None) -> None:
        self.problem.setText(str(error) if isinstance(error, UserError) else "")
        self._hub_failed = isinstance(error, DownloadError)
        self.refresh()

    def _take_offer(self) -> None:
        if self._other:
            self._report(None)
            self._download_other(self._other.id)

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()

    def _remove(self) -> None:
        self._models.remove(self._entry)
        self._workspace.notify(tr("{name}: removed.", name=self._entry.title), (tr("Download again"), self.download))
