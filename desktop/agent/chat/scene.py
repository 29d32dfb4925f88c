"""What a request is read against, and what it is read as."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from desktop.agent.chat.finding import MOST_CHOICES, Finder
from desktop.analysis.lexicon import Lexicon
from desktop.domain.posting import Posting
from desktop.domain.reading_models import ReadingModels
from desktop.domain.resume import Resume
from desktop.domain.run import ToolCall
from desktop.domain.suggestion import Suggestion

SOME_FIT = 0.1  # beside the classifiers' scores, which run from 0 to 1


@dataclass(frozen=True)
class Scene:
    """What the user has before them when they type."""

    resume: Resume
    posting: Posting | None
    lexicon: Lexicon
    reading: ReadingModels | None = None
    cards: Sequence[Suggestion] = ()  # those that wait, in the order of the Suggestions tab
    selected_id: str | None = None
    last_id: str | None = None  # the item of the last turn

    @cached_property
    def finder(self) -> Finder:
        return Finder(self.resume.visible(), self.reading)

    @cached_property
    def terms(self) -> list[str]:
        """The posting's, the longest first."""
        asked = (term for need in self.posting.requirements for term in need.terms) if self.posting else ()
        return sorted(asked, key=len, reverse=True)

    def after(self, item_id: str | None) -> "Scene":
        return replace(self, last_id=item_id, selected_id=None) if item_id else self


class Step(NamedTuple):
    """One thing that a message asks for. With no calls, choices or problem, it is answered in words."""

    intent: str
    text: str
    argument: str = ""
    calls: tuple[ToolCall, ...] = ()
    choices: tuple[ToolCall, ...] = ()  # equally likely calls, for the user to pick from
    problem: str = ""  # what the user has yet to say
    is_vague: bool = False  # none of its item's own words is said
    fit: float = 0.0  # how well the resume and the posting bear this reading out
    is_sure: bool = True

    def meaning(self, calls: Sequence[ToolCall]) -> "Step":
        """One call is made. Of several, the user picks."""
        return (
            self._replace(calls=tuple(calls)) if len(calls) == 1 else self._replace(choices=tuple(calls[:MOST_CHOICES]))
        )
