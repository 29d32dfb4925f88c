"""What is remembered: decisions, facts and notes, and the preferences that are learned from them."""

import hashlib
from datetime import datetime
from typing import Literal

from pydantic import Field

from desktop.domain.base import Frozen, new_id, now
from desktop.domain.recall import Fact, InterviewNote
from desktop.runtime.i18n import mark
from desktop.text.emphasis import plain

REJECT_REASONS = {
    "wording": mark("Not my wording"),
    "too_long": mark("Too long"),
    "untrue": mark("Not true"),
    "kind": mark("Not this kind of change"),
}

PreferenceKind = Literal["avoid", "replace", "drop", "favour", "length", "kind"]
Shelf = Literal["wording", "feedback", "fact", "note", "preference", "verdict"]


def fingerprint(before: str, after: str) -> str:
    """Recognises a suggestion in any draft, without holding its text."""
    both = "\0".join(" ".join(plain(text).split()).rstrip(".。") for text in (before, after))
    return hashlib.blake2b(both.encode(errors="replace"), digest_size=10).hexdigest()


class Decision(Frozen):
    type: Literal["decision"] = "decision"
    id: str  # the suggestion's, if there was one
    kind: str
    accepted: bool
    before: str
    offered: str
    final: str = ""  # what was chosen or typed in the end; empty if rejected
    alternatives: tuple[str, ...] = ()
    structural: bool = False  # it moved, hid or added something, and reworded nothing
    sweep: bool = False  # accepted together with all the others, which says little of taste
    reason: str = ""
    source: str = "rule"
    item_id: str = ""
    draft_id: str | None = None
    posting_id: str | None = None
    run_id: str | None = None
    forgotten: tuple[str, ...] = ()  # ids of the preferences that it no longer teaches

    @property
    def by_hand(self) -> bool:
        """It was typed in the editor, with no card: what was `offered` is the text that stood there."""
        return self.source == "user"


class Preference(Frozen):
    type: Literal["preference"] = "preference"
    id: str  # the same whenever the same thing is learned
    kind: PreferenceKind
    subject: str = ""  # a word, or a kind of suggestion
    instead: str = ""
    limit: int = 0
    strength: float = 1.0  # 0 to 1
    decision_ids: tuple[str, ...] = ()


class KeptFact(Frozen):
    type: Literal["fact"] = "fact"
    fact: Fact


class KeptNote(Frozen):
    type: Literal["note"] = "note"
    note: InterviewNote
    posting_id: str | None


class Rating(Frozen):
    """The rating of a run, or whether an application reached an interview."""

    type: Literal["verdict"] = "verdict"
    subject_id: str
    good: bool


Content = Decision | Preference | KeptFact | KeptNote | Rating


class Memory(Frozen):
    id: str = Field(default_factory=new_id)
    content: Content = Field(discriminator="type")
    pinned: bool = False
    at: datetime = Field(default_factory=now)

    @property
    def shelf(self) -> Shelf:
        if not isinstance(self.content, Decision):
            return self.content.type
        return "wording" if self.content.accepted and not self.content.structural else "feedback"

    @property
    def text(self) -> str:
        """What it is found by."""
        match self.content:
            case Decision(final=final, offered=offered):
                return final or offered
            case Preference(subject=subject, instead=instead):
                return f"{subject} {instead}".strip()
            case KeptFact(fact=about) | KeptNote(note=about):
                return f"{about.term} {about.text}".strip()
            case _:
                return ""
