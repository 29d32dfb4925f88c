"""Screening rules, which are data, and what they find in a resume."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from desktop.domain.base import Frozen, new_id
from desktop.domain.match import Evidence, Overrule, Score
from desktop.domain.posting import Seniority

Scope = Literal["resume", "job", "bullet", "skill", "certificate"]


class Rule(Frozen):
    id: str = Field(default_factory=new_id)
    dimension: str
    scope: Scope = "resume"  # what the condition is tried on; those that meet it are quoted
    condition: str
    score: int | None = Field(default=None, ge=0, le=10)  # None for a flag
    evidence: str  # what the report says, with {name} places for the condition's values
    priority: int = 0
    roles: tuple[str, ...] = ()  # words of the posting's title; empty for every role
    seniority: tuple[Seniority, ...] = ()


class RuleSet(Frozen):
    version: int = 0  # 0 for the rules that ship with the app
    note: str = ""
    saved_at: datetime | None = None
    rules: tuple[Rule, ...]


class Finding(Frozen):
    subject: str
    rule: Rule
    text: str
    evidence: tuple[Evidence, ...]
    overrule: Overrule | None = None


class Screening(Frozen):
    rules_version: str
    score: int | None  # 0 to 100; None if no rule gave a score
    scores: tuple[Score, ...]
    flags: tuple[Finding, ...]
