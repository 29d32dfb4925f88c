"""What a task may read. It changes nothing: the runner stores what the task yields."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from desktop.agent.evidence import Evidence
from desktop.analysis.lexicon import Lexicon, Term
from desktop.domain.edit import SetField, apply_edits
from desktop.domain.match import MatchReport
from desktop.domain.posting import Posting
from desktop.domain.reading_models import ReadingModels
from desktop.domain.recall import Recall
from desktop.domain.resume import Passage, Resume
from desktop.domain.run import ToolCall
from desktop.domain.settings import Settings
from desktop.domain.settings.writing import Task
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.text.language import Language


@dataclass(frozen=True)
class TailoringContext:
    call: ToolCall  # the tool that is running, with its arguments
    resume: Resume
    posting: Posting | None
    lexicon: Lexicon
    recall: Recall
    settings: Settings
    match: Callable[[Resume, Posting], MatchReport]
    match_edited: Callable[[Resume, Posting, MatchReport], MatchReport]
    count_pages: Callable[[Resume], int]  # in its template, which may be the user's own Word file
    reading: ReadingModels | None
    languages_written: Callable[[Task], frozenset[Language]]  # by the model that is set for a task, if any

    @cached_property
    def visible(self) -> Resume:
        return self.resume.visible()

    @cached_property
    def report(self) -> MatchReport:
        return self.match(self.resume, self.posting) if self.posting else MatchReport(score=None)

    @cached_property
    def evidence(self) -> Evidence:
        """Hidden bullets are linked too, so that one which serves this posting can come back."""
        hidden = [passage.bullet for passage in self.resume.passages() if passage.bullet.hidden]
        whole = apply_edits(self.resume, (SetField(item_id=b.id, field="hidden", value=False) for b in hidden))
        report = self.match(whole, self.posting) if hidden and self.posting else self.report
        return Evidence(whole.visible(), report, self.recall, self.lexicon)

    @cached_property
    def passages(self) -> dict[str, Passage]:
        return {passage.bullet.id: passage for passage in self.resume.passages()}

    @cached_property
    def achievements(self) -> list[Passage]:
        return list(self.visible.achievements())

    @property
    def picked(self) -> Passage:
        """The bullet that the call names."""
        if self.call.item_id not in self.passages:
            raise UserError(tr("That part of the resume is no longer there."))
        return self.passages[self.call.item_id]

    @property
    def page_target(self) -> int:
        return self.call.pages or self.resume.design.pages or self.settings.page_target

    @cached_property
    def asked_terms(self) -> frozenset[Term]:
        requirements = (r for r in self.posting.requirements if not r.inferred) if self.posting else ()
        return frozenset(m.term for r in requirements for term in r.terms for m in self.lexicon.find(term))

    @cached_property
    def posting_spellings(self) -> dict[Term, str]:
        """How the posting first spells each term, in the lexicon's own capitals rather than a heading's.

        A term that matching finds missing is left out: there, "PG" may stand for something else than PostgreSQL.
        """
        met = (
            term for match in self.report.requirements if match.status != "missing" for term in match.requirement.terms
        )
        shown = {mention.term for term in met for mention in self.lexicon.find(term)}
        spellings: dict[Term, str] = {}
        for term, printed, *_ in self.lexicon.find(self.posting.text if self.posting else ""):
            known = next((s for s in term.spellings if s.casefold() == printed.casefold()), None)
            if known and term in shown:
                spellings.setdefault(term, known)
        return spellings
