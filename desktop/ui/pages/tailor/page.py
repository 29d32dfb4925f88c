"""The Tailor page: the resume's sources on the left, its PDF in the middle, advice on the right."""

from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from desktop.runtime.i18n import tr
from desktop.ui.pages.tailor.preview import Preview
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, holder
from desktop.ui.widgets.containers import EmptyState, Tabs
from desktop.ui.workspace import Workspace

_COLUMN_WIDTHS = (370, 550, 370)
_NARROWEST_COLUMN = GRID * 36
_READY_FOR_KEYS = ("suggestions", "chat")


class TailorPage(QStackedWidget):
    def __init__(
        self, workspace: Workspace, header: QWidget, notices: QWidget, preview: Preview, sources: Tabs, advice: Tabs
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self.header, self.sources, self.advice = header, sources, advice
        self.preview = preview
        self.preview.picked.connect(self._edit)
        columns = QSplitter(childrenCollapsible=False, handleWidth=1)
        columns.setObjectName("columns")
        for part in (sources, self.preview, advice):
            part.setMinimumWidth(_NARROWEST_COLUMN)
            columns.addWidget(part)
        columns.setSizes(_COLUMN_WIDTHS)
        layout = column(header, notices, columns, spacing=0)
        layout.setStretchFactor(columns, 1)
        self.addWidget(
            EmptyState(
                "content-cut",
                tr("No resume is open"),
                tr("Import or choose a resume, then paste a posting to tailor it for."),
                button(tr("Go to Resumes"), lambda: workspace.go("resumes"), "primary"),
            )
        )
        self.addWidget(holder(layout))
        workspace.draft_opened.connect(self._follow_draft)
        self._follow_draft()

    def enter(self, tab: str = "", zoom: int | None = None, **arguments: object) -> None:
        if zoom is not None:
            self.preview.zoom(zoom)
        for tabs in (self.sources, self.advice):
            if tab in tabs.panels:
                tabs.setFocus()
                tabs.enter(tab, **arguments)
                if tab in _READY_FOR_KEYS:
                    tabs.panels[tab].content.setFocus()

    def _follow_draft(self) -> None:
        self.setCurrentIndex(0 if self._workspace.draft is None else 1)

    def _edit(self, item_id: str) -> None:
        self.sources.enter("sections", item_id=item_id)
