"""How far a resume meets a posting, with the evidence."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from desktop.domain.base import Frozen, new_id, now
from desktop.domain.posting import Category, Requirement
from desktop.runtime.i18n import mark

Status = Literal["shown", "implied", "listed", "missing"]
Outcome = Literal["met", "unclear", "unmet"]

STATUS_NAMES: dict[Status, str] = {
    "shown": mark("Shown"),
    "implied": mark("Implied"),
    "listed": mark("Only listed"),
    "missing": mark("Missing"),
}
OUTCOME_NAMES: dict[Outcome, str] = {"met": mark("Met"), "unclear": mark("To check"), "unmet": mark("Not met")}
MEASURE_NAMES = {
    "skills": mark("Skill fit"),
    "experience": mark("Experience relevance"),
    "keywords": mark("Keyword coverage"),
}


class Evidence(Frozen):
    item_id: str
    text: str
    where: str = ""  # the job, project or section that it stands in


class Overrule(Frozen):
    """The user's own verdict, in place of the app's."""

    id: str = Field(default_factory=new_id)
    candidate: str  # whose resume it is true of, since a coach screens many
    subject: str  # the `subject` of the verdict that it replaces
    label: str
    dimension: str  # the one whose weight it bears on
    verdict: str  # a status, an outcome, a score from 0 to 10, or "dismissed"
    reason: str
    bullet: str = ""  # of a yes or no to a link: the text that it was said of. `label` is then the term
    shifts_weight: bool = True
    at: datetime = Field(default_factory=now)


class Link(Frozen):
    """One bullet that shows one requirement, in the posting's words or in others."""

    item_id: str
    term: str  # the posting's own phrase for what the bullet shows
    confidence: float  # 0 to 1
    sure: bool  # otherwise it is only likely, and the user is asked
    text: str = ""  # the bullet's
    is_incidental: bool = False  # it follows from a word in the bullet, which by its meaning is about something else
    decision: Overrule | None = None  # the user's yes, if it rests on one


class RequirementMatch(Frozen):
    requirement: Requirement
    status: Status
    evidence: tuple[Evidence, ...] = ()
    links: tuple[Link, ...] = ()  # best first
    term: str = ""  # which of the requirement's alternatives the evidence is for
    reason: str = ""
    overrule: Overrule | None = None

    @property
    def is_met(self) -> bool:
        return self.status in ("shown", "implied")

    @property
    def label(self) -> str:
        return " / ".join(self.requirement.choices) or self.requirement.text

    @property
    def subject(self) -> str:
        return requirement_subject(self.requirement)


class KnockOut(Frozen):
    """A condition that a recruiter checks before reading on."""

    subject: str
    category: Category
    label: str
    outcome: Outcome
    reason: str
    evidence: tuple[Evidence, ...] = ()
    overrule: Overrule | None = None


class Score(Frozen):
    subject: str
    dimension: str
    label: str
    value: float  # 0 to 10
    reason: str
    weight: float = 0  # its share of the overall score
    usual_weight: float = 0  # the share that it would have without overrules
    evidence: tuple[Evidence, ...] = ()
    overrule: Overrule | None = None


class MatchReport(Frozen):
    score: int | None  # 0 to 100; None if the resume, or the posting, is too thin to judge
    requirements: tuple[RequirementMatch, ...] = ()
    knock_outs: tuple[KnockOut, ...] = ()
    scores: tuple[Score, ...] = ()
    explanation: str = ""
    questions: tuple[str, ...] = ()  # what would fill a resume that is too thin
    years: float = 0  # of work, overlaps counted once
    # By bullet id, from 0 to 1: how near a bullet is to the posting's work, whether or not it has a link.
    closeness: dict[str, float] = Field(default_factory=dict)
    by_meaning: bool = False  # whether the reading models took part


class Placing(Frozen):
    """One place in a ranking, of a resume or of a posting."""

    id: str
    name: str
    score: int | None
    reasons: tuple[str, ...]
    unmet: tuple[str, ...] = ()  # must-haves
    shown: tuple[str, ...] = ()  # of the required skills, or of all if none is required
    listed: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    by_meaning: bool = False


class RecurringGap(Frozen):
    """A skill that the resume lacks and several postings ask for."""

    term: str
    postings: tuple[str, ...]  # their labels
    required_in: int


def requirement_subject(requirement: Requirement) -> str:
    """The same in every posting that asks for the same thing, so that an overrule carries over."""
    return "requirement:" + "|".join(sorted(term.casefold() for term in requirement.terms or (requirement.text,)))
