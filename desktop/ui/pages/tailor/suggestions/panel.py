"""The Suggestions tab. Cards are updated in place, so focus and typing survive the arrival of others."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from desktop.domain.draft import Draft
from desktop.domain.run import Run
from desktop.domain.suggestion import Suggestion
from desktop.runtime.i18n import tr
from desktop.services.review import ReviewService
from desktop.services.runs import RunService
from desktop.services.tailoring import TailoringService
from desktop.ui.pages.tailor.suggestions.accepted import AcceptedList
from desktop.ui.pages.tailor.suggestions.banner import RunBanner
from desktop.ui.pages.tailor.suggestions.card import SuggestionCard
from desktop.ui.pages.tailor.suggestions.plan import PlanDialog
from desktop.ui.pages.tailor.suggestions.question_list import QuestionList
from desktop.ui.pages.tailor.suggestions.toolbar import Toolbar
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, discard, holder, label, row
from desktop.ui.widgets.containers import ScrollColumn, reveal
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

# Building a card takes several milliseconds, and a long resume may have a hundred.
_NEW_CARDS_AT_ONCE = 1


class SuggestionsPanel(QWidget):
    def __init__(
        self, workspace: Workspace, runs: RunService, review: ReviewService, tailoring: TailoringService
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._runs = runs
        self._review = review
        self._tailoring = tailoring
        self.banners: dict[str, RunBanner] = {}
        self.cards: dict[str, SuggestionCard] = {}
        self.questions = QuestionList(workspace, review)
        self.accepted = AcceptedList(review)
        self.toolbar = Toolbar(workspace, runs)
        self.advice = label(tone="muted")
        self._count = label(size="heading", wrap=False)
        self.accept_all_button = button(tr("Accept all"), lambda: self._accept_all(self._shown()), "quiet")
        self.plan_button = button(tr("See the plan"), self._show_plan)
        keys = label(tr("Keys: A accepts, E edits, R rejects, arrows move."), "small", "muted")
        self._cards_heading = holder(
            column(row(self._count, None, self.plan_button, self.accept_all_button), keys, spacing=0)
        )
        self._banner_list, self._card_list = column(), column()
        self._scroll = ScrollColumn(
            self._banner_list,
            self.advice,
            self._cards_heading,
            self._card_list,
            self.questions,
            self.accepted,
        )
        top = column(self.toolbar)
        top.setContentsMargins(GRID * 3 // 2, GRID * 3 // 2, GRID * 3 // 2, 0)
        self.setLayout(column(top, self._scroll, spacing=0))
        self._refresher = Refresher(self, workspace, self._refresh, "draft", "runs", delay_ms=20)
        runs.warm_up()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._refresher.request()

    def _refresh(self) -> None:
        draft = self._workspace.draft
        runs = self._runs.recent(draft.id, limit=10) if draft else []
        self._show_runs([run for run in runs if run is runs[0] or self._stays(run)])
        self._show_cards(draft)
        self.questions.show_questions(draft)
        self.accepted.show_accepted(self._review.accepted(draft.id) if draft else [])
        self._cards_heading.setVisible(bool(self.cards))
        self.advice.setText(_advice(draft, runs))
        self.advice.setVisible(not self.cards and not any(run.active for run in runs))
        if self.hasFocus() and not any(run.active and run.plan[0].item_id for run in runs):
            self._pass_focus_on()

    def _stays(self, run: Run) -> bool:
        """A plan that ends after later runs still has to say where its file went."""
        return run.active or run.status == "paused" or (bool(run.files) and run.id in self.banners)

    def _pass_focus_on(self) -> None:
        """To the selected bullet's card, or else the first, so that a review needs no mouse."""
        cards = list(self.cards.values())
        selected = [card for card in cards if card.suggestion.item_id == self._workspace.selected_id]
        if cards:
            self._focus((selected or cards)[0])

    def _focus(self, card: SuggestionCard) -> None:
        card.setFocus()
        reveal(card)

    def _show_runs(self, runs: list[Run]) -> None:
        for run_id in self.banners.keys() - {run.id for run in runs}:
            discard(self.banners.pop(run_id))
        for run in reversed(runs):
            if run.id not in self.banners:
                self.banners[run.id] = RunBanner(self._runs, run)
                self._banner_list.insertWidget(0, self.banners[run.id])
            self.banners[run.id].show_run(run)

    def _show_cards(self, draft: Draft | None) -> None:
        pending = self._review.pending(draft.id) if draft else []
        self._count.setText(tr("To review: {count}", count=len(pending)))
        for card_id in self.cards.keys() - {suggestion.id for suggestion in pending}:
            discard(self.cards.pop(card_id))
        kept = len(self.cards)
        for index, suggestion in enumerate(pending):
            if suggestion.id not in self.cards and len(self.cards) < kept + _NEW_CARDS_AT_ONCE:
                self._add_card(suggestion, pending[:index])
            if draft and suggestion.id in self.cards:
                self.cards[suggestion.id].show_suggestion(suggestion, index + 1, draft.resume)
        self.cards = {s.id: self.cards[s.id] for s in pending if s.id in self.cards}
        if len(self.cards) < len(pending):
            self._refresher.request()

    def _add_card(self, suggestion: Suggestion, earlier: list[Suggestion]) -> None:
        card = self.cards[suggestion.id] = SuggestionCard(suggestion)
        card.accepted.connect(self._accept)
        card.rejected.connect(self._reject)
        card.dismissed.connect(self._dismiss)
        card.focused.connect(self._point_at)
        card.stepped.connect(partial(self._step, suggestion.id))
        above = [self.cards[other.id] for other in earlier if other.id in self.cards]
        self._card_list.insertWidget(self._card_list.indexOf(above[-1]) + 1 if above else 0, card)
        if self._workspace.selected_id == suggestion.item_id:
            reveal(card)

    def _accept(self, suggestion: Suggestion, text: str | None) -> None:
        self._review.accept(suggestion, text)
        self._move_on(suggestion.id)

    def _reject(self, suggestion: Suggestion, reason: str) -> None:
        self._review.reject(suggestion, reason)
        undo = partial(self._review.undo_rejection, suggestion.id)
        self._workspace.notify(tr("Rejected. It will not be suggested again."), action=(tr("Undo"), undo))
        self._move_on(suggestion.id)

    def _dismiss(self, suggestion: Suggestion) -> None:
        self._review.dismiss(suggestion.id)
        self._move_on(suggestion.id)

    def _shown(self) -> list[Suggestion]:
        """The waiting cards, each in the wording that is on screen."""
        pending = self._review.pending(self._workspace.require_draft().id)
        cards = (self.cards.get(suggestion.id) for suggestion in pending)
        return [card.suggestion.reworded(card.text) if card else s for s, card in zip(pending, cards, strict=True)]

    def _show_plan(self) -> None:
        outlook = partial(self._tailoring.outlook, self._workspace.require_draft().id)
        PlanDialog(self._workspace, self._shown(), outlook, self._accept_all, self).open()

    def _accept_all(self, shown: Sequence[Suggestion]) -> None:
        self._workspace.run(
            self,
            tr("Accepting"),
            lambda _cancel, _progress: self._review.accept_all(shown),
            lambda count: self._workspace.notify(tr("Suggestions accepted: {count}.", count=count)),
        )

    def _point_at(self, suggestion: Suggestion) -> None:
        self._workspace.highlight([suggestion.item_id])

    def _move_on(self, card_id: str) -> None:
        if not self._step(card_id, 1):
            self._step(card_id, -1)

    def _step(self, card_id: str, step: int) -> bool:
        ids = list(self.cards)
        index = ids.index(card_id) + step
        if not 0 <= index < len(ids):
            return False
        self._focus(self.cards[ids[index]])
        return True


def _advice(draft: Draft | None, runs: list[Run]) -> str:
    if draft is None:
        return tr("Open a resume to get suggestions.")
    if runs:
        return tr("No suggestion is waiting. Save a version or export, or try another tool.")
    if draft.posting_id:
        return tr("Press Tailor. Nothing changes until you accept it.")
    return tr("Add a posting and press Tailor, or press Improve for advice without one.")
