"""How far a resume meets a posting, with the evidence."""

from typing import Literal

from desktop.domain.base import Frozen
from desktop.domain.posting import Requirement

Status = Literal["shown", "implied", "listed", "missing"]


class Evidence(Frozen):
    item_id: str
    text: str


class RequirementMatch(Frozen):
    requirement: Requirement
    status: Status
    evidence: tuple[Evidence, ...] = ()


class MatchReport(Frozen):
    score: int | None  # 0 to 100; None if the resume is too thin to judge
    requirements: tuple[RequirementMatch, ...] = ()
