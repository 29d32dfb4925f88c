"""What a task yields: proposals, questions and notices. The runner checks and stores them."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from desktop.agent.writer import Order
from desktop.domain.suggestion import Question, Suggestion


@dataclass(frozen=True)
class Grounds:
    """What the words of a proposal must be true to."""

    check: Literal["rewrite", "claims", "translation"] = "rewrite"
    original: str | None = None  # None for the text that the card replaces
    facts: tuple[str, ...] = ()  # what else the user has said; for "claims", the passages that are retold
    terms: tuple[str, ...] = ()  # the posting's terms that a link or the user has established
    is_own: bool = False  # the user typed this wording, so no learned taste may judge it


@dataclass(frozen=True)
class ModelWording:
    """How the model is to fill a card's `after`."""

    order: Order
    polish: Callable[[str], str] = str  # from the model's reply to the card's text
    objection: Callable[[str], str] = lambda _text: ""  # why a text is not worth showing, true or not
    second_order: Order | None = None  # for the retry; None repeats the first with the guard's reason


@dataclass(frozen=True)
class Proposal:
    card: Suggestion
    grounds: Grounds = Grounds()
    wording: ModelWording | None = None  # None if the card already has its words
    question: Question | None = None  # set if the card applies only once the user has said yes to this

    @property
    def key(self) -> str:
        """Finds the proposal again when its task is repeated, and holds none of its text."""
        order = self.wording.order if self.wording else None
        parts = (self.card.target_id, *((order.template, order.passage, order.variant) if order else ()))
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Notice:
    text: str


Result = Proposal | Question | Notice
