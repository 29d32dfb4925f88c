"""A job posting and what it asks for."""

import re
from typing import Literal

from pydantic import Field

from desktop.domain.base import Frozen, new_id
from desktop.runtime.i18n import one_name
from desktop.text.language import Language

RequirementKind = Literal["required", "preferred", "soft"]
# The terms of "graduation" are the accepted years ("2027"), and those of "detail" the accepted values ("中共党员").
Category = Literal["skill", "experience", "degree", "licence", "language", "permit", "graduation", "detail"]
TermCategory = Literal["tool", "skill", "soft", "licence", "language"]
Seniority = Literal["intern", "junior", "mid", "senior", "lead"]
Degree = Literal["secondary", "associate", "bachelor", "master", "doctorate"]


class Requirement(Frozen):
    id: str = Field(default_factory=new_id)
    text: str  # the posting's own sentence; for an inferred requirement, why it was inferred
    # Short, as printed; any one of them meets the requirement. Empty if it asks only for years, a degree or a permit.
    terms: tuple[str, ...] = ()
    kind: RequirementKind = "required"
    category: Category = "skill"
    stated: bool = True  # false for what is only read out of a duty, a tag or the title
    inferred: bool = False  # not printed, but probably expected
    named: bool = False  # a tool, standard, licence or language: similar work is no evidence of it

    @property
    def clause(self) -> str:
        """The part of the text that holds the first term. A Chinese line often lists several duties."""
        clauses = re.split(r"[，；。]|; ", self.text)
        return next((clause for term in self.terms for clause in clauses if term in clause), self.text)

    @property
    def choices(self) -> tuple[str, ...]:
        """The terms, where they say it all. A degree's terms mix its level with its subjects."""
        return () if self.category == "degree" and len(self.terms) > 1 else self.terms


class Posting(Frozen):
    id: str = Field(default_factory=new_id)
    text: str
    language: Language = "en"
    title: str = ""
    company: str = ""
    location: str = ""
    salary: str = ""  # as printed
    seniority: Seniority | None = None
    min_years: int | None = None
    degree: Degree | None = None  # the lowest that is accepted
    requirements: tuple[Requirement, ...] = ()

    @property
    def label(self) -> str:
        return one_name(self.company, self.title)


class OwnTerm(Frozen):
    """A term that the user added to the lexicon."""

    name: str
    aliases: tuple[str, ...] = ()
    category: TermCategory = "skill"
    implies: tuple[str, ...] = ()
