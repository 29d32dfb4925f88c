"""Recognising the same item in resumes whose ids differ, such as two files that were imported separately."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar, cast

from rapidfuzz.distance import Indel

from desktop.domain.diff import Change, diff, full_text
from desktop.domain.resume import Entry, Resume, Section
from desktop.domain.tree import Child, Item, children, places, with_children
from desktop.text.tokens import pieces

_Item = TypeVar("_Item", bound=Item)
_ALIKE = 0.4  # the share of words in common from which two texts count as one text, reworded


def aligned_diff(before: Resume, after: Resume) -> list[Change]:
    return diff(before, renamed(after, counterparts(after, before)))


def counterparts(resume: Resume, *references: Resume) -> dict[str, str]:
    """For each item whose id no reference has, the id of the like item under the same parent, if there is one."""
    trees, own = [places(reference) for reference in references], places(resume)
    known = {item_id for tree in trees for item_id in tree}
    found: dict[str, str] = {}
    for item_id, place in own.items():
        parent_id = found.get(item_id, item_id)
        for tree in trees:
            strangers = [child for child in children(place.item) if child.id not in known and child.id not in found]
            if strangers and parent_id in tree:
                taken = own.keys() | found.values()
                found.update(_pairs(strangers, [c for c in children(tree[parent_id].item) if c.id not in taken]))
    return found


def renamed(item: _Item, ids: Mapping[str, str]) -> _Item:
    if not ids:
        return item
    rebuilt = with_children(item, [renamed(child, ids) for child in children(item)])
    return cast(_Item, rebuilt.replace(id=ids.get(item.id, item.id)))


def _pairs(ours: Sequence[Child], theirs: Sequence[Child]) -> Iterator[tuple[str, str]]:
    """The likest first, and of equals those that stand nearest."""
    words = {item.id: _words(item) for item in (*ours, *theirs)}
    scored = sorted(
        (-_likeness(one, other, words), abs(i - j), i, one.id, other.id)
        for i, one in enumerate(ours)
        for j, other in enumerate(theirs)
    )
    paired: set[str] = set()
    for score, _, _, one_id, other_id in scored:
        if -score >= _ALIKE and not paired & {one_id, other_id}:
            paired |= {one_id, other_id}
            yield one_id, other_id


def _likeness(one: Child, other: Child, words: Mapping[str, list[str]]) -> float:
    shared: float = Indel.normalized_similarity(words[one.id], words[other.id])
    match one, other:
        case Section(), Section():
            return shared + (one.kind == other.kind != "custom") + (one.title.casefold() == other.title.casefold())
        case Entry(), Entry():
            same_stay = bool(one.start) and (one.organization, one.start) == (other.organization, other.start)
            return shared + _ALIKE * (same_stay + (one.label.casefold() == other.label.casefold()))
        case _:
            return shared


def _words(item: Child) -> list[str]:
    """Sorted, so that a change of order does not count."""
    own = [token for token in pieces(full_text(item).casefold()) if token.isalnum() or token in "+#"]
    return sorted([*own, *(word for child in children(item) for word in _words(child))])
