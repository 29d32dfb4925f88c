"""The first page: the ways to bring a resume in, and the resumes that are here."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QStackedWidget

from desktop.runtime.i18n import tr
from desktop.services.drafts import DraftService
from desktop.services.pairs import PairService
from desktop.ui.pages.resumes.listing import ResumeList
from desktop.ui.theme import GRID, icon
from desktop.ui.widgets.basics import Part, button, column, holder, label, row
from desktop.ui.widgets.containers import Card
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace


class ResumesPage(QStackedWidget):
    def __init__(
        self, workspace: Workspace, drafts: DraftService, pairs: PairService, actions: Mapping[str, QAction]
    ) -> None:
        super().__init__()
        self._drafts = drafts
        self._actions = actions
        self.list = ResumeList(workspace, drafts, pairs)
        top = row(label(tr("Resumes"), "title", wrap=False), None, *self._ways_in())
        hint = label(tr("Drop a file anywhere on this page to import it."), "small", "muted")
        self.addWidget(holder(column(None, row(None, self._welcome(), None), None, margin=GRID * 3)))
        self.addWidget(holder(column(top, self.list, hint, spacing=GRID * 2, margin=GRID * 3)))
        Refresher(self, workspace, self._refresh, "drafts")

    def _refresh(self) -> None:
        self.setCurrentIndex(1 if self._drafts.all() or self._drafts.all(trashed=True) else 0)

    def _ways_in(self) -> list[Part]:
        return [
            button(tr("Import a file…"), self._actions["open"].trigger, "primary", "file-upload-outline"),
            button(tr("Paste text…"), self._actions["paste"].trigger),
            button(tr("Start from nothing…"), self._actions["blank"].trigger),
            button(tr("Try the sample"), self._actions["sample"].trigger),
        ]

    def _welcome(self) -> Card:
        picture = QLabel()
        picture.setPixmap(icon("tray-arrow-down", "accent").pixmap(56))
        lines = (
            picture,
            label(tr("Drop your resume here"), "title"),
            label(tr("PDF, Word, text, a scan or a photo, in English or Chinese."), tone="muted"),
        )
        promise = label(
            tr("Then paste a job posting, and accept or reject each suggestion. Your resume stays on this computer."),
            tone="muted",
        )
        for line in (*lines, promise):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        card = Card(column(*lines), row(None, *self._ways_in(), None), promise)
        card.body.setSpacing(GRID * 3)
        card.body.setContentsMargins(GRID * 8, GRID * 7, GRID * 8, GRID * 7)
        card.setMinimumWidth(GRID * 80)
        return card
