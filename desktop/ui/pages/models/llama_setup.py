"""Installing llama.cpp behind the open window. The status bar shows the progress."""

from PySide6.QtCore import QObject

from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.services.changes import Changed
from desktop.services.models import ModelService
from desktop.ui.workspace import Workspace


class LlamaSetup(QObject):
    def __init__(self, parent: QObject, workspace: Workspace, models: ModelService) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._models = models
        self._running = False
        workspace.changed.connect(self._hear)
        self._start()

    def _hear(self, change: Changed) -> None:
        if change.topic == "llama_needed":
            self._start()

    def _start(self) -> None:
        if not self._running and self._models.lacks_llama():
            self._running = True
            self._workspace.run(self, tr("Installing llama.cpp"), self._models.ensure_llama, self._finish, self._fail)

    def _finish(self, _result: None) -> None:
        self._running = False
        self._workspace.notify(tr("llama.cpp is installed, so language models can now run on this computer."))

    def _fail(self, error: BaseException) -> None:
        self._running = False
        if isinstance(error, UserError):
            self._workspace.notify(str(error), (tr("Try again"), self._start), "bad")
        else:
            self._workspace.fail(error)
