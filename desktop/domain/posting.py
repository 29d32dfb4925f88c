"""A job posting and what it asks for."""

from typing import Literal

from pydantic import Field

from desktop.domain.base import Frozen, new_id
from desktop.domain.text import Language

RequirementKind = Literal["required", "preferred", "soft"]
Category = Literal["skill", "experience", "degree", "licence", "language", "permit"]
Seniority = Literal["intern", "junior", "mid", "senior", "lead"]
Degree = Literal["secondary", "associate", "bachelor", "master", "doctorate"]


class Requirement(Frozen):
    id: str = Field(default_factory=new_id)
    text: str  # the posting's own sentence
    terms: tuple[str, ...] = ()  # short, as printed; any one of them meets the requirement
    kind: RequirementKind = "required"
    category: Category = "skill"
    inferred: bool = False  # not printed, but probably expected


class Posting(Frozen):
    id: str = Field(default_factory=new_id)
    text: str
    language: Language = "en"
    title: str = ""
    company: str = ""
    location: str = ""
    seniority: Seniority | None = None
    min_years: int | None = None
    degree: Degree | None = None
    requirements: tuple[Requirement, ...] = ()

    @property
    def label(self) -> str:
        return ", ".join(filter(None, (self.company, self.title)))
