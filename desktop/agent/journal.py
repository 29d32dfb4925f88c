"""What a run needs of the services that store its results and act on them."""

from collections.abc import Collection
from typing import Protocol

from desktop.domain.resume import Resume
from desktop.domain.run import Event
from desktop.domain.suggestion import Question, Suggestion


class Log(Protocol):
    def notify(self, notice: str) -> None:
        """Tell the user something about the run, once."""

    def log(self, event: Event) -> None: ...


class Journal(Log, Protocol):
    def offer(self, suggestion: Suggestion) -> None:
        """Show a card. It takes the place of an undecided card for the same words."""

    def offered(self, target_id: str) -> Suggestion | None:
        """This run's undecided wording of that item."""

    def is_decided(self, target_id: str) -> bool:
        """Whether the user has already accepted or rejected this run's wording of that item."""

    def ask(self, question: Question) -> None: ...

    def withdraw_questions(self, keep: Collection[str]) -> None:
        """Take back earlier runs' questions about any of the posting's terms but these."""

    def has_results(self, step: int) -> bool:
        """Whether that step of the plan made a card or a question."""

    def awaits_review(self, step: int) -> bool:
        """Whether that step of the plan made cards, and some are undecided."""

    def reach(self, step: int, doing: str = "", done: int = 0, total: int = 0) -> None: ...

    def is_skipped(self, step: int) -> bool: ...


class Actions(Protocol):
    """What a plan may do besides proposing."""

    def save_version(self) -> None: ...

    def export(self, extension: str) -> None: ...

    def adopt_translation(self, resume: Resume, untranslated: int) -> None: ...


class ReplyCache(Protocol):
    """What a model answered before. Replies are kept raw, so each use passes the guard again."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, reply: str) -> None: ...
