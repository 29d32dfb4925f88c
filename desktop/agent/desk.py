"""All that a stage of a run works with. The agent proposes; whoever hands it this desk stores."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from desktop.agent.journal import Journal
from desktop.agent.writer import Writer
from desktop.analysis.lexicon import Lexicon, Term
from desktop.domain.match import MatchReport
from desktop.domain.posting import Posting
from desktop.domain.recall import Fact, Recall
from desktop.domain.resume import Passage, Resume
from desktop.domain.settings import Settings
from desktop.domain.text import plain
from desktop.runtime.tasks import CancelToken


class Actions(Protocol):
    """What a plan may do besides proposing."""

    def tighten_layout(self, resume: Resume, pages: int) -> Resume: ...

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
    cancel: CancelToken
    granted: Actions | None = None  # a preview may only propose

    @property
    def actions(self) -> Actions:
        if self.granted is None:
            raise ValueError("This desk may only propose")
        return self.granted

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

    @cached_property
    def answers(self) -> dict[str, Fact]:
        """By bullet id, what the user added about a bullet that is not yet worked into it."""
        bullets = {(p.entry.id, plain(p.bullet.text)): p.bullet.id for p in self.visible.passages()}
        facts = (fact for fact in self.recall.facts if fact.confirmed and fact.text)
        return {bullets[key]: fact for fact in facts if (key := (fact.entry_id or "", fact.term)) in bullets}

    @cached_property
    def asked_terms(self) -> frozenset[Term]:
        requirements = (r for r in self.posting.requirements if not r.inferred) if self.posting else ()
        return frozenset(m.term for r in requirements for term in r.terms for m in self.lexicon.find(term))

    @cached_property
    def posting_spellings(self) -> dict[Term, str]:
        """How the posting first spells each term, in the lexicon's own capitals rather than a heading's."""
        spellings: dict[Term, str] = {}
        for term, printed, *_ in self.lexicon.find(self.posting.text if self.posting else ""):
            if known := next((s for s in term.spellings if s.casefold() == printed.casefold()), None):
                spellings.setdefault(term, known)
        return spellings
