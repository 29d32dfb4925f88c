"""What the agent proposes: changes to accept or reject, and questions in place of claims."""

from typing import Literal, cast

from pydantic import Field

from desktop.domain.base import Frozen, new_id
from desktop.domain.edit import Edit, Insert, OutdatedError, SetField, apply_edits
from desktop.domain.resume import Bullet, Resume
from desktop.domain.tree import Child, children, places, with_children
from desktop.runtime.i18n import mark

SuggestionKind = Literal[
    "rewrite", "keyword", "proofread", "shorten", "summary", "add", "reorder", "hide", "show", "layout"
]

KIND_NAMES: dict[SuggestionKind, str] = {
    "rewrite": mark("Rewrite"),
    "keyword": mark("Keyword"),
    "proofread": mark("Correction"),
    "shorten": mark("Shorten"),
    "summary": mark("Summary"),
    "add": mark("Add"),
    "reorder": mark("Reorder"),
    "hide": mark("Hide"),
    "show": mark("Show again"),
    "layout": mark("Layout"),
}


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

    @property
    def target_id(self) -> str:
        """The item that is changed. For an insertion it is the new item, while `item_id` is its parent."""
        return self.edits[0].item_id

    def reworded(self, text: str) -> "Suggestion":
        """The same change in other words. Hiding and reordering have none, and stay as they are."""
        match self.structure:
            case ():
                return self.replace(after=text)
            case (Insert() as insert,):
                return self.replace(after=text, structure=(_with_text(insert, text),))
            case _:
                return self

    @property
    def is_wording(self) -> bool:
        return self.kind not in ("reorder", "hide", "show", "layout")

    def is_outdated(self, resume: Resume) -> bool:
        place = places(resume).get(self.item_id)
        if place is None or (self.is_wording and isinstance(place.item, Bullet) and place.item.text != self.before):
            return True
        try:
            return apply_edits(resume, self.edits) == resume
        except OutdatedError:
            return True


class Question(Frozen):
    id: str = Field(default_factory=new_id)
    term: str
    text: str
    item_id: str | None = None  # the bullet, if it asks for a missing result or number
    entry_id: str | None = None  # the job or project that the answer most probably belongs to


def _with_text(insert: Insert, text: str) -> Insert:
    """An inserted entry or section holds just one bullet, or a title alone, which takes the text."""

    def retext(item: Child) -> Child:
        if isinstance(item, Bullet):
            return item.replace(text=text)
        if not children(item):
            return item.replace(title=text)
        return cast(Child, with_children(item, [retext(child) for child in children(item)]))

    return Insert.of(retext(insert.item), insert.parent_id, insert.position)
