"""Edits: the only way in which a resume changes."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, cast

from pydantic import Field, ValidationError

from desktop.domain.base import Frozen
from desktop.domain.design import Design
from desktop.domain.resume import Bullet, Contact, Entry, Resume, Section
from desktop.domain.tree import Child, Item, Place, can_hold, children, own_fields, places, with_children
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr


class SetField(Frozen):
    op: Literal["set"] = "set"
    item_id: str
    field: str
    value: Any


class Insert(Frozen):
    op: Literal["insert"] = "insert"
    parent_id: str
    position: int | None = None  # None for the end
    # Named by kind, because the three cannot be told apart in JSON when their fields are empty.
    section: Section | None = None
    entry: Entry | None = None
    bullet: Bullet | None = None

    @classmethod
    def of(cls, item: Child, parent_id: str, position: int | None = None) -> "Insert":
        return cls.model_validate({"parent_id": parent_id, "position": position, type(item).__name__.lower(): item})

    @property
    def item(self) -> Child:
        return cast(Child, self.section or self.entry or self.bullet)

    @property
    def item_id(self) -> str:
        return self.item.id


class Remove(Frozen):
    op: Literal["remove"] = "remove"
    item_id: str


class Move(Frozen):
    op: Literal["move"] = "move"
    item_id: str
    parent_id: str
    position: int  # where the item stands afterwards


class Reorder(Frozen):
    """Put an item's children in this order. Those not named keep their order and follow."""

    op: Literal["reorder"] = "reorder"
    item_id: str
    order: tuple[str, ...]


Edit = Annotated[SetField | Insert | Remove | Move | Reorder, Field(discriminator="op")]


class OutdatedError(UserError):
    """What an edit or suggestion refers to has changed since it was made."""


def apply_edits(resume: Resume, edits: Iterable[Edit]) -> Resume:
    for edit in edits:
        resume = _apply(resume, edit)
    return resume


def _apply(resume: Resume, edit: Edit) -> Resume:
    match edit:
        case SetField():
            return _swap_in(resume, _with_field(_find(resume, edit.item_id).item, edit.field, edit.value))
        case Insert():
            return _insert(resume, edit.item, edit.parent_id, edit.position)
        case Remove():
            parent = _find(resume, _find(resume, edit.item_id).parent_id).item
            return _swap_in(resume, with_children(parent, [c for c in children(parent) if c.id != edit.item_id]))
        case Move():
            item = cast(Child, _find(resume, edit.item_id).item)
            return _insert(_apply(resume, Remove(item_id=item.id)), item, edit.parent_id, edit.position)
        case Reorder():
            parent = _find(resume, edit.item_id).item
            rank = {item_id: position for position, item_id in enumerate(edit.order)}
            ordered = sorted(children(parent), key=lambda child: rank.get(child.id, len(rank)))
            return _swap_in(resume, with_children(parent, ordered))


def _find(resume: Resume, item_id: str | None) -> Place:
    place = places(resume).get(item_id or "")
    if place is None:
        raise OutdatedError(tr("That part of the resume is no longer there."))
    return place


def _with_field(item: Item, field: str, value: object) -> Item:
    if field not in own_fields(item):
        raise ValueError(f"{type(item).__name__} has no field {field!r} to set")
    try:
        return item.replace(**{field: value})
    except ValidationError as error:
        raise UserError(tr("“{value}” is not a valid {field}.", value=value, field=field)) from error


def _insert(resume: Resume, item: Child, parent_id: str, position: int | None) -> Resume:
    parent = _find(resume, parent_id).item
    if not can_hold(parent, item):
        raise ValueError(f"A {type(parent).__name__} cannot hold a {type(item).__name__}")
    if item.id in places(resume):
        raise OutdatedError(tr("That is already in the resume."))
    siblings = list(children(parent))
    siblings.insert(len(siblings) if position is None else position, item)
    return _swap_in(resume, with_children(parent, siblings))


def _swap_in(resume: Resume, item: Item) -> Resume:
    """Replace the item that has this id, rebuilding only the path above it."""
    match item:
        case Resume():
            return item
        case Contact() | Design():
            return resume.replace(**{item.id: item})
        case _:
            parent = _find(resume, _find(resume, item.id).parent_id).item
            return _swap_in(resume, with_children(parent, [item if c.id == item.id else c for c in children(parent)]))
