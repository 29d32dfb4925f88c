"""Copying one item, or its place, from one resume to another that shares its ids."""

from typing import cast

from desktop.domain.diff import child_ids
from desktop.domain.edit import Insert, Move, Remove, Reorder, apply_edits
from desktop.domain.resume import Resume
from desktop.domain.tree import Child, children, places, with_children


def placed(target: Resume, source: Resume, item_id: str) -> Resume:
    """The item stands where it does in the source. If the target lacks it or its parents, they come empty."""
    theirs = places(source)
    item, parent_id, position = theirs[item_id]
    if parent_id is None:
        return target
    if parent_id not in places(target):
        target = placed(target, source, parent_id)
    ours = places(target)
    siblings = [sibling for sibling in child_ids(ours[parent_id].item) if sibling != item_id]
    earlier = reversed(child_ids(theirs[parent_id].item)[:position])
    position = next((siblings.index(sibling) + 1 for sibling in earlier if sibling in siblings), 0)
    if item_id in ours:
        return apply_edits(target, [Move(item_id=item_id, parent_id=parent_id, position=position)])
    return apply_edits(target, [Insert.of(cast(Child, with_children(item, ())), parent_id, position)])


def grafted(target: Resume, source: Resume, item_id: str, leaving_out: frozenset[str] = frozenset()) -> Resume:
    """With the item and all inside it. What the target already has stays where it is."""
    if item_id not in places(target):
        target = placed(target, source, item_id)
    for child in children(places(source)[item_id].item):
        if child.id not in leaving_out:
            target = grafted(target, source, child.id, leaving_out)
    return target


def pruned(target: Resume, source: Resume, item_id: str) -> Resume:
    """Without an item that the source lacks. Whatever in it the source keeps elsewhere goes there."""
    ours, theirs = places(target), places(source)
    if item_id not in ours:
        return target
    for child in children(ours[item_id].item):
        target = placed(target, source, child.id) if child.id in theirs else pruned(target, source, child.id)
    return apply_edits(target, [Remove(item_id=item_id)])


def reordered(target: Resume, source: Resume, parent_id: str) -> Resume:
    """The children that both have take the source's order. The others keep their places."""
    ours, theirs = child_ids(places(target)[parent_id].item), child_ids(places(source)[parent_id].item)
    shared = (item_id for item_id in theirs if item_id in ours)
    order = tuple(next(shared) if item_id in theirs else item_id for item_id in ours)
    return apply_edits(target, [Reorder(item_id=parent_id, order=order)])
