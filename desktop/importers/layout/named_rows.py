"""Undated entries set as a table: each name in a gutter, with its description beside it."""

import re
from collections import Counter
from dataclasses import replace

from desktop.importers.characters import width_in_ems
from desktop.importers.fragment import Fragment
from desktop.importers.phrases import heading_period, is_sentence
from desktop.importers.rows import group_rows
from desktop.text.language import HAN

_WORD_END = re.compile(f" |(?<=[!-~])(?=[{HAN}])")
_SLACK = 12.0  # points
_PLAIN_SHARE = 2 / 3


def mark_descriptions(fragments: list[Fragment], edges: dict[Fragment, float]) -> list[Fragment]:
    """Makes a bullet of each description, so that it continues no line above. Adds the new fragments to `edges`."""
    rows = group_rows(fragments)
    starts = Counter(round(row[1].box.left) for row in rows if len(row) == 2)
    if max(starts.values(), default=0) < 2 or any(heading_period(fragment.text) for fragment in fragments):
        return fragments
    x = starts.most_common(1)[0][0]
    parted = [[part for cell in row for part in _parted_at(cell, x)] for row in rows]
    named = [row for row in parted if row[0].box.left < x - _SLACK]
    if not _is_table(named, x, starts[x]):
        return fragments
    marked = []
    for row, cells in zip(rows, parted, strict=True):
        # A name that wraps stands beside the middle of a sentence.
        if cells in named and not cells[1].text[0].islower():
            cells[1] = replace(cells[1], bullet=True)
        marked += cells
        edges |= dict.fromkeys(cells, edges[row[-1]])
    return marked


def _is_table(named: list[list[Fragment]], x: float, plainly_parted: int) -> bool:
    if any(len(row) != 2 or row[0].bullet or abs(row[1].box.left - x) > 2 or is_sentence(row[0].text) for row in named):
        return False
    return plainly_parted >= _PLAIN_SHARE * len(named) and any(is_sentence(row[1].text) for row in named)


def _parted_at(cell: Fragment, x: float) -> list[Fragment]:
    """A name that fills the gutter runs into its description."""
    box = cell.box
    if cell.bullet or not box.left < x - _SLACK < x + _SLACK < box.right:
        return [cell]
    step = box.width / width_in_ems(cell.text)
    ends = (match.start() for match in _WORD_END.finditer(cell.text))
    cut = next((end for end in ends if abs(box.left + step * width_in_ems(cell.text[:end]) - x) < _SLACK), None)
    if cut is None:
        return [cell]
    name, description = cell.part(0, cut), cell.part(cut)
    return [replace(name, boxes=(box._replace(right=x - 1),)), replace(description, boxes=(box._replace(left=x),))]
