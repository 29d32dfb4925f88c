"""The notice above the editor that says when a base resume's fixes have not reached a tailored draft."""

from PySide6.QtWidgets import QWidget

from desktop.runtime.i18n import tr
from desktop.services.carrying import Offer
from desktop.services.drafts import DraftService
from desktop.services.versions import VersionService
from desktop.ui.pages.versions.latest import Latest
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.widgets.containers import Card
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

_TYPING_PAUSE_MS = 800


class CarryNotice(QWidget):
    """Takes no room while there is nothing to carry. Only its card hides, so that it still hears of changes."""

    def __init__(self, workspace: Workspace, drafts: DraftService, versions: VersionService) -> None:
        super().__init__()
        self._workspace = workspace
        self._carrier = versions.carrier
        self._looking = Latest(workspace, self)
        self.text = label()
        self.review_button = button(tr("See the changes…"), self._review, "quiet")
        line = row(self.text, self.review_button)
        line.setStretch(0, 1)
        self.card = Card(line, tone="accent")
        self.card.body.setContentsMargins(GRID * 3 // 2, GRID // 2, GRID, GRID // 2)
        self.setLayout(column(self.card))
        self.card.hide()
        workspace.draft_opened.connect(self._start_over)
        Refresher(self, workspace, self._refresh, "draft", "drafts", delay_ms=_TYPING_PAUSE_MS)

    def _start_over(self) -> None:
        self._looking.cancel()
        self.card.hide()

    def _refresh(self) -> None:
        if draft := self._workspace.draft:
            self._looking.run(lambda: next(self._carrier.offers(draft.id), None), self._show)

    def _show(self, offer: Offer | None) -> None:
        draft = self._workspace.draft
        if offer and draft and offer.draft.id == draft.id:
            self.text.setText(tr("“{name}” has changes that this draft lacks.", name=offer.base.name))
        else:
            self.text.setText(tr("Your tailored drafts lack some changes to this resume."))
        self.card.setVisible(offer is not None)

    def _review(self) -> None:
        if draft := self._workspace.draft:
            stage = tr("Looking for fixes to carry")
            self._workspace.run(self, stage, lambda *_: list(self._carrier.offers(draft.id)), self._open)

    def _open(self, offers: list[Offer]) -> None:
        from desktop.ui.pages.versions.merge_dialog import MergeDialog

        if offers:
            MergeDialog(self._workspace, self._carrier, offers, self).open()
        else:
            self.card.hide()
