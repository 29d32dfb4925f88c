"""The journals that the agent writes to: one that stores a run, and one for work that leaves no trace."""

from collections.abc import Collection

from desktop.domain.resume import Contact
from desktop.domain.run import Card, Event, Run
from desktop.domain.suggestion import Question, Suggestion
from desktop.memory.cards import CardRepository
from desktop.memory.database import Database
from desktop.memory.runs import RunRepository
from desktop.runtime.tasks import Progress
from desktop.services.changes import Changed, Notifier
from desktop.text.contacts import replace_contacts


class StoredJournal:
    """Each result is stored before it is announced, so a killed run keeps all that the user saw."""

    def __init__(self, database: Database, notifier: Notifier, run: Run, contact: Contact, progress: Progress) -> None:
        self._runs = RunRepository(database)
        self._cards = CardRepository(database)
        self._notifier = notifier
        self._run = run
        self._contact = contact
        self._progress = progress

    def offer(self, suggestion: Suggestion) -> None:
        rivals = self._cards.rivals(self._run, suggestion.target_id)
        if any(self._settles(card, suggestion) for card in rivals):
            return
        if replaced := next((card for card in rivals if self._gives_way(card, suggestion)), None):
            self._cards.replace(self._run, suggestion.replace(id=replaced.suggestion.id))
        else:
            self._cards.add(self._run, suggestion)
        reason = "\n".join((suggestion.why, *suggestion.evidence, *suggestion.memories))
        self.log(Event(kind="offered", input=suggestion.before, output=suggestion.after, reason=reason))
        self._announce()

    def ask(self, question: Question) -> None:
        self._cards.ask(self._run, question)
        self.log(Event(kind="asked", input=question.term, output=question.text))
        self._announce()

    def notify(self, notice: str) -> None:
        if notice not in self._run.notices:
            self._update(notices=(*self._run.notices, notice))
            self._announce()

    def withdraw_questions(self, keep: Collection[str]) -> None:
        for question in self._cards.questions_of_draft(self._run.draft_id) if self._run.draft_id else ():
            if (question.item_id is None or question.kind == "link") and question.term not in keep:
                self._cards.close_question(question, everywhere=False)

    def note_file(self, path: str) -> None:
        self._update(files=(*self._run.files, path))

    def log(self, event: Event) -> None:
        texts = {field: masked(getattr(event, field), self._contact) for field in ("input", "output", "reason")}
        self._runs.log(self._run.id, event.replace(position=self._run.position, **texts))
        if event.kind == "call":
            self._update(usage=self._run.usage + event.usage)
        elif event.kind == "stage":
            self._update(seconds=self._run.seconds + event.seconds)

    def offered(self, target_id: str) -> Suggestion | None:
        return next((card.suggestion for card in self._own_wordings(target_id) if card.status == "pending"), None)

    def is_decided(self, target_id: str) -> bool:
        return any(card.status != "pending" for card in self._own_wordings(target_id))

    def has_results(self, step: int) -> bool:
        return bool(self._kinds_logged(step) & {"offered", "asked"})

    def awaits_review(self, step: int) -> bool:
        cards = self._cards.of_run(self._run.id)
        return "offered" in self._kinds_logged(step) and any(card.status == "pending" for card in cards)

    def reach(self, step: int, doing: str = "", done: int = 0, total: int = 0) -> None:
        if step != self._run.position:
            self._update(position=step)
        self._progress(doing, done, total)

    def is_skipped(self, step: int) -> bool:
        return step in self._runs.get(self._run.id).skipped

    def _own_wordings(self, target_id: str) -> list[Card]:
        rivals = self._cards.rivals(self._run, target_id)
        return [card for card in rivals if card.run_id == self._run.id and card.suggestion.is_wording]

    def _kinds_logged(self, step: int) -> set[str]:
        return {event.kind for event in self._runs.timeline(self._run.id) if event.position == step}

    def _settles(self, card: Card, new: Suggestion) -> bool:
        """The user has already said no to these words, or took this run's earlier card while the model wrote."""
        old = card.suggestion
        if card.status == "pending" or old.before != new.before:
            return False
        if card.status == "rejected" and new.after in (old.after, *old.alternatives):
            return True
        return card.run_id == self._run.id and old.is_wording and new.is_wording

    def _gives_way(self, card: Card, new: Suggestion) -> bool:
        old = card.suggestion
        same_words = old.is_wording and new.is_wording and (card.run_id == self._run.id or old.before != new.before)
        return card.status == "pending" and (old.kind == new.kind or same_words)

    def _update(self, **fields: object) -> None:
        self._run = self._run.replace(**fields)
        self._runs.update(self._run.id, **fields)

    def _announce(self) -> None:
        self._notifier.publish(Changed("runs", self._run.draft_id))


class ScratchJournal:
    """For work that leaves no trace, such as a preview or a letter. It is its own reply cache."""

    def __init__(self) -> None:
        self.suggestions: dict[str, Suggestion] = {}
        self.notices: list[str] = []
        self._replies: dict[str, str] = {}

    def offer(self, suggestion: Suggestion) -> None:
        self.suggestions[suggestion.target_id] = suggestion

    def offered(self, target_id: str) -> Suggestion | None:
        return self.suggestions.get(target_id)

    def notify(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def get(self, key: str) -> str | None:
        return self._replies.get(key)

    def put(self, key: str, reply: str) -> None:
        self._replies[key] = reply

    def ask(self, question: Question) -> None: ...

    def withdraw_questions(self, keep: Collection[str]) -> None: ...

    def log(self, event: Event) -> None: ...

    def reach(self, step: int, doing: str = "", done: int = 0, total: int = 0) -> None: ...

    def has_results(self, step: int) -> bool:
        return bool(self.suggestions)

    def is_decided(self, target_id: str) -> bool:
        return False

    def awaits_review(self, step: int) -> bool:
        return False

    def is_skipped(self, step: int) -> bool:
        return False


def masked(text: str, contact: Contact) -> str:
    """Without contact details, because users copy the timeline into bug reports."""
    return replace_contacts(text, lambda _found: "•••", contact.private)
