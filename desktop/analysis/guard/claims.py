"""A claim is one clause: who acted, the act, its noun phrases, and how it hangs on the clause before."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from desktop.analysis.guard.words import Word

Link = Literal[
    "main",  # starts a sentence
    "and",
    "means",  # "by renegotiating"
    "result",  # ", saving $400", "so waits fell"
    "purpose",  # "to cut waste"
    "detail",  # "contracts signed in May", "nurses who left"
    "time",  # "while sales grew", "if it is approved"
]
Doer = Literal[
    "writer",
    "work",  # what the writer made or did: "a script that saves an hour"
    "other",
]


@dataclass(eq=False)
class Phrase:
    """A noun with the words that describe it: "12 new nurses"."""

    slot: str  # its preposition; "" for a subject or an object, and "and" where there is no telling
    words: list[Word] = field(default_factory=list)
    article: str = ""
    is_setting: bool = False  # it tells where or when: "at a store with $4M in sales"

    @cached_property
    def head(self) -> Word | None:
        nouns = (word for word in reversed(self.words) if word.is_content and not word.key.endswith("ly"))
        return next((word for word in nouns if not word.is_a("period")), None)


@dataclass(eq=False)
class Claim:
    link: Link
    words: list[Word] = field(default_factory=list)
    act: Word | None = None
    doer: Doer = "writer"
    phrases: list[Phrase] = field(default_factory=list)
    objects: list[Phrase] = field(default_factory=list)  # "drafted and filed the motion" has one for both acts

    @cached_property
    def object_words(self) -> list[Word]:
        return [word for phrase in self.objects for word in phrase.words]

    def acts_as(self, *kinds: str) -> bool:
        return self.act is not None and self.act.is_a(*kinds)
