"""A button for each of the agent's tools."""

from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from desktop.agent.tools import TOOLS
from desktop.domain.resume import Bullet
from desktop.domain.run import ToolCall, ToolName
from desktop.domain.tree import places
from desktop.runtime.i18n import mark, tr
from desktop.services.runs import RunService
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, menu_button, row, set_tooltip
from desktop.ui.workspace import Workspace

_FOR_THE_RESUME: dict[ToolName, str] = {
    "tailor": mark("Tailor"),
    "review": mark("Review"),
    "proofread": mark("Proofread"),
}
_FOR_A_BULLET: dict[ToolName, str] = {"rewrite": mark("Rewrite"), "shorten": mark("Shorten"), "expand": mark("Expand")}
_IN_THE_MENU: tuple[ToolName, ...] = ("summary", "gaps", "fit", "translate")


class Toolbar(QWidget):
    def __init__(self, workspace: Workspace, runs: RunService) -> None:
        super().__init__()
        self._workspace = workspace
        self._runs = runs
        self.buttons: dict[ToolName, QPushButton] = {}
        for name, text in (_FOR_THE_RESUME | _FOR_A_BULLET).items():
            made = button(
                tr(text),
                partial(self.use, name),
                "primary" if name == "tailor" else "quiet" if name in _FOR_A_BULLET else "plain",
            )
            set_tooltip(made, tr(TOOLS[name].help))
            self.buttons[name] = made
        self.more = menu_button(tr("More tools"), self._fill_menu)
        whole = row(*(self.buttons[name] for name in _FOR_THE_RESUME), self.more)
        whole.setStretch(0, 1)
        caption = label(tr("Selected bullet"), "small", "muted", wrap=False)
        one = row(caption, None, *(self.buttons[name] for name in _FOR_A_BULLET), spacing=0)
        self.setLayout(column(whole, one, spacing=GRID // 2))
        workspace.item_selected.connect(self._enable)
        workspace.draft_opened.connect(self._enable)
        self._enable()

    def use(self, name: ToolName) -> None:
        draft = self._workspace.draft
        if draft is None:
            return
        tool = TOOLS[name]
        lacks_posting = tool.needs_posting and draft.posting_id is None
        self._workspace.go("tailor", tab="posting" if lacks_posting else "suggestions")
        item_id = self._workspace.selected_id if tool.needs_bullet else None
        self._runs.start(draft.id, (ToolCall(tool=name, item_id=item_id),))

    def _enable(self) -> None:
        draft = self._workspace.draft
        place = places(draft.resume).get(self._workspace.selected_id or "") if draft else None
        self.setEnabled(draft is not None)
        for name in _FOR_A_BULLET:
            self.buttons[name].setEnabled(place is not None and isinstance(place.item, Bullet))

    def _fill_menu(self, menu: QMenu) -> None:
        menu.setToolTipsVisible(True)
        for name in _IN_THE_MENU:
            menu.addAction(tr(TOOLS[name].title), partial(self.use, name)).setToolTip(tr(TOOLS[name].help))
