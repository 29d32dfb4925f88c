"""All that a stage of a run works with. The agent proposes; whoever hands it this desk stores."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from desktop.agent.journal import Journal
from desktop.agent.writer import Writer
from desktop.analysis.lexicon import Lexicon
from desktop.domain.match import MatchReport
from desktop.domain.posting import Posting
from desktop.domain.recall import Recall
from desktop.domain.resume import Passage, Resume
from desktop.domain.settings import Settings
from desktop.runtime.tasks import CancelToken


class Actions(Protocol):
    """What a plan may do besides proposing."""

    def count_pages(self, resume: Resume) -> int: ...

    def save_version(self) -> None: ...

    def export(self, extension: str) -> None: ...

    def adopt_translation(self, resume: Resume) -> None: ...


@dataclass(frozen=True)
class Desk:
    resume: Resume
    posting: Posting | None
    lexicon: Lexicon
    recall: Recall
    settings: Settings
    match: Callable[[Resume, Posting], MatchReport]
    writer: Writer
    journal: Journal
    actions: Actions
    cancel: CancelToken

    @cached_property
    def visible(self) -> Resume:
        return self.resume.visible()

    @cached_property
    def report(self) -> MatchReport:
        return self.match(self.resume, self.posting) if self.posting else MatchReport(score=None)

    @cached_property
    def passages(self) -> dict[str, Passage]:
        return {passage.bullet.id: passage for passage in self.resume.passages()}

    @cached_property
    def achievements(self) -> list[Passage]:
        """Visible bullets that say what the user did, as opposed to skills, courses and the summary."""
        return [
            passage
            for passage in self.visible.passages("work", "projects", "custom")
            if passage.section.kind != "custom" or passage.entry.organization or passage.entry.start
        ]

    def facts_of(self, entry_id: str) -> list[str]:
        """What the user confirmed of this job or project. Another job's facts never count."""
        return [f.text for f in self.recall.facts if f.confirmed and f.text and f.entry_id == entry_id]
