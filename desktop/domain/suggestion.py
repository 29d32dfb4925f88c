"""What the agent proposes: changes to accept or reject, and questions in place of claims."""

from typing import Literal

from pydantic import Field

from desktop.domain.base import Frozen, new_id
from desktop.domain.edit import Edit, OutdatedError, SetField, apply_edits
from desktop.domain.resume import Bullet, Resume
from desktop.domain.tree import places

SuggestionKind = Literal["rewrite", "keyword", "proofread", "shorten", "summary", "add", "reorder", "hide"]


class Suggestion(Frozen):
    id: str = Field(default_factory=new_id)
    kind: SuggestionKind
    item_id: str
    before: str  # for a bullet, the exact text that it is expected to have
    after: str
    # Empty when the change is to replace the bullet's text with `after`.
    structure: tuple[Edit, ...] = ()
    why: str
    evidence: tuple[str, ...] = ()
    source: Literal["model", "rule"] = "rule"
    model: str = ""
    alternatives: tuple[str, ...] = ()  # other wordings of `after`
    score_change: int = 0
    memories: tuple[str, ...] = ()  # in plain words, what was remembered that shaped it

    @property
    def edits(self) -> tuple[Edit, ...]:
        return self.structure or (SetField(item_id=self.item_id, field="text", value=self.after),)

    def is_outdated(self, resume: Resume) -> bool:
        place = places(resume).get(self.item_id)
        if place is None or (isinstance(place.item, Bullet) and place.item.text != self.before):
            return True
        try:
            apply_edits(resume, self.edits)
        except OutdatedError:
            return True
        return False


class Question(Frozen):
    id: str = Field(default_factory=new_id)
    term: str
    text: str
    item_id: str | None = None  # the bullet, if it asks for a missing result or number
