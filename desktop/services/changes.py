"""How a service tells the others, and the window, what changed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from desktop.domain.draft import Step

Topic = Literal[
    "draft",
    "drafts",
    "versions",
    "postings",
    "screening",
    "runs",
    "applications",
    "memory",
    "mentor",
    "settings",
    "models",
    "llama_needed",
]


@dataclass(frozen=True)
class Changed:
    topic: Topic  # "draft" is one draft's text; "drafts" is the list of them
    id: str | None = None
    origin: object = None  # who made the change, so that an editor can ignore its own
    step: Step | None = None
    how: Literal["done", "undone", "redone"] = "done"


class Notifier:
    """Listeners run on the thread that made the change, once its transaction is committed."""

    def __init__(self, after_commit: Callable[[Callable[[], None]], None]) -> None:
        self._after_commit = after_commit
        self._listeners: dict[object, Callable[[Changed], None]] = {}

    def subscribe(self, listener: Callable[[Changed], None]) -> Callable[[], object]:
        """Returns what ends the subscription."""
        key = object()
        self._listeners[key] = listener
        return lambda: self._listeners.pop(key, None)

    def publish(self, change: Changed) -> None:
        self._after_commit(lambda: self._tell(change))

    def _tell(self, change: Changed) -> None:
        for listener in tuple(self._listeners.values()):
            listener(change)
