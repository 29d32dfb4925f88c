"""The three-way merge that carries a base resume's changes to a draft that was tailored from it."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import Any, Literal, NamedTuple

from desktop.domain.align import counterparts, renamed
from desktop.domain.diff import child_ids, differing, field_text, full_text, where_is
from desktop.domain.edit import SetField, apply_edits
from desktop.domain.graft import grafted, placed, pruned, reordered
from desktop.domain.resume import Bullet, Resume
from desktop.domain.tree import Item, Place, children, item_text, places
from desktop.text.tokens import pieces

FixKind = Literal["added", "changed", "moved", "reordered", "removed"]
_ORDER_OF_WORK: tuple[FixKind, ...] = ("added", "changed", "moved", "reordered", "removed")


class Fix(NamedTuple):
    """One change in the base that the draft lacks."""

    kind: FixKind
    item_id: str
    where: str
    was: str  # in the common ancestor
    base: str
    draft: str | None  # None if the draft lacks the item
    conflict: bool  # the draft changed the same thing in another way, so taking the fix would undo that
    field: str = ""
    value: Any = None  # what the field becomes
    caution: str = ""  # why it is taken only if the user says so


class Merge:
    def __init__(self, ancestor: Resume, draft: Resume, base: Resume) -> None:
        # What was typed into both, or deleted and typed again, is one item.
        known = places(ancestor)
        ids = {one: other for one, other in counterparts(base, draft).items() if not (one in known and other in known)}
        ancestor, base = renamed(ancestor, ids), renamed(base, ids)
        self._draft, self._base = draft, base
        self._was, self._ours, self._theirs = places(ancestor), places(draft), places(base)
        self.fixes = [*self._in_base(), *self._removals()]

    def result(self, taken: Iterable[Fix] | None = None) -> Resume:
        """By default, with every fix that is not a conflict."""
        resume = self._draft
        chosen = [fix for fix in self.fixes if not fix.conflict] if taken is None else taken
        for fix in sorted(chosen, key=lambda fix: _ORDER_OF_WORK.index(fix.kind)):
            resume = self._apply(resume, fix)
        return resume

    def _apply(self, resume: Resume, fix: Fix) -> Resume:
        if fix.kind == "removed":
            return pruned(resume, self._base, fix.item_id)
        if fix.draft is None:
            # Of a new item, only what is new: a bullet that was moved into it is a fix of its own.
            old = frozenset(self._was if fix.kind == "added" else ())
            return grafted(resume, self._base, fix.item_id, old)
        if fix.kind == "changed":
            return apply_edits(resume, [SetField(item_id=fix.item_id, field=fix.field, value=fix.value)])
        return (placed if fix.kind == "moved" else reordered)(resume, self._base, fix.item_id)

    def _in_base(self) -> Iterator[Fix]:
        for item_id, place in self._theirs.items():
            if item_id in self._was or item_id in self._ours:
                yield from self._field_fixes(place)
                yield from self._move(place)
                yield from self._reordering(place)
            elif place.parent_id in self._ours or place.parent_id in self._was:
                text, orphan = _with_contents(place.item), self._was_dropped(place.parent_id)
                yield Fix("added", item_id, where_is(place, self._theirs), "", text, None, orphan)

    def _was_dropped(self, item_id: str | None) -> bool:
        """Whether putting something in this item would bring back what the draft removed."""
        if item_id is None or item_id in self._ours:
            return False
        return item_id in self._was or self._was_dropped(self._theirs[item_id].parent_id)

    def _field_fixes(self, place: Place) -> Iterator[Fix]:
        item = place.item
        was, ours = self._was.get(item.id), self._ours.get(item.id)
        # An item that both gained has no ancestor, so each difference in it is a conflict.
        for field, old, new in differing((was or self._ours[item.id]).item, item):
            own = getattr(ours.item, field) if ours else None
            if ours and own == new:
                continue
            both = merged_text(str(old), own, str(new)) if was and own and field == "text" else None
            conflict = not (was and ours and (own == old or both is not None))
            where = self._path(place) if field == "hidden" or not isinstance(item, Bullet) else self._where(place)
            texts = field_text(field, old), field_text(field, new), field_text(field, own) if ours else None
            if both is None or both != own:
                yield Fix("changed", item.id, where, *texts, conflict, field, new if both is None else both)

    def _move(self, place: Place) -> Iterator[Fix]:
        was, ours = self._was.get(place.item.id), self._ours.get(place.item.id)
        if was and was.parent_id != place.parent_id and not (ours and ours.parent_id == place.parent_id):
            conflict = not ours or ours.parent_id != was.parent_id or self._was_dropped(place.parent_id)
            homes = where_is(was, self._was), self._where(place), where_is(ours, self._ours) if ours else None
            yield Fix("moved", place.item.id, item_text(place.item), *homes, conflict)

    def _reordering(self, place: Place) -> Iterator[Fix]:
        item_id, trees = place.item.id, (self._was, self._theirs, self._ours)
        if item_id not in self._was or item_id not in self._ours:
            return
        orders = [child_ids(tree[item_id].item) for tree in trees]
        shared = set(orders[0]).intersection(*orders)
        was, theirs, ours = ([child for child in order if child in shared] for order in orders)
        if theirs not in (was, ours):
            old, new, own = ("\n".join(self._name(child) for child in order) for order in (was, theirs, ours))
            yield Fix("reordered", item_id, self._path(place), old, new, own, ours != was)

    def _removals(self) -> Iterator[Fix]:
        gone = self._was.keys() - self._theirs.keys()
        for item_id, place in self._ours.items():
            if item_id in gone and place.parent_id not in gone:
                old, own = _with_contents(self._was[item_id].item), _with_contents(place.item)
                yield Fix("removed", item_id, where_is(place, self._ours), old, "", own, self._was_edited(place.item))

    def _was_edited(self, item: Item) -> bool:
        was = self._was.get(item.id)
        if was is None or was.parent_id != self._ours[item.id].parent_id or any(differing(was.item, item)):
            return True
        return any(map(self._was_edited, children(item)))

    def _where(self, place: Place) -> str:
        return where_is(place, self._theirs)

    def _path(self, place: Place) -> str:
        return " › ".join(filter(None, (self._where(place), item_text(place.item))))

    def _name(self, item_id: str) -> str:
        return item_text(self._ours[item_id].item) or _with_contents(self._ours[item_id].item)


def merged_text(was: str, ours: str, theirs: str) -> str | None:
    """Both edits of one text, or None if a word does not stand between them."""
    words = pieces(was)
    result, at = [], 0
    for number, (start, end, text) in enumerate(sorted({*_edits(words, ours), *_edits(words, theirs)})):
        between = "".join(words[at:start])
        if number and not any(map(str.isalnum, between)):
            return None
        result += [between, text]
        at = end
    return "".join([*result, *words[at:]])


def _edits(words: list[str], text: str) -> Iterator[tuple[int, int, str]]:
    """Stretches of `words` and what replaces them. Edits with no word between them are one."""
    new = pieces(text)
    *blocks, last = SequenceMatcher(None, words, new, autojunk=False).get_matching_blocks()
    old_at = new_at = 0
    for start, new_start, size in (*(b for b in blocks if any(map(str.isalnum, words[b.a : b.a + b.size]))), last):
        if words[old_at:start] != new[new_at:new_start]:
            yield old_at, start, "".join(new[new_at:new_start])
        old_at, new_at = start + size, new_start + size


def _with_contents(item: Item) -> str:
    return "\n".join(filter(None, (full_text(item), *map(_with_contents, children(item)))))
