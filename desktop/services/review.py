"""The user's decisions on cards, and their answers to questions."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal

from desktop.domain.diff import edits_between
from desktop.domain.draft import Why
from desktop.domain.edit import OutdatedError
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
from desktop.services.matching import MatchService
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
        matching: MatchService,
        runs: RunService,
    ) -> None:
        self._database = database
        self._matching = matching
        self._cards = CardRepository(database)
        self._notifier = notifier
        self._settings = settings
        self._drafts = drafts
        self._memories = memories
        self._runs = runs
        notifier.subscribe(self._follow_undo)

    def pending(self, draft_id: str) -> list[Suggestion]:
        return [card.suggestion.replace(inverse=()) for card in self._cards.of_draft(draft_id, "pending")]

    def waiting_from(self, run_id: str) -> list[Suggestion]:
        return [card.suggestion.replace(inverse=()) for card in self._cards.of_run(run_id) if card.status == "pending"]

    def accepted(self, draft_id: str) -> list[Suggestion]:
        """Those that can be taken back one by one."""
        return [card.suggestion for card in self._cards.of_draft(draft_id, "accepted") if card.suggestion.inverse]

    def questions(self, draft_id: str) -> list[Question]:
        """A doubtful wording is no longer asked about once its text has changed."""
        questions = self._cards.questions_of_draft(draft_id)
        resume = self._drafts.get(draft_id).resume if questions else Resume()
        return [q for q in questions if not (q.kind == "stretch" and q.offer and q.offer.is_outdated(resume))]

    def accept(self, shown: Suggestion, text: str | None = None, *, sweep: bool = False) -> None:
        """Apply the card as the user saw it, or with their own `text`, which no guard checks."""
        if text is not None and not text.strip():
            raise UserError(tr("The text is empty. Type the wording that you want, or reject the card."))
        final = shown if text is None else shown.reworded(text.strip())
        with self._database.transaction():
            card = self._undecided(shown.id)
            if card is None or card.draft_id is None:
                return
            draft = self._drafts.get(card.draft_id)
            if final.is_outdated(draft.resume):
                raise OutdatedError(
                    tr("That text has changed since the suggestion was made. Dismiss it and run again.")
                )
            label, why = tr("Accept: {kind}", kind=tr(KIND_NAMES[shown.kind])), self._why(shown, draft.posting_id)
            changed = self._drafts.apply(draft.id, final.edits_for(draft.resume), label, why)
            self._cards.accept(card.suggestion.replace(inverse=tuple(edits_between(changed.resume, draft.resume))))
            self._record(card, shown, "accepted", final_text=text, sweep=sweep)

    def accept_all(self, shown: Sequence[Suggestion]) -> int:
        """Accept those that still apply, and count them. A sweep says little of taste, so none is learned from it."""
        accepted = 0
        with self._database.transaction():
            for suggestion in shown:
                with suppress(OutdatedError):
                    self.accept(suggestion, sweep=True)
                    accepted += 1
        return accepted

    def take_back(self, card_id: str) -> None:
        """Undo one accepted card and leave the later ones. It waits for review again."""
        with self._database.transaction():
            card = self._cards.get(card_id)
            if card is None or card.draft_id is None or card.status != "accepted":
                return
            label = tr("Take back: {kind}", kind=tr(KIND_NAMES[card.suggestion.kind]))
            self._memories.retract(card_id)
            self._drafts.apply(card.draft_id, card.suggestion.inverse, label)
            self._cards.set_status(card_id, "pending")
            self._announce(card.draft_id)

    def reject(self, shown: Suggestion, reason: str = "") -> None:
        with self._database.transaction():
            if card := self._undecided(shown.id):
                self._cards.set_status(shown.id, "rejected")
                self._record(card, shown, "rejected", reason=reason)

    def undo_rejection(self, card_id: str) -> None:
        with self._database.transaction():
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
        self._settle(draft_id, question, Fact(term=term, text=" ".join(text.split()), entry_id=entry_id))
        for asker in (draft_id, *sorted(others)):
            self._runs.start(asker, (ToolCall(tool="facts"),), always=True)

    def deny(self, draft_id: str, question: Question) -> None:
        entry_id = question.entry_id if question.item_id else None
        self._settle(draft_id, question, Fact(term=question.term, entry_id=entry_id, confirmed=False))

    def decide(self, draft_id: str, question: Question, is_true: bool, text: str | None = None) -> None:
        """Answer a question that shows a line. Yes applies the line, or the user's own `text`."""
        with self._database.transaction():
            run_id, resume = self._cards.run_of(question), self._drafts.get(draft_id).resume
            if run_id is None or question.offer is None:
                return
            if question.kind == "link" and question.offer.item_id in places(resume):
                self._matching.decide_link(resume, question.offer.item_id, question.term, is_true)
            self._cards.close_question(question, everywhere=False)
            if not question.offer.is_outdated(resume) and (is_true or question.kind == "stretch"):
                self._cards.add(self._runs.get(run_id), question.offer)
                if is_true:
                    self.accept(question.offer, text)
                else:
                    self.reject(question.offer, "untrue")
            self._announce(draft_id)

    def put_off(self, question: Question) -> None:
        self._cards.close_question(question, everywhere=False)
        self._announce(None)

    def _settle(self, draft_id: str, question: Question, fact: Fact) -> None:
        with self._database.transaction():
            self._memories.remember(fact.replace(person=self._drafts.get(draft_id).resume.contact.person))
            self._cards.close_question(question, everywhere=True)
            self._announce(None)

    def _record(self, card: Card, shown: Suggestion, decision: Literal["accepted", "rejected"], **how: Any) -> None:
        posting_id = self._drafts.get(card.draft_id).posting_id if card.draft_id else None
        self._memories.record(shown, decision, draft_id=card.draft_id, posting_id=posting_id, run_id=card.run_id, **how)
        self._announce(card.draft_id)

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
