"""Several resumes side by side, one item a row. Each is compared with their common base."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from desktop.domain.align import counterparts, renamed
from desktop.domain.diff import Piece, child_ids, differing, field_text, full_text, moved_children, where_is, word_diff
from desktop.domain.edit import SetField, apply_edits
from desktop.domain.field_names import design_text, value_text
from desktop.domain.graft import grafted, placed, pruned
from desktop.domain.resume import Entry, Resume, Section
from desktop.domain.tree import Place, own_fields, places

Level = Literal["field", "section", "entry", "bullet"]
Mark = Literal["added", "removed", "changed", "hidden", "shown", "moved"]


class Cell(NamedTuple):
    text: str | None  # None if this resume lacks the item
    hidden: bool = False
    marks: tuple[Mark, ...] = ()
    pieces: Sequence[Piece] = ()  # from the base's text to this one
    moved_from: str = ""  # another parent's name, or else
    positions: tuple[int, int] = (0, 0)  # then and now, counted from 1


class Row(NamedTuple):
    item_id: str
    field: str  # of the contact details or the design; an item of the tree is one row
    level: Level
    parent_id: str | None
    cells: tuple[Cell, ...]

    @property
    def differs(self) -> bool:
        return any(cell.marks for cell in self.cells)

    @property
    def moved(self) -> bool:
        return any("moved" in cell.marks for cell in self.cells)


class Comparison:
    def __init__(self, resumes: Sequence[Resume], base: Resume | None = None) -> None:
        """Resumes that have no common base are compared with the first of them."""
        base = base or resumes[0]
        self._base = places(base)
        self.resumes: list[Resume] = []  # with like items under one id
        self._own_ids: list[dict[str, str]] = []
        for resume in resumes:
            ids = counterparts(resume, base, *self.resumes)
            self.resumes.append(renamed(resume, ids))
            self._own_ids.append(_inverse(ids))
        self._trees = [places(resume) for resume in self.resumes]
        self._moved = [
            {child for place in tree.values() for child in moved_children(place.item, self._base)}
            for tree in self._trees
        ]
        self.rows = [*self._field_rows("contact"), *self._rows_below("resume")]
        self.rows += [row for item_id in ("resume", "design") for row in self._field_rows(item_id) if row.differs]

    def own_id(self, column: int, item_id: str) -> str:
        return self._own_ids[column].get(item_id, item_id)

    def changed_rows(self) -> list[Row]:
        """With the headings that they stand under."""
        wanted: set[str | None] = set()
        rows = []
        for row in reversed(self.rows):
            if row.differs or (not row.field and row.item_id in wanted):
                wanted.add(row.parent_id)
                rows.append(row)
        return rows[::-1]

    def take(self, target: Resume, column: int, row: Row) -> Resume:
        """The target, with this row as that column has it."""
        ids = counterparts(target, *self.resumes)
        return renamed(self._take(renamed(target, ids), column, row), _inverse(ids))

    def takeable(self, target: Resume) -> set[tuple[int, int]]:
        """The row and column numbers of the cells that would change the target."""
        target = renamed(target, counterparts(target, *self.resumes))
        return {
            (number, column)
            for number, row in enumerate(self.rows)
            for column in range(len(self.resumes))
            if row.differs and target != self.resumes[column] and self._take(target, column, row) != target
        }

    def _take(self, target: Resume, column: int, row: Row) -> Resume:
        source, theirs = self.resumes[column], self._trees[column].get(row.item_id)
        if theirs is None:
            return pruned(target, source, row.item_id)
        ours = places(target).get(row.item_id)
        if ours is None:
            return grafted(target, source, row.item_id)
        fields = ((field, value) for field, _, value in differing(ours.item, theirs.item) if row.field in ("", field))
        target = apply_edits(target, [SetField(item_id=row.item_id, field=f, value=value) for f, value in fields])
        return placed(target, source, row.item_id) if row.moved else target

    def _field_rows(self, item_id: str) -> Iterator[Row]:
        columns = [own_fields(tree[item_id].item) for tree in self._trees]
        write = design_text if item_id == "design" else _shown
        for field, first in own_fields(self._base[item_id].item).items():
            if any(fields[field] not in ("", ()) for fields in columns):
                texts = [write(field, fields[field]) for fields in columns]
                cells = tuple(
                    Cell(
                        text, marks=("changed",) * (fields[field] != first), pieces=word_diff(write(field, first), text)
                    )
                    for text, fields in zip(texts, columns, strict=True)
                )
                yield Row(item_id, field, "field", None, cells)

    def _rows_below(self, parent_id: str) -> Iterator[Row]:
        for item_id in self._all_children(parent_id):
            item = self._first_place(item_id).item
            level: Level = "section" if isinstance(item, Section) else "entry" if isinstance(item, Entry) else "bullet"
            cells = tuple(self._cell(column, item_id) for column in range(len(self._trees)))
            if any(cell.text or cell.marks for cell in cells):
                yield Row(item_id, "", level, parent_id, cells)
            yield from self._rows_below(item_id)

    def _all_children(self, parent_id: str) -> list[str]:
        """In the first resume's order, with what the others add after the item that it follows there."""
        order: list[str] = []
        for tree in self._trees:
            at = 0
            for item_id in child_ids(tree[parent_id].item) if parent_id in tree else ():
                if self._first_place(item_id).parent_id == parent_id:
                    if item_id not in order:
                        order.insert(at, item_id)
                    at = order.index(item_id) + 1
        return order

    def _first_place(self, item_id: str) -> Place:
        return next(tree[item_id] for tree in self._trees if item_id in tree)

    def _cell(self, column: int, item_id: str) -> Cell:
        first, own = self._base.get(item_id), self._trees[column].get(item_id)
        if own is None:
            return Cell(None, marks=("removed",) if first else ())
        text, hidden = full_text(own.item), getattr(own.item, "hidden", False)
        if first is None:
            return Cell(text, hidden, ("added", "hidden") if hidden else ("added",), [Piece("added", text)])
        fields = {field for field, _, _ in differing(first.item, own.item)}
        found: dict[Mark, object] = {
            "changed": fields - {"hidden"},
            "hidden" if hidden else "shown": "hidden" in fields,
            "moved": item_id in self._moved[column],
        }
        return Cell(
            text,
            hidden,
            tuple(mark for mark, applies in found.items() if applies),
            word_diff(full_text(first.item), text) if fields else [Piece("same", text)],
            where_is(first, self._base) if first.parent_id != own.parent_id else "",
            (first.position + 1, own.position + 1),
        )


def _inverse(ids: dict[str, str]) -> dict[str, str]:
    return {common: own for own, common in ids.items()}


def _shown(field: str, value: object) -> str:
    return value_text(field, field_text(field, value))
