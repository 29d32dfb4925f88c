"""The user's decisions on cards, and their answers to questions."""

from collections.abc import Sequence

from desktop.domain.draft import Why
from desktop.domain.edit import OutdatedError, apply_edits
from desktop.domain.recall import Fact
from desktop.domain.resume import Resume
from desktop.domain.run import Card, ToolCall
from desktop.domain.suggestion import KIND_NAMES, Question, Suggestion
from desktop.domain.tree import item_text, places
from desktop.memory.cards import CardRepository
from desktop.memory.database import Database
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.services.changes import Changed, Notifier
from desktop.services.drafts import DraftService
from desktop.services.memories import MemoryService
from desktop.services.runs import RunService
from desktop.services.settings import SettingsService

_SETTINGS_KEPT = {"style", "detail", "temperature"}


class ReviewService:
    def __init__(
        self,
        database: Database,
        notifier: Notifier,
        settings: SettingsService,
        drafts: DraftService,
        memories: MemoryService,
        runs: RunService,
    ) -> None:
        self._cards = CardRepository(database)
        self._notifier = notifier
        self._settings = settings
        self._drafts = drafts
        self._memories = memories
        self._runs = runs
        notifier.subscribe(self._follow_undo)

    def pending(self, draft_id: str) -> list[Suggestion]:
        return [card.suggestion for card in self._cards.of_draft(draft_id, "pending")]

    def questions(self, draft_id: str) -> list[Question]:
        return self._cards.questions_of_draft(draft_id)

    def accept(self, shown: Suggestion, text: str | None = None, *, sweep: bool = False) -> None:
        """Apply the card as the user saw it, or with their own `text`, which no guard checks."""
        card = self._undecided(shown.id)
        if card is None or card.draft_id is None:
            return
        if text is not None and not text.strip():
            raise UserError(tr("The text is empty. Type the wording that you want, or reject the card."))
        final = shown if text is None else shown.reworded(text.strip())
        draft = self._drafts.get(card.draft_id)
        if final.is_outdated(draft.resume):
            raise OutdatedError(tr("That text has changed since the suggestion was made. Dismiss it and run again."))
        label = tr("Accept: {kind}", kind=tr(KIND_NAMES[shown.kind]))
        self._drafts.apply(draft.id, final.edits, label, self._why(shown, draft.posting_id))
        self._cards.set_status(shown.id, "accepted")
        self._memories.record(
            shown,
            "accepted",
            draft_id=draft.id,
            posting_id=draft.posting_id,
            final_text=text,
            run_id=card.run_id,
            sweep=sweep,
        )
        self._announce(draft.id)

    def accept_all(self, draft_id: str, shown: Sequence[Suggestion]) -> int:
        """Accept those that still apply, and count them. A sweep says little of taste, so none is learned from it."""
        accepted = 0
        for suggestion in shown:
            if not suggestion.is_outdated(self._drafts.get(draft_id).resume):
                self.accept(suggestion, sweep=True)
                accepted += 1
        return accepted

    def reject(self, shown: Suggestion, reason: str = "") -> None:
        card = self._undecided(shown.id)
        if card is None or card.draft_id is None:
            return
        posting_id = self._drafts.get(card.draft_id).posting_id
        self._cards.set_status(shown.id, "rejected")
        self._memories.record(
            shown, "rejected", draft_id=card.draft_id, posting_id=posting_id, reason=reason, run_id=card.run_id
        )
        self._announce(card.draft_id)

    def undo_rejection(self, card_id: str) -> None:
        if (card := self._cards.get(card_id)) and card.status == "rejected":
            self._memories.retract(card_id)
            self._cards.set_status(card_id, "pending")
            self._announce(card.draft_id)

    def dismiss(self, card_id: str) -> None:
        """Put a card away without a verdict."""
        if card := self._undecided(card_id):
            self._cards.remove(card_id)
            self._announce(card.draft_id)

    def confirm(self, draft_id: str, question: Question, text: str, entry_id: str | None) -> None:
        """Keep the answer as a fact, and have a card made of it in every draft that asked."""
        if not text.strip() and (entry_id or question.item_id):
            raise UserError(tr("Say in a few words what you did. The bullet is made from your answer."))
        term = question.term
        if question.item_id:
            # The answer finds its bullet by the text, which a card may have changed since the question was put.
            place = places(self._drafts.get(draft_id).resume).get(question.item_id)
            if place is None:
                raise OutdatedError(tr("That part of the resume is no longer there."))
            term = item_text(place.item)
        others = set(self._cards.drafts_asking(question)) & {draft.id for draft in self._drafts.all()} - {draft_id}
        self._settle(question, Fact(term=term, text=" ".join(text.split()), entry_id=entry_id))
        for asker in (draft_id, *sorted(others)):
            self._runs.start(asker, (ToolCall(tool="facts"),), always=True)

    def deny(self, question: Question) -> None:
        entry_id = question.entry_id if question.item_id else None
        self._settle(question, Fact(term=question.term, entry_id=entry_id, confirmed=False))

    def put_off(self, question: Question) -> None:
        self._cards.close_question(question, everywhere=False)
        self._announce(None)

    def _settle(self, question: Question, fact: Fact) -> None:
        self._memories.remember(fact)
        self._cards.close_question(question, everywhere=True)
        self._announce(None)

    def _undecided(self, card_id: str) -> Card | None:
        card = self._cards.get(card_id)
        return card if card and card.status == "pending" else None

    def _why(self, suggestion: Suggestion, posting_id: str | None) -> Why:
        settings = self._settings.current("rewrite").model_dump(mode="json", include=_SETTINGS_KEPT)
        return Why(
            source=suggestion.source,
            reason=suggestion.why,
            suggestion_id=suggestion.id,
            posting_id=posting_id,
            model=suggestion.model,
            settings=settings if suggestion.source == "model" else {},
        )

    def _follow_undo(self, change: Changed) -> None:
        if change.how != "done" and change.step and (card_id := change.step.why.suggestion_id):
            self._cards.set_status(card_id, "pending" if change.how == "undone" else "accepted")
            self._announce(change.id)

    def _announce(self, draft_id: str | None) -> None:
        self._notifier.publish(Changed("runs", draft_id))


def with_all_accepted(resume: Resume, suggestions: Sequence[Suggestion]) -> Resume:
    """For a resume that is no draft."""
    for suggestion in suggestions:
        if not suggestion.is_outdated(resume):
            resume = apply_edits(resume, suggestion.edits)
    return resume
