"""The open questions, a few at a time."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.domain.draft import Draft
from desktop.domain.suggestion import Question
from desktop.runtime.i18n import tr
from desktop.services.review import ReviewService
from desktop.ui.pages.tailor.suggestions.question import OfferCard, QuestionCard
from desktop.ui.widgets.basics import column, discard, label
from desktop.ui.widgets.containers import reveal
from desktop.ui.workspace import Workspace

_ON_SCREEN = 5


class QuestionList(QWidget):
    def __init__(self, workspace: Workspace, review: ReviewService) -> None:
        super().__init__()
        self._workspace = workspace
        self._review = review
        self.cards: dict[str, QuestionCard | OfferCard] = {}
        self._list = column()
        self.more = label(size="small", tone="muted")
        self.setLayout(column(label(tr("Questions"), "heading"), self._list, self.more))

    def show_questions(self, draft: Draft | None) -> None:
        questions = self._review.questions(draft.id) if draft else []
        # The user has just asked for the one about the selected bullet, so it never waits.
        shown = {
            question.id: question
            for number, question in enumerate(questions)
            if number < _ON_SCREEN or (question.item_id and question.item_id == self._workspace.selected_id)
        }
        for key in [key for key, card in self.cards.items() if _is_stale(card, shown.get(key))]:
            discard(self.cards.pop(key))
        for number, question in enumerate(shown.values()):
            if draft and question.id not in self.cards:
                card = self.cards[question.id] = self._card(draft, question)
                self._list.insertWidget(number, card)
                if question.item_id and question.item_id == self._workspace.selected_id:
                    reveal(card)
        self.more.setText(tr("More questions after these: {count}", count=len(questions) - len(shown)))
        self.more.setVisible(len(questions) > len(shown))
        self.setVisible(bool(shown))

    def _card(self, draft: Draft, question: Question) -> QuestionCard | OfferCard:
        card: QuestionCard | OfferCard
        if question.offer:
            card = OfferCard(question, question.offer)
            card.decided.connect(partial(self._review.decide, draft.id))
        else:
            card = QuestionCard(question, draft.resume)
            card.confirmed.connect(partial(self._confirm, draft.id))
            card.denied.connect(partial(self._deny, draft.id))
        card.put_off.connect(self._review.put_off)
        return card

    def _confirm(self, draft_id: str, question: Question, text: str, entry_id: str | None) -> None:
        self._review.confirm(draft_id, question, text, entry_id)
        self._workspace.notify(tr("Remembered. A card made from your answer is above."))

    def _deny(self, draft_id: str, question: Question) -> None:
        self._review.deny(draft_id, question)
        change = partial(self._workspace.go, "memory")
        self._workspace.notify(tr("You will not be asked this again."), action=(tr("Open Memory"), change))


def _is_stale(card: QuestionCard | OfferCard, question: Question | None) -> bool:
    """The model's line takes the place of the first one, unless the user is typing in the card."""
    return question is None or (isinstance(card, OfferCard) and card.editor.isHidden() and card.question != question)
