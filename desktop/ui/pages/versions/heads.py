"""The head of one column of a comparison: the version's name, why and score, and what can be done with it."""

from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from desktop.domain.draft import Version
from desktop.runtime.i18n import tr
from desktop.services.drafts import DraftService
from desktop.services.versions import VersionService
from desktop.ui.pages.versions.wording import when
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import column, label, menu_button, row, set_tooltip
from desktop.ui.widgets.dialogs import FormDialog
from desktop.ui.workspace import Workspace

_LONGEST_SHOWN = 120


class VersionHead(QWidget):
    def __init__(self, workspace: Workspace, drafts: DraftService, versions: VersionService, version: Version) -> None:
        super().__init__()
        self._workspace, self._drafts, self._versions = workspace, drafts, versions
        self.version = version
        self.menu_button = menu_button(tr("Actions for {name}", name=version.name), self._fill)
        self.score = label("", "heading", "accent", wrap=False)
        top = row(label(_shortened(version.name), "heading"), self.menu_button, spacing=0)
        top.setStretch(0, 1)
        date = when(version.created_at) + (f" · {tr('In the trash')}" if versions.is_trashed(version.id) else "")
        why = label(_shortened(version.why), "small", "muted")
        set_tooltip(why, version.why)
        self.setLayout(column(top, label(date, "small", "muted"), why, None, self.score, spacing=2))
        self.setContentsMargins(GRID, 0, 0, 0)

    def show_score(self, score: int | None) -> None:
        self.score.setText(tr("Too thin to score") if score is None else tr("Match {score}", score=score))

    def _fill(self, menu: QMenu) -> None:
        menu.addAction(tr("Open its draft"), self._open_draft)
        menu.addAction(tr("Rename…"), self._ask_name)
        menu.addAction(tr("Restore as a new version"), self._restore)
        menu.addSeparator()
        if self._versions.is_trashed(self.version.id):
            menu.addAction(tr("Take out of the trash"), lambda: self._versions.set_trashed(self.version.id, False))
        else:
            menu.addAction(tr("Move to the trash"), self._trash)

    def _open_draft(self) -> None:
        self._drafts.set_trashed(self.version.draft_id, False)
        self._workspace.open_draft(self.version.draft_id)
        self._workspace.go("tailor")

    def _ask_name(self) -> None:
        versions, version_id = self._versions, self.version.id
        name = QLineEdit(self.version.name)
        name.selectAll()

        def rename() -> None:
            versions.rename(version_id, name.text())

        FormDialog(tr("Rename the version"), {tr("Name"): name}, tr("Rename"), rename, self.window()).open()

    def _restore(self) -> None:
        workspace = self._workspace
        restored = self._versions.restore(self.version.id)
        workspace.notify(tr("Restored as a new version. The draft as it stood is the version before it."))
        workspace.go("versions", version_ids=(restored.id,))

    def _trash(self) -> None:
        versions, version = self._versions, self.version
        versions.set_trashed(version.id, True)
        undo = tr("Undo"), lambda: versions.set_trashed(version.id, False)
        self._workspace.notify(tr("“{name}” is in the trash.", name=version.name), undo)


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"
