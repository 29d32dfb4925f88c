"""What differs between two resumes, item by item, and between two texts, word by word."""

from bisect import bisect
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal, NamedTuple, cast

from desktop.domain.base import Frozen
from desktop.domain.edit import Edit, Insert, Move, Remove, Reorder, SetField
from desktop.domain.resume import Bullet, Detail, Entry, Resume
from desktop.domain.tree import Child, Item, Place, children, item_text, own_fields, places, with_children
from desktop.runtime.i18n import captioned, series, tr
from desktop.text import tokens


class Change(Frozen):
    """One difference, as a person reads it. For a move, `before` and `after` are positions counted from 1."""

    kind: Literal["added", "removed", "changed", "hidden", "shown", "moved"]
    item_id: str
    field: str = ""
    before: str = ""
    after: str = ""
    where: str = ""


class Piece(NamedTuple):
    kind: Literal["same", "removed", "added"]
    text: str


def word_diff(before: str, after: str) -> list[Piece]:
    """Chinese is compared by character."""
    old, new = tokens.pieces(before), tokens.pieces(after)
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    # A lone space in common would cut one rewritten phrase into many.
    anchors = [b for b in matcher.get_matching_blocks() if not "".join(old[b.a : b.a + b.size]).isspace()]
    pieces, old_at, new_at = [], 0, 0
    for old_start, new_start, size in anchors:
        pieces += [
            Piece("removed", "".join(old[old_at:old_start])),
            Piece("added", "".join(new[new_at:new_start])),
            Piece("same", "".join(old[old_start : old_start + size])),
        ]
        old_at, new_at = old_start + size, new_start + size
    return [piece for piece in pieces if piece.text]


def diff(before: Resume, after: Resume) -> list[Change]:
    old, new = places(before), places(after)
    moved = {item_id for place in new.values() for item_id in moved_children(place.item, old)}
    changes = []
    for item_id, place in new.items():
        where = where_is(place, new)
        if item_id not in old:
            changes.append(Change(kind="added", item_id=item_id, after=item_text(place.item), where=where))
            continue
        changes += _field_changes(old[item_id].item, place.item, where)
        if item_id in moved:
            was, stands = str(old[item_id].position + 1), str(place.position + 1)
            path = " › ".join(filter(None, (where, item_text(place.item))))
            changes.append(Change(kind="moved", item_id=item_id, before=was, after=stands, where=path))
    return changes + [
        Change(kind="removed", item_id=item_id, before=item_text(place.item), where=where_is(place, old))
        for item_id, place in old.items()
        if item_id not in new
    ]


def edits_between(before: Resume, after: Resume) -> list[Edit]:
    """Edits that turn `before` into `after`."""
    old, new = places(before), places(after)
    edits: list[Edit] = []
    for item_id, (item, parent_id, position) in new.items():
        if item_id in old:
            edits += [SetField(item_id=item_id, field=f, value=v) for f, _, v in differing(old[item_id].item, item)]
        if parent_id and item_id not in old:
            edits.append(Insert.of(cast(Child, with_children(item, ())), parent_id, position))
        elif parent_id and parent_id != old[item_id].parent_id:
            edits.append(Move(item_id=item_id, parent_id=parent_id, position=position))
    edits += [Remove(item_id=item_id) for item_id in reversed(old) if item_id not in new]
    return edits + [
        Reorder(item_id=item_id, order=child_ids(place.item))
        for item_id, place in new.items()
        if item_id in old and child_ids(place.item) != child_ids(old[item_id].item)
    ]


def child_ids(item: Item) -> tuple[str, ...]:
    return tuple(child.id for child in children(item))


def moved_children(parent: Item, old: dict[str, Place]) -> set[str]:
    """Children that came from elsewhere or left the common order, not those that merely made room."""
    now = [item_id for item_id in child_ids(parent) if item_id in old]
    then = child_ids(old[parent.id].item) if parent.id in old else ()
    return set(now) - _in_order(now, then)


def _in_order(ids: list[str], order: tuple[str, ...]) -> set[str]:
    """The most ids that still follow `order`. Of two that swapped, the one that rose counts as moved."""
    rank = {item_id: position for position, item_id in enumerate(order)}
    runs: list[list[str]] = []  # for each length, the run that ends lowest
    for item_id in filter(rank.__contains__, ids):
        length = bisect(runs, rank[item_id], key=lambda run: rank[run[-1]])
        runs[length : length + 1] = [[*(runs[length - 1] if length else ()), item_id]]
    return set(runs[-1]) if runs else set()


def differing(before: Item, after: Item) -> Iterator[tuple[str, object, object]]:
    """Each field that differs, with its two values."""
    if before == after:
        return iter(())
    old = own_fields(before)
    return ((field, old[field], value) for field, value in own_fields(after).items() if old[field] != value)


def _field_changes(before: Item, after: Item, where: str) -> Iterator[Change]:
    for field, old, new in differing(before, after):
        if field == "hidden" and new:
            yield Change(kind="hidden", item_id=after.id, field=field, before=item_text(before), where=where)
        elif field == "hidden":
            yield Change(kind="shown", item_id=after.id, field=field, after=item_text(after), where=where)
        else:
            was, reads = field_text(field, old), field_text(field, new)
            yield Change(kind="changed", item_id=after.id, field=field, before=was, after=reads, where=where)


def field_text(field: str, value: object) -> str:
    match value:
        case None | False | "":
            return ""
        case tuple():
            return series(field_text(field, part) for part in value)
        case Detail():
            return captioned(value.label, value.value)
        case _:
            return field if value is True or field == "photo" else str(value)


def where_is(place: Place, all_places: dict[str, Place]) -> str:
    if place.parent_id is None:
        return ""
    parent = all_places[place.parent_id]
    return " › ".join(filter(None, (where_is(parent, all_places), item_text(parent.item))))


def full_text(item: Item) -> str:
    """All that a section's heading, an entry's heading or a bullet says. Emphasis keeps its stars."""
    match item:
        case Bullet():
            return item.text
        case Entry():
            dates = " – ".join(filter(None, (item.start, item.end, tr("Present") if item.current else "")))
            return " · ".join(filter(None, (item.label, item.location, item.detail, dates, item.date_text, item.url)))
        case _:
            return item_text(item)
