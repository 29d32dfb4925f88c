"""A resume seen as a tree of items that are found by id."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from desktop.domain.design import Design
from desktop.domain.resume import Bullet, Contact, Entry, Resume, Section
from desktop.text.emphasis import plain

Child = Section | Entry | Bullet
Item = Resume | Contact | Design | Child

_CHILDREN_FIELD: dict[type, str] = {Resume: "sections", Section: "entries", Entry: "bullets"}
_STRUCTURE_FIELDS = {"id", "contact", "design", *_CHILDREN_FIELD.values()}


class Place(NamedTuple):
    item: Item
    parent_id: str | None  # None for the resume, its contact details and its design
    position: int


def children(item: Item) -> tuple[Child, ...]:
    field = _CHILDREN_FIELD.get(type(item))
    return getattr(item, field) if field else ()


def with_children(item: Item, new_children: Sequence[Child]) -> Item:
    field = _CHILDREN_FIELD.get(type(item))
    return item.replace(**{field: tuple(new_children)}) if field else item


def can_hold(parent: Item, child: Item) -> bool:
    return (type(parent), type(child)) in {(Resume, Section), (Section, Entry), (Entry, Bullet)}


def own_fields(item: Item) -> dict[str, Any]:
    """The values that an edit can set: all but the id and the items inside."""
    return {name: value for name, value in item if name not in _STRUCTURE_FIELDS}


def places(resume: Resume) -> dict[str, Place]:
    """Every item by id, in reading order."""

    def below(parent: Item) -> Iterator[Place]:
        for position, child in enumerate(children(parent)):
            yield Place(child, parent.id, position)
            yield from below(child)

    fixed = [Place(resume, None, 0), Place(resume.contact, None, 0), Place(resume.design, None, 0)]
    return {place.item.id: place for place in [*fixed, *below(resume)]}


def item_text(item: Item) -> str:
    """The words by which a person knows the item."""
    match item:
        case Bullet():
            return plain(item.text)
        case Entry():
            return item.label
        case Section():
            return item.title
        case Contact():
            return item.name
        case _:
            return ""
