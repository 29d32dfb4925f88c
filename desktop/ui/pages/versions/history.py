"""One bullet's history, with the why of each change."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from desktop.domain.diff import Change
from desktop.domain.field_names import field_name, value_text
from desktop.domain.history import Revision
from desktop.runtime.i18n import captioned, tr
from desktop.services.versions import VersionService
from desktop.ui.pages.versions.wording import when, why_text
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.widgets.containers import Card, ScrollColumn
from desktop.ui.widgets.text import DiffLabel
from desktop.ui.workspace import Workspace


class HistoryDialog(QDialog):
    def __init__(self, workspace: Workspace, versions: VersionService, item_id: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.setWindowTitle(tr("History"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(GRID * 76, GRID * 60)
        self.cards = ScrollColumn(margin=0)
        close = button(tr("Close"), self.accept)
        self.setLayout(column(label(tr("History"), "title"), self.cards, row(None, close), margin=GRID * 2))
        if draft := workspace.draft:
            workspace.run(self, "", lambda *_: versions.provenance.history(draft.id, item_id), self._show)

    def _show(self, revisions: list[Revision]) -> None:
        for revision in revisions:
            self.cards.body.addWidget(self._card(revision, is_first=revision is revisions[-1]))
        if len(revisions) < 2:
            self.cards.body.addWidget(label(tr("It has not changed since it was first written."), tone="muted"))

    def _card(self, revision: Revision, is_first: bool) -> Card:
        state, changes, reason = revision
        top = row(
            label(state.name, "heading"),
            label(when(reason.step.at if reason else state.at), "small", "muted", wrap=False),
        )
        top.setStretch(0, 1)
        if version_id := state.version_id:
            top.addWidget(button(tr("Show version"), lambda: self._go(version_id), "quiet"))
        else:
            top.addWidget(label(tr("Not saved as a version"), "small", "muted", wrap=False))
        why = why_text(reason, state.name) if reason else tr("As first written") if is_first else state.why
        return Card(top, *map(_change_label, changes), label(why, "small", "muted"))

    def _go(self, version_id: str) -> None:
        self.accept()
        self._workspace.go("versions", version_ids=(version_id,))


def _change_label(change: Change) -> QWidget:
    match change.kind:
        case "moved":
            return label(tr("Moved from place {before} to {after}", before=change.before, after=change.after))
        case "hidden" | "shown":
            return label(tr("Hidden") if change.kind == "hidden" else tr("Shown again"))
        case "added":
            return label(change.after)
        case _:
            texts = (value_text(change.field, text) for text in (change.before, change.after))
            return DiffLabel(*(captioned(field_name(change.field), text) for text in texts))
