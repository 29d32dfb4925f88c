"""Entries that are set as a table: dates or employers in a narrow column beside the description."""

from bisect import bisect
from collections import Counter

from desktop.importers.fragment import Fragment, Line
from desktop.importers.layout.rows import as_lines, gap_between, group_rows
from desktop.importers.phrases import is_date, is_date_cell, is_sentence, period_of

_STACK_GAP = 1.3
_NARROWEST_ENTRY = 140.0


def entry_lines(fragments: list[Fragment]) -> list[Line]:
    """Lines in which all of an entry's heading comes before its description."""
    rows = group_rows(fragments)
    if halves := _side_by_side_entries(rows, fragments):
        return [line for half in halves for line in entry_lines(half)]
    gutter = _gutter(rows, fragments)
    dated = any(period_of(fragment) for fragment in fragments)
    stacks = _stacks([cell for row in rows for cell in row if cell in gutter], dated)
    lines: list[Line] = []
    for line in as_lines(rows):
        beside = [cell for first in line.cells for cell in stacks.get(first, ())]
        cells = [cell for cell in line.cells if cell not in gutter]
        described = [cell for cell in cells if _describes(cell)]
        heads = [cell for cell in cells if cell not in described]
        if beside and not cells and lines and len(lines[-1].cells) == 1 and line.gap < 0 and not lines[-1].bullet:
            lines[-1].cells += beside
        elif described and (beside or any(is_date_cell(cell) for cell in heads)):
            lines += [Line(beside + heads, line.gap, in_gutter=True), *(Line([cell]) for cell in described)]
        elif len(described) > 1 and all(cell.bullet for cell in cells):
            lines += [Line([cell], line.gap) for cell in cells]
        elif beside or cells:
            lines.append(Line(beside + cells, line.gap))
    return lines


def skill_lines(fragments: list[Fragment]) -> list[Line]:
    """Groups that stand side by side, each under its label, are read one after the other."""
    rows = group_rows(fragments)
    labels = rows[0]
    if len(labels) > 1 and len(rows) > 1 and all(_is_stronger(label, rows[1][0]) for label in labels):
        starts = [label.box.left - 12 for label in labels[1:]]
        if not any(f.box.left < x < f.box.right - 12 for f in fragments for x in starts):
            columns = [[f for f in fragments if bisect(starts, f.box.left) == index] for index in range(len(labels))]
            return [line for column in columns for line in as_lines(group_rows(column))]
    return as_lines(rows)


def _is_stronger(label: Fragment, other: Fragment) -> bool:
    return label.style.bold > other.style.bold or (label.confidence == 1 and label.size > 1.08 * other.size)


def _describes(cell: Fragment) -> bool:
    if cell.in_date_slot or (not cell.bullet and cell.confidence == 1 and all(style.bold for style in cell.styles)):
        return False
    return (cell.bullet and not cell.style.bold and not period_of(cell)) or is_sentence(cell.text)


def _gutter(rows: list[list[Fragment]], fragments: list[Fragment]) -> set[Fragment]:
    """The short fragments left of a strip that nothing crosses."""
    starts = Counter(round(row[1].box.left) for row in rows if len(row) > 1)
    # In a table of three columns, all that stands left of the descriptions.
    third = [round(row[2].box.left) for row in rows if len(row) == 3 and is_sentence(row[2].text)]
    for x in (*third[:1], *(x for x, _ in starts.most_common(3))):
        left = [fragment for fragment in fragments if fragment.box.left < x - 12]
        right = [fragment for fragment in fragments if fragment.box.left >= x - 12]
        clear = all(f.box.right < x + 2 and not (f.bullet and not is_date_cell(f)) for f in left)
        if (clear and any(map(_describes, right))) or (clear and all(is_date_cell(f) for f in left)):
            return set(left)
    return set()


def _stacks(cells: list[Fragment], dated: bool) -> dict[Fragment, list[Fragment]]:
    """Runs of gutter cells that belong to one entry, by their first."""
    stacks: list[list[Fragment]] = []
    for cell in cells:
        last = stacks[-1] if stacks else []
        second_date = period_of(cell) and any(period_of(other) for other in last)
        second_name = len(last) > 1 and is_date_cell(last[-1]) and cell.style == last[0].style != last[-1].style
        if (
            dated
            and last
            and not (second_date or second_name)
            and cell.box.page == last[-1].box.page
            and gap_between(last[-1], cell) < _STACK_GAP
        ):
            last.append(cell)
        else:
            stacks.append([cell])
    return {stack[0]: stack for stack in stacks}


def _side_by_side_entries(rows: list[list[Fragment]], fragments: list[Fragment]) -> list[list[Fragment]]:
    for row in rows:
        twins = [cell for cell in row if (period := period_of(cell)) and period.is_range]
        alike = len(row) > 1 and row[0].style == row[1].style and row[1].box.left - row[0].box.left > _NARROWEST_ENTRY
        if len(twins) < 2 and alike and all(is_date_cell(cell) or is_sentence(cell.text) for cell in row):
            twins = row if is_date(row[0].text) == is_date(row[1].text) and len(rows[0]) > 1 else []
        if len(twins) < 2:
            continue
        for x in sorted(f.box.left for f in fragments if twins[0].box.right < f.box.left <= twins[1].box.left):
            if not any(fragment.box.left < x - 1 < fragment.box.right for fragment in fragments):
                return [[f for f in fragments if (f.box.left < x - 1) == on_left] for on_left in (True, False)]
    return []
