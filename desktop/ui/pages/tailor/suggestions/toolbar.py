"""A button for each of the agent's tools."""

from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from desktop.agent.tools import TOOLS
from desktop.domain.resume import Bullet
from desktop.domain.run import ToolCall
from desktop.domain.tree import places
from desktop.runtime.i18n import tr
from desktop.services.runs import RunService
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, menu_button, row, set_tooltip
from desktop.ui.workspace import Workspace


def use_tool(workspace: Workspace, runs: RunService, name: str) -> None:
    draft, needs = workspace.require_draft(), TOOLS[name].needs
    workspace.go("tailor", tab="posting" if needs == "posting" and draft.posting_id is None else "suggestions")
    runs.start(draft.id, (ToolCall(tool=name, item_id=workspace.selected_id if needs == "bullet" else None),))


class Toolbar(QWidget):
    def __init__(self, workspace: Workspace, runs: RunService) -> None:
        super().__init__()
        self._workspace = workspace
        self.use = partial(use_tool, workspace, runs)
        self.buttons: dict[str, QPushButton] = {}
        for name, tool in TOOLS.items():
            if tool.shown == "button":
                made = self.buttons[name] = button(
                    tr(tool.title),
                    partial(self.use, name),
                    "primary" if name == "tailor" else "quiet" if tool.needs == "bullet" else "plain",
                )
                set_tooltip(made, tr(tool.help))
        self._for_a_bullet = [made for name, made in self.buttons.items() if TOOLS[name].needs == "bullet"]
        self.more = menu_button(tr("More tools"), self._fill_menu)
        whole = row(*(made for made in self.buttons.values() if made not in self._for_a_bullet), self.more)
        whole.setStretch(0, 1)
        caption = label(tr("Selected bullet"), "small", "muted", wrap=False)
        self.setLayout(column(whole, row(caption, None, *self._for_a_bullet, spacing=0), spacing=GRID // 2))
        workspace.item_selected.connect(self._enable)
        workspace.draft_opened.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        draft = self._workspace.draft
        place = places(draft.resume).get(self._workspace.selected_id or "") if draft else None
        self.setEnabled(draft is not None)
        for made in self._for_a_bullet:
            made.setEnabled(place is not None and isinstance(place.item, Bullet))

    def _fill_menu(self, menu: QMenu) -> None:
        menu.setToolTipsVisible(True)
        for name, tool in TOOLS.items():
            if tool.shown == "menu":
                menu.addAction(tr(tool.title), partial(self.use, name)).setToolTip(tr(tool.help))
