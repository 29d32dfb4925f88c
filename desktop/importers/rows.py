"""Which fragments stand side by side."""

import itertools
from collections.abc import Iterable
from operator import attrgetter

from desktop.importers.fragment import Fragment
from desktop.importers.line import Line

_SAME_ROW = 0.6  # type sizes up or down
_DOWNWARDS, _RIGHTWARDS = attrgetter("box.page", "level"), attrgetter("box.left")


def group_rows(fragments: Iterable[Fragment]) -> list[list[Fragment]]:
    """Top to bottom, each from left to right."""
    rows: list[list[Fragment]] = []
    for fragment in sorted(fragments, key=_DOWNWARDS):
        if rows and side_by_side(rows[-1][0], fragment):
            rows[-1].append(fragment)
        else:
            rows.append([fragment])
    return [sorted(row, key=_RIGHTWARDS) for row in rows]


def side_by_side(one: Fragment, other: Fragment) -> bool:
    small, large = (one.size, other.size) if one.size < other.size else (other.size, one.size)
    reach = _SAME_ROW * ((small + large) / 2 if large < 2 * small else small)
    return one.box.page == other.box.page and abs(one.level - other.level) < reach


def gap_between(above: Fragment, below: Fragment) -> float:
    """In heights of the lower text. Nothing is known of it across a page break."""
    last = above.boxes[-1]
    return (below.box.top - last.bottom) / below.size if last.page == below.box.page else 0.0


def as_lines(rows: list[list[Fragment]]) -> list[Line]:
    gaps = (min(gap_between(cell, row[0]) for cell in above) for above, row in itertools.pairwise(rows))
    return [Line(row, gap) for row, gap in zip(rows, [0.0, *gaps], strict=False)]
