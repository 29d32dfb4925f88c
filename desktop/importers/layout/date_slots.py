"""Dates in free words, such as "Two summers", told by standing where the file's other dates do."""

import re
from dataclasses import replace

from desktop.importers.document import Document
from desktop.importers.fragment import Fragment
from desktop.importers.phrases import heading_period, is_date, is_organization, is_place, is_school, title_score
from desktop.importers.rows import gap_between, group_rows
from desktop.importers.vocabulary import is_time_phrase
from desktop.text.contacts import LINK

_LONGEST, _MOST_MODELS = 48, 60
_ALIGNED = 2.0  # points
_NEXT_LINE = 0.6  # a gap, in lines
_LISTING = re.compile("[,|:，、]")


def mark_date_slots(document: Document) -> None:
    blocks = document.blocks
    parts = [
        (part, group_rows(part)) for b in blocks if b.kind not in {"contact", "skills", "summary"} for part in b.parts
    ]
    models = [pair for _, rows in parts for row in rows for pair in _ends(row) if is_date(pair[0].text)][:_MOST_MODELS]
    for part, rows in parts:
        for index, row in enumerate(rows):
            placed = [cell for cell, beside in _ends(row) if any(_stands_like(cell, beside, *m) for m in models)]
            for cell in row:
                dates = (
                    _may_be_date(cell)
                    if cell in placed
                    else not cell.bullet and cell.text[0].isalpha() and is_time_phrase(cell.text)
                )
                if dates and not _has_other_date(cell, rows, index):
                    part[part.index(cell)] = replace(cell, in_date_slot=True)


def _ends(row: list[Fragment]) -> list[tuple[Fragment, Fragment]]:
    """The cell at each end of a row, with the name that it stands beside."""
    if len(row) < 2 or any(cell.bullet or cell.scanned for cell in row):
        return []
    return [(row[0], row[1]), (row[-1], row[0])]


def _stands_like(cell: Fragment, beside: Fragment, date: Fragment, name: Fragment) -> bool:
    if (cell.style, beside.styles[0]) != (date.style, name.styles[0]) or date.style == name.styles[0]:
        return False
    aligned = min(abs(cell.box.left - date.box.left), abs(cell.box.right - date.box.right)) < _ALIGNED
    return aligned and abs(beside.box.left - name.box.left) < _ALIGNED


def _may_be_date(cell: Fragment) -> bool:
    """An entry without a date may have its link, issuer or role in that place."""
    tests = (heading_period, is_place, is_organization, is_school, title_score, LINK.search, _LISTING.search)
    return len(cell.text) <= _LONGEST and not cell.links and not any(test(cell.text) for test in tests)


def _has_other_date(cell: Fragment, rows: list[list[Fragment]], index: int) -> bool:
    near = [
        *rows[index],
        *(other for row in rows[max(index - 1, 0) : index] for other in row if gap_between(other, cell) < _NEXT_LINE),
        *(other for row in rows[index + 1 : index + 2] for other in row if gap_between(cell, other) < _NEXT_LINE),
    ]
    return any(other is not cell and heading_period(other.text) for other in near)
