"""What the agent proposes: changes to accept or reject, and questions in place of claims."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, cast

from pydantic import Field

from desktop.domain.base import Frozen, id_from, new_id
from desktop.domain.edit import Edit, Insert, OutdatedError, SetField, apply_edits
from desktop.domain.resume import Bullet, Resume
from desktop.domain.tree import Child, children, places, with_children
from desktop.runtime.i18n import mark, sentences

SuggestionKind = Literal[
    "rewrite", "keyword", "proofread", "shorten", "headline", "summary", "skills", "add",
    "reorder", "hide", "show", "layout",
]  # fmt: skip

KIND_NAMES: dict[SuggestionKind, str] = {
    "rewrite": mark("Rewrite"),
    "keyword": mark("Keyword"),
    "proofread": mark("Correction"),
    "shorten": mark("Shorten"),
    "headline": mark("Headline"),
    "summary": mark("Summary"),
    "skills": mark("Skills"),
    "add": mark("Add"),
    "reorder": mark("Reorder"),
    "hide": mark("Hide"),
    "show": mark("Show again"),
    "layout": mark("Layout"),
}

END_MARKS = ".。;；"
_MOST_ALTERNATIVES = 2


class Suggestion(Frozen):
    id: str = Field(default_factory=new_id)
    kind: SuggestionKind
    item_id: str
    before: str  # for a wording, the text that it expects to replace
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
    inverse: tuple[Edit, ...] = ()  # once it is accepted, what takes it back

    @property
    def edits(self) -> tuple[Edit, ...]:
        return self.structure or (SetField(item_id=self.item_id, field="text", value=self.after),)

    @property
    def target_id(self) -> str:
        """The item that is changed. For an insertion it is the new item, while `item_id` is its parent."""
        edit = self.edits[0]
        if isinstance(edit, SetField) and edit.item_id == "contact" and edit.field != "headline":
            return f"contact.{edit.field}"  # a new phone number is no rival of a new headline
        return edit.item_id

    @property
    def is_wording(self) -> bool:
        return self.kind not in ("reorder", "hide", "show", "layout")

    def edits_for(self, resume: Resume) -> tuple[Edit, ...]:
        """With those that keep a list's punctuation: semicolons, and a full stop after the new last bullet."""
        if not any(map(_list_marks, _bullet_lists(resume).values())):
            return self.edits
        return (*self.edits, *_repunctuated(resume, apply_edits(resume, self.edits)))

    def reworded(self, text: str) -> "Suggestion":
        """The same change in other words. Hiding and reordering have none, and stay as they are."""
        match self.structure:
            case ():
                return self.replace(after=text)
            case (Insert() as insert, *_) if self.is_wording:
                texts = [name.strip() for name in re.split("[,，、]", text)] if self.kind == "skills" else [text]
                return self.replace(after=text, structure=_with_texts(insert, list(filter(None, texts)) or [text]))
            case (SetField(value=str()) as edit,) if self.is_wording:
                return self.replace(after=text, structure=(edit.replace(value=text),))
            case (SetField(field="links") as edit,):
                links = [text if link == self.after else link for link in edit.value]
                return self.replace(after=text, structure=(edit.replace(value=links),))
            case _:
                return self

    def merged_over(self, earlier: "Suggestion") -> "Suggestion":
        """One card for two wordings of an item: this one leads, and the earlier stays as a choice."""
        wordings = dict.fromkeys((self.after, *self.alternatives, earlier.after, *earlier.alternatives))
        whys = (self.why,) if self.kind == earlier.kind or earlier.why in self.why else (self.why, earlier.why)
        return self.replace(alternatives=tuple(wordings)[1 : 1 + _MOST_ALTERNATIVES], why=sentences(whys))

    def is_outdated(self, resume: Resume) -> bool:
        place, edit = places(resume).get(self.item_id), self.edits[0]
        if place is None:
            return True
        if self.is_wording and isinstance(edit, SetField) and isinstance(text := getattr(place.item, edit.field), str):
            return text.rstrip(END_MARKS) != self.before.rstrip(END_MARKS) or text == edit.value
        try:
            return apply_edits(resume, self.edits) == resume
        except OutdatedError:
            return True


class Question(Frozen):
    id: str = Field(default_factory=new_id)
    # "open" is answered in the user's words, "link" asks if a bullet shows the term, "stretch" if a wording is true.
    kind: Literal["open", "link", "stretch"] = "open"
    term: str
    text: str
    item_id: str | None = None  # the bullet that it is about
    entry_id: str | None = None  # the job or project that the answer most probably belongs to
    offer: Suggestion | None = None  # what a yes applies


def with_accepted(resume: Resume, suggestions: Iterable[Suggestion]) -> Resume:
    """The resume as it would be with all those that still apply."""
    for suggestion in suggestions:
        if not suggestion.is_outdated(resume):
            resume = apply_edits(resume, suggestion.edits_for(resume))
    return resume


def _with_texts(insert: Insert, texts: list[str]) -> tuple[Insert, ...]:
    """An inserted entry or section holds bullets alone, or a title alone, which take the texts."""

    def retext(item: Child) -> list[Child]:
        if isinstance(item, Bullet):
            return [
                item.replace(id=id_from(item.id + text) if n else item.id, text=text) for n, text in enumerate(texts)
            ]
        if not children(item):
            return [item.replace(title=texts[0])]
        return [cast(Child, with_children(item, retext(children(item)[0])))]

    start = insert.position
    return tuple(
        Insert.of(item, insert.parent_id, None if start is None else start + n)
        for n, item in enumerate(retext(insert.item))
    )


def _bullet_lists(resume: Resume) -> dict[str, list[Bullet]]:
    return {entry.id: [b for b in entry.bullets if not b.hidden and b.text] for entry in resume.entries()}


def _list_marks(bullets: list[Bullet]) -> tuple[str, str] | None:
    """The marks after each bullet and after the last, if the bullets are punctuated as one sentence."""
    inner = {bullet.text[-1] for bullet in bullets[:-1]}
    return (inner.pop(), bullets[-1].text[-1]) if inner in ({";"}, {"；"}) and bullets[-1].text[-1] in ".。" else None


def _repunctuated(before: Resume, after: Resume) -> Iterator[SetField]:
    old_lists = _bullet_lists(before)
    for entry_id, bullets in _bullet_lists(after).items():
        if marks := _list_marks(old_lists.get(entry_id, [])):
            for bullet in bullets:
                if (text := bullet.text.rstrip(END_MARKS) + marks[bullet is bullets[-1]]) != bullet.text:
                    yield SetField(item_id=bullet.id, field="text", value=text)
