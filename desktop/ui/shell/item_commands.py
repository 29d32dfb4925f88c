"""What the actions do to the selected section, entry or bullet."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from desktop.domain.edit import Edit, Insert, Move, Remove, SetField
from desktop.domain.tree import Child, children, places
from desktop.runtime.i18n import tr
from desktop.services.drafts import DraftService
from desktop.ui.workspace import Workspace


class Selection(NamedTuple):
    item: Child
    parent_id: str
    position: int
    last_position: int


class ItemCommands:
    def __init__(self, workspace: Workspace, drafts: DraftService) -> None:
        self._workspace = workspace
        self._drafts = drafts

    def selection(self) -> Selection | None:
        found = places(self._workspace.draft.resume) if self._workspace.draft else {}
        place = found.get(self._workspace.selected_id or "")
        if place is None or place.parent_id is None:
            return None
        siblings = children(found[place.parent_id].item)
        return Selection(siblings[place.position], place.parent_id, place.position, len(siblings) - 1)

    def move(self, step: int) -> None:
        if (at := self.selection()) and 0 <= at.position + step <= at.last_position:
            self._apply([Move(item_id=at.item.id, parent_id=at.parent_id, position=at.position + step)], tr("Move"))

    def toggle_hidden(self) -> None:
        if at := self.selection():
            edit = SetField(item_id=at.item.id, field="hidden", value=not at.item.hidden)
            self._apply([edit], tr("Show again") if at.item.hidden else tr("Hide"))

    def remove(self) -> None:
        if at := self.selection():
            self._apply([Remove(item_id=at.item.id)], tr("Remove"))
            # Not the draft's undo, which by then may stand for something typed since.
            edits = [Insert.of(at.item, at.parent_id, at.position)]
            put_back = partial(self._drafts.apply, self._workspace.require_draft().id, edits, tr("Put back"))
            self._workspace.notify(tr("Removed."), (tr("Undo"), put_back))

    def _apply(self, edits: Sequence[Edit], label: str) -> None:
        self._drafts.apply(self._workspace.require_draft().id, edits, label)
