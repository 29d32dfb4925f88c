"""A draft is a resume being edited. A version is a draft frozen, with the why of each change."""

from datetime import datetime
from typing import Literal

from pydantic import Field, JsonValue

from desktop.domain.base import Frozen, now
from desktop.domain.diff import Change
from desktop.domain.resume import Resume

DraftKind = Literal["base", "tailored", "translated"]


class Why(Frozen):
    source: Literal["user", "rule", "model"] = "user"
    reason: str = ""
    suggestion_id: str | None = None
    posting_id: str | None = None
    model: str = ""
    settings: dict[str, JsonValue] = Field(default_factory=dict)


class Step(Frozen):
    """One named change to a draft: what undo takes back, and what a version keeps as its history."""

    label: str
    why: Why = Why()
    item_ids: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()
    typed: bool = False
    at: datetime = Field(default_factory=now)


class Draft(Frozen):
    id: str
    name: str
    kind: DraftKind = "base"
    resume: Resume
    source_id: str | None = None  # the draft that this one was tailored or translated from
    # That draft as it was then, or when its fixes were last carried over: the common ancestor of a merge.
    source_resume: Resume | None = None
    posting_id: str | None = None
    version_id: str | None = None  # the version that it was last saved as, or started from
    steps: tuple[Step, ...] = ()  # since that version
    updated_at: datetime


class DraftInfo(Frozen):
    """A draft in a list, without its text."""

    id: str
    name: str
    kind: DraftKind
    source_id: str | None
    posting_id: str | None
    version_id: str | None
    updated_at: datetime


class VersionInfo(Frozen):
    """A version in a list, without its text."""

    id: str
    parent_id: str | None
    draft_id: str
    posting_id: str | None
    name: str
    why: str
    created_at: datetime


class Version(VersionInfo):
    resume: Resume
    changes: tuple[Change, ...]  # against the parent
    steps: tuple[Step, ...]

    def whys(self, item_id: str) -> list[Why]:
        return [step.why for step in self.steps if item_id in step.item_ids]
