"""A run of the agent: its plan, how far it got, and the record of each step."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from desktop.domain.base import Frozen, new_id, now
from desktop.domain.suggestion import Question, Suggestion
from desktop.runtime.i18n import mark
from desktop.text.language import Language

RunStatus = Literal["queued", "running", "paused", "done", "cancelled", "failed"]
CardStatus = Literal["pending", "accepted", "rejected"]

STATUS_NAMES: dict[RunStatus, str] = {
    "queued": mark("Waiting its turn"),
    "running": mark("Running"),
    "paused": mark("Review the cards, then continue"),
    "done": mark("Done"),
    "cancelled": mark("Cancelled"),
    "failed": mark("Failed"),
}

MAX_PLAN_STEPS = 6
MAX_PAGES = 30


class ToolCall(Frozen):
    tool: str  # its name in the agent's list of tools
    item_id: str | None = None  # the bullet, entry or section, for tools that work on one
    pages: int | None = Field(default=None, ge=1, le=MAX_PAGES)
    format: Literal["pdf", "docx"] = "pdf"
    language: Language | None = None  # to translate into; None for the other one
    text: str = ""  # words from a typed request: a headline, a fact, a term, a theme
    old: str = ""  # the words that `text` replaces
    field: Literal["headline", "name", "location", "email", "phone", "links"] = "headline"
    place: Literal["first", "last", "before", "after"] = "first"
    anchor_id: str | None = None  # what the item is to stand before or after


class Usage(Frozen):
    prompt_tokens: int = 0  # really evaluated
    output_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            prompt_tokens=self.prompt_tokens + other.prompt_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
        )

    @property
    def total(self) -> int:
        return self.prompt_tokens + self.output_tokens


class Event(Frozen):
    """One line of a run's timeline."""

    kind: Literal["stage", "call", "cached", "offered", "asked", "refused", "dropped"]
    position: int = 0  # of its step in the run's plan
    input: str = ""
    output: str = ""
    reason: str = ""
    retry: bool = False
    seconds: float = 0.0
    usage: Usage = Usage()


class Run(Frozen):
    id: str = Field(default_factory=new_id)
    draft_id: str | None = None  # None for a command-line run that is not saved
    label: str = ""
    plan: tuple[ToolCall, ...] = Field(min_length=1, max_length=MAX_PLAN_STEPS)
    status: RunStatus = "queued"
    position: int = 0  # the step of the plan that it is at, or starts from
    skipped: frozenset[int] = frozenset()  # steps
    seed: int = 0  # goes up when a run is repeated, so that the model words afresh
    model_choice: str | None = None
    notices: tuple[str, ...] = ()
    files: tuple[str, ...] = ()  # what it exported
    usage: Usage = Usage()
    seconds: float = 0.0
    created_at: datetime = Field(default_factory=now)

    @property
    def active(self) -> bool:
        return self.status in ("queued", "running")


class Card(Frozen):
    suggestion: Suggestion
    run_id: str
    draft_id: str | None
    status: CardStatus = "pending"


class Outcome(Frozen):
    """All that one run produced."""

    run: Run
    suggestions: tuple[Suggestion, ...]
    questions: tuple[Question, ...]


class Totals(Frozen):
    runs: int = 0  # that ended by themselves: done or failed
    succeeded: int = 0
    accepted: int = 0
    rejected: int = 0
    refusals: int = 0
    usage: Usage = Usage()


class ChatMessage(Frozen):
    role: Literal["user", "agent"]
    text: str
    run_id: str | None = None  # the plan that it started
    proposal: tuple[ToolCall, ...] = ()  # a guess at an unclear request, which runs only if the user says so
    choices: tuple[ToolCall, ...] = ()  # equally likely readings, of which the user may pick one
    item_id: str | None = None  # what it was about, for "that one" in the next message
