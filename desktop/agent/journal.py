"""Where a run's results go as soon as they are ready."""

from collections.abc import Collection
from typing import Protocol

from desktop.domain.run import Event
from desktop.domain.suggestion import Question, Suggestion


class Journal(Protocol):
    def offer(self, suggestion: Suggestion) -> None:
        """Show a card. It takes the place of this run's undecided card for the same words."""

    def ask(self, question: Question) -> None: ...

    def withdraw_questions(self, keep: Collection[str]) -> None:
        """Take back earlier runs' questions about any term but these."""

    def notify(self, notice: str) -> None:
        """Tell the user something about the run, once."""

    def log(self, event: Event) -> None: ...

    def is_decided(self, item_id: str) -> bool:
        """Whether the user has already accepted or rejected this run's card for that item."""

    def awaits_review(self, position: int) -> bool:
        """Whether the plan's step at this place made cards, and some are undecided."""

    def reach(self, position: int, done: int, total: int) -> None:
        """The run is at this stage of its agenda, with so many of the stage's units behind it."""

    def is_skipped(self, position: int) -> bool: ...


class ReplyCache(Protocol):
    """What a model answered before. Replies are kept raw, so each use passes the guard again."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, reply: str) -> None: ...
