"""The mode that the app is in, and everything that changes it."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from desktop.llm.catalogue import catalogue
from desktop.runtime.i18n import tr
from desktop.services.models import ModelService
from desktop.ui.pages.models.assignments import Assignments
from desktop.ui.pages.models.catalogue_card import CatalogueCard
from desktop.ui.pages.models.servers import Servers
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, holder, label, row
from desktop.ui.widgets.containers import ScrollColumn
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace


class ModelsTab(QWidget):
    def __init__(self, workspace: Workspace, models: ModelService) -> None:
        super().__init__()
        self._workspace = workspace
        self._models = models
        self.mode = label(size="heading")
        self.cards = {entry.id: CatalogueCard(workspace, models, entry, self._download) for entry in catalogue()}
        self.servers = Servers(workspace, models)
        self.assignments = Assignments(models)
        sources = column(
            label(tr("On this computer"), "heading"),
            *self.cards.values(),
            row(button(tr("Use a GGUF file…"), self._pick_file, "quiet", "folder-open-outline"), None),
        )
        sources.addSpacing(GRID)
        sources.addWidget(self.servers)
        sources.addStretch()
        halves = row(spacing=GRID * 4)
        halves.addWidget(holder(sources), 3)
        halves.addWidget(self.assignments, 2)
        advice = tr(
            "The app works without models. With the reading models it matches by meaning, and a language model writes."
        )
        page = column(column(self.mode, label(advice, tone="muted"), spacing=GRID // 2), halves, spacing=GRID * 3)
        self.setLayout(column(ScrollColumn(page, margin=GRID * 2)))
        Refresher(self, workspace, self._refresh, "models", "settings")

    def use_file(self, path: Path) -> None:
        self._workspace.run(
            self,
            tr("Checking {file}", file=path.name),
            lambda cancel, progress: self._models.ensure(str(path), cancel, progress),
            lambda _: self._models.choose(str(path)),
        )

    def _pick_file(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Choose a model"), "", tr("GGUF models (*.gguf *.GGUF)"))
        if name:
            self.use_file(Path(name))

    def _download(self, model_id: str) -> None:
        self.cards[model_id].download()

    def _refresh(self) -> None:
        self.mode.setText(self._models.status())
        for card in self.cards.values():
            card.refresh()
        self.servers.refresh()
        self.assignments.refresh()
