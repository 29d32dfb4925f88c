"""The notices above the editor that say when the changes to one resume have not reached another."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken
from desktop.services.carrying import Carrying, Offer
from desktop.ui.pages.versions.latest import Latest
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.widgets.containers import Card
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

_TYPING_PAUSE_MS = 800


def to_copies(offer: Offer, open_id: str) -> str:
    if offer.draft.id == open_id:
        return tr("“{name}” has changes that this draft lacks.", name=offer.base.name)
    return tr("Your tailored drafts lack some changes to this resume.")


def to_base(offer: Offer, _open_id: str) -> str:
    return tr("Some of your edits are not about this job. Keep them in “{name}” too?", name=offer.draft.name)


def to_twin(offer: Offer, _open_id: str) -> str:
    return tr("“{name}” lacks changes that you made in “{other}”.", name=offer.draft.name, other=offer.base.name)


class CarryNotice(QWidget):
    """Takes no room while there is nothing to carry. Only its card hides, so that it still hears of changes."""

    def __init__(self, workspace: Workspace, carrier: Carrying, wording: Callable[[Offer, str], str]) -> None:
        super().__init__()
        self._workspace = workspace
        self._carrier = carrier
        self._wording = wording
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
        if offer and draft:
            self.text.setText(self._wording(offer, draft.id))
        self.card.setVisible(offer is not None)

    def _review(self) -> None:
        if (draft := self._workspace.draft) is None:
            return

        def look(cancel: CancelToken, _progress: object) -> list[Offer]:
            offers = list(self._carrier.offers(draft.id))
            # A dialog shows the changes of one resume.
            return [self._carrier.completed(offer, cancel) for offer in offers if offer.base.id == offers[0].base.id]

        self._workspace.run(self, tr("Looking for fixes to carry"), look, self._open)

    def _open(self, offers: list[Offer]) -> None:
        from desktop.ui.pages.versions.merge_dialog import MergeDialog

        if offers:
            MergeDialog(self._workspace, self._carrier, offers, self).open()
        else:
            self.card.hide()
