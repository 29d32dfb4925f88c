"""Entries that are set as a table: dates or employers in a narrow column beside the description."""

import re
from bisect import bisect
from collections import Counter
from dataclasses import replace

from desktop.importers.dates import is_now, year_month
from desktop.importers.fragment import Fragment
from desktop.importers.line import Line
from desktop.importers.phrases import (
    has_range,
    is_date,
    is_date_cell,
    is_degree,
    is_school,
    is_sentence,
    period_of,
    title_score,
)
from desktop.importers.rows import as_lines, gap_between, group_rows

_STACK_GAP, _NEXT_LINE = 1.3, 0.9  # in lines
_NARROWEST_ENTRY, _SLACK = 140.0, 12.0  # points
_LIKELIEST_GUTTERS = 3
_LIST = re.compile("[,，、]")


def entry_lines(fragments: list[Fragment], is_career: bool) -> list[Line]:
    """Lines in which all of an entry's heading comes before its description."""
    rows = group_rows(fragments)
    if halves := _side_by_side_entries(rows, fragments):
        return [line for half in halves for line in entry_lines(half, is_career)]
    gutter = _gutter(rows, fragments)
    stacks = _stacks(rows, gutter, any(map(period_of, fragments)), is_career)
    lines: list[Line] = []
    for line in as_lines(rows):
        beside = [cell for first in line.cells for cell in stacks.get(first, ())]
        cells = [cell for cell in line.cells if cell not in gutter]
        if beside and not cells and lines and len(lines[-1].cells) == 1 and line.gap < 0 and not lines[-1].bullet:
            lines[-1] = replace(lines[-1], cells=lines[-1].cells + beside)
        elif beside or cells:
            lines += _heading_first(beside, cells, line.gap)
    return lines


def _heading_first(beside: list[Fragment], cells: list[Fragment], gap: float) -> list[Line]:
    described = [cell for cell in cells if _describes(cell)]
    heads = [cell for cell in cells if cell not in described]
    if described and (beside or any(map(is_date_cell, heads))):
        return [Line(beside + heads, gap, leads=True), *(Line([cell]) for cell in described)]
    if len(described) > 1 and all(cell.bullet for cell in cells):
        return [Line([cell], gap) for cell in cells]
    return [Line(beside + cells, gap)]


def skill_lines(fragments: list[Fragment]) -> list[Line]:
    """Groups that stand side by side, each under its label, are read one after the other."""
    rows = group_rows(fragments)
    labels = rows[0]
    if len(labels) > 1 and len(rows) > 1 and all(label.is_stronger_than(rows[1][0]) for label in labels):
        starts = [label.box.left - _SLACK for label in labels[1:]]
        if not any(f.box.left < x < f.box.right - _SLACK for f in fragments for x in starts):
            columns = [[f for f in fragments if bisect(starts, f.box.left) == index] for index in range(len(labels))]
            return [line for column in columns for line in as_lines(group_rows(column))]
    labelled = _labelled_rows(rows)
    return [replace(line, leads=line.cells[0] in labelled) for line in as_lines(rows)]


def _labelled_rows(rows: list[list[Fragment]]) -> set[Fragment]:
    """The first cells of rows, where single words stand in a gutter and most have a list beside them."""
    pairs = [row for row in rows if len(row) > 1]
    lists = sum((len(row) > 2 and row[0].is_stronger_than(row[1])) or bool(_LIST.search(row[1].text)) for row in pairs)
    aligned = all(abs(row[1].box.left - pairs[0][1].box.left) < 2 * _SLACK for row in pairs)
    if not aligned or 2 * lists < len(pairs) or any(row[0].bullet or _LIST.search(row[0].text) for row in pairs):
        return set()
    return {row[0] for row in pairs}


def _describes(cell: Fragment) -> bool:
    if cell.in_date_slot or (not cell.bullet and not cell.scanned and all(style.bold for style in cell.styles)):
        return False
    return (cell.bullet and not cell.style.bold and not period_of(cell)) or is_sentence(cell.text)


def _gutter(rows: list[list[Fragment]], fragments: list[Fragment]) -> set[Fragment]:
    """The short fragments left of a strip that nothing crosses."""
    starts = Counter(round(row[1].box.left) for row in rows if len(row) > 1)
    # In a table of three columns, all that stands left of the descriptions.
    third = [round(row[2].box.left) for row in rows if len(row) == 3 and is_sentence(row[2].text)]
    for x in (*third[:1], *(x for x, _ in starts.most_common(_LIKELIEST_GUTTERS))):
        left = [fragment for fragment in fragments if fragment.box.left < x - _SLACK]
        right = [fragment for fragment in fragments if fragment.box.left >= x - _SLACK]
        clear = all(f.box.right < x + 2 and not (f.bullet and not is_date_cell(f)) for f in left)
        if (clear and any(map(_describes, right))) or (clear and all(is_date_cell(f) for f in left)):
            return set(left)
    return set()


def _stacks(
    rows: list[list[Fragment]], gutter: set[Fragment], dated: bool, is_career: bool
) -> dict[Fragment, list[Fragment]]:
    """Runs of gutter cells that belong to one entry, by their first."""
    stacks: dict[Fragment, list[Fragment]] = {}
    last: list[Fragment] = []
    row_of = {cell: row for row in rows for cell in row if cell in gutter}
    for cell, row in row_of.items():
        if is_career and last and last[-1] in row_of and (both := _two_ends(row_of[last[-1]], row)):
            last[-1] = both
        elif dated and last and _goes_on(last, cell):
            last.append(cell)
        else:
            last = stacks[cell] = [cell]
    return stacks


def _goes_on(stack: list[Fragment], cell: Fragment) -> bool:
    second_date = period_of(cell) and any(map(period_of, stack))
    second_name = len(stack) > 1 and is_date_cell(stack[-1]) and cell.style == stack[0].style != stack[-1].style
    near = cell.box.page == stack[-1].box.page and gap_between(stack[-1], cell) < _STACK_GAP
    return near and not (second_date or second_name)


def _two_ends(above: list[Fragment], below: list[Fragment]) -> Fragment | None:
    """A timeline sets the start and the end of one entry above each other, in either order and with no dash."""
    ends = above[0], below[0]
    if any(has_range(end) or not (is_date(end.text) or is_now(end.text)) for end in ends):
        return None
    if (
        above is below
        or gap_between(*ends) > _NEXT_LINE
        or (above[1:] and below[1:] and _heads_alike(above[1], below[1]))
    ):
        return None
    start, end = sorted(ends, key=lambda cell: year_month(cell.text) or "now")
    both = start.joined(end, " – ")
    return replace(both, boxes=(ends[0].box, ends[1].box))


def _heads_alike(one: Fragment, other: Fragment) -> bool:
    """Whether two rows are two entries of a list, each with its own date."""
    if one.styles[0] != other.styles[0] or one.bullet != other.bullet:
        return False
    kinds = [(is_school(cell.text), is_degree(cell.text), bool(title_score(cell.text))) for cell in (one, other)]
    return not any(kinds[0]) or one.style.bold or any(a and b for a, b in zip(*kinds, strict=True))


def _side_by_side_entries(rows: list[list[Fragment]], fragments: list[Fragment]) -> list[list[Fragment]]:
    for row in rows:
        twins = [cell for cell in row if has_range(cell)]
        if len(twins) < 2 and len(rows[0]) > 1 and _are_twins(row):
            twins = row
        if len(twins) < 2:
            continue
        for x in sorted({f.box.left for f in fragments if twins[0].box.right < f.box.left <= twins[1].box.left}):
            if not any(fragment.box.left < x - 1 < fragment.box.right for fragment in fragments):
                return [[f for f in fragments if (f.box.left < x - 1) == on_left] for on_left in (True, False)]
    return []


def _are_twins(row: list[Fragment]) -> bool:
    """Two dates or two descriptions, far apart and in one type."""
    alike = len(row) > 1 and row[0].style == row[1].style and row[1].box.left - row[0].box.left > _NARROWEST_ENTRY
    return (
        alike
        and all(is_date_cell(c) or is_sentence(c.text) for c in row)
        and is_date(row[0].text) == is_date(row[1].text)
    )
