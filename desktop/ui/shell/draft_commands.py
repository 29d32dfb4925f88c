"""What the actions do to the open draft as a whole."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.domain.draft import Version
from desktop.runtime.i18n import tr
from desktop.ui.pages.tailor.suggestions.toolbar import use_tool
from desktop.ui.parts import Parts
from desktop.ui.widgets.dialogs import FormDialog


class DraftCommands:
    def __init__(self, window: QWidget, parts: Parts) -> None:
        self._window = window
        self._parts = parts
        self._workspace = parts.workspace
        self._services = parts.services

    def undo(self) -> None:
        self._services.drafts.undo(self._workspace.require_draft().id)

    def redo(self) -> None:
        self._services.drafts.redo(self._workspace.require_draft().id)

    def save_version(self, name: str = "", note: str = "") -> None:
        self._announce(self._services.versions.save(self._workspace.require_draft().id, name.strip(), note.strip()))

    def ask_for_note(self) -> None:
        name, note = QLineEdit(self._workspace.require_draft().name), QLineEdit()
        fields = {tr("Name"): name, tr("Why it changed"): note}
        FormDialog(
            tr("Save version"), fields, tr("Save"), lambda: self.save_version(name.text(), note.text()), self._window
        ).open()

    def export(self) -> None:
        self._parts.export_dialog(self._window).open()

    def show_history(self) -> None:
        if item_id := self._workspace.selected_id:
            self._parts.history_dialog(item_id, self._window).open()

    def use_tool(self, name: str) -> None:
        use_tool(self._workspace, self._services.runs, name)

    def _announce(self, version: Version) -> None:
        version_ids = tuple(filter(None, (version.parent_id, version.id)))
        show = partial(self._workspace.go, "versions", version_ids=version_ids)
        self._workspace.notify(tr("Saved as the version “{name}”.", name=version.name), (tr("See what changed"), show))
