"""From blocks to rows: the strips, one line high, between which a page may break."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from desktop.exporters.layout.blocks import Block, Grid, Paragraph, Run, Runs
from desktop.exporters.layout.look import Look, Style
from desktop.exporters.typeset.lines import Fragment, Line, break_lines, from_left_to_right, width_of

_ASIDE_SHARE = 0.5  # of the width, at most
_LONGEST_UNBROKEN = 5  # lines of a paragraph
_CELL_PADDING = 4.0


class Text(NamedTuple):
    x: float
    baseline: float
    size: float
    fragment: Fragment
    tab_from: float | None = None  # where the gap begins, if it goes on with a line after one


class Shape(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    color: str


@dataclass
class Row:
    """Inside it, x counts from the page's left edge and y from the row's top."""

    x: float
    width: float
    height: float
    item_id: str = ""
    before: float = 0
    keep_with_next: bool = False
    texts: list[Text] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)

    def write(self, line: Line, x: float, size: float, tabbed: bool = False) -> None:
        baseline = self.height / 2 + size * 0.34  # centres capitals and Han characters alike
        tab_from = self.texts[-1].x + self.texts[-1].fragment.width if tabbed and self.texts else None
        for fragment in from_left_to_right(line):
            self.texts.append(Text(x, baseline, size, fragment, tab_from))
            x, tab_from = x + fragment.width, None


def set_blocks(blocks: Sequence[Block], look: Look, x: float, width: float) -> list[Row]:
    rows: list[Row] = []
    previous: Style | None = None
    for block in blocks:
        style = look.styles["prose" if isinstance(block, Grid) else block.role]
        new = list(_grid(block, look, x, width)) if isinstance(block, Grid) else _paragraph(block, look, x, width)
        if not new:
            continue
        # What follows a heading is always the same distance from it.
        after_heading = previous is look.styles["heading"]
        new[0].before = max(0 if after_heading else style.before, previous.after if previous else 0)
        rows += new
        previous = style
    return rows


def _paragraph(paragraph: Paragraph, look: Look, x: float, width: float) -> list[Row]:
    style = look.styles[paragraph.role]
    size = style.size

    def lines(runs: Runs, room: float, first_room: float | None = None) -> tuple[Line, ...]:
        return break_lines(runs, look.family, size, room, first_room or room) if runs else ()

    inset = paragraph.indent + style.hang + (size * 0.75 if style.decoration == "band" else 0)
    room = width - inset
    aside = lines(paragraph.aside, room * _ASIDE_SHARE)
    main = lines(paragraph.runs, room - max((width_of(line) + 2 * size for line in aside), default=0))
    lead = lines((Run("•", look.accent),) if style.hang else paragraph.lead, width)
    lead_x = x + paragraph.indent + size * 0.2 if style.hang else x

    # A field starts on the line where the one before it ends, so that a parser reading by lines gets each whole.
    lead_overruns = bool(paragraph.lead and lead) and width_of(lead[0]) > paragraph.indent - size / 2
    main_at = len(lead) if lead_overruns else 0
    aside_at = main_at + max(0, len(main) - 1)
    count = max(len(lead), main_at + len(main), aside_at + len(aside))
    rows = [Row(x, width, style.leading, paragraph.item_id) for _ in range(count)]
    for row, line in zip(rows, lead, strict=False):
        row.write(line, lead_x, size)
    for row, line in zip(rows[main_at:], main, strict=False):
        centring = (room - width_of(line)) / 2 if style.align == "center" else 0
        row.write(line, x + inset + centring, size, tabbed=bool(paragraph.lead))
    for row, line in zip(rows[aside_at:], aside, strict=False):
        row.write(line, x + width - width_of(line), size, tabbed=True)
    for number, row in enumerate(rows, start=1):
        lonely_line = number in (1, len(rows) - 1) or len(rows) <= _LONGEST_UNBROKEN
        row.keep_with_next = paragraph.keep_with_next or (number < len(rows) and lonely_line)
        row.shapes += _decoration(row, style, look, last=number == len(rows))
    return rows


def _decoration(row: Row, style: Style, look: Look, last: bool) -> list[Shape]:
    if style.decoration == "band":
        return [Shape(row.x, 0, row.width, row.height, look.tint(0.1)), Shape(row.x, 0, 3, row.height, look.accent)]
    if style.decoration == "rule" and last:
        return [Shape(row.x, row.height, row.width, 0.6, look.tint(0.6))]
    if style.decoration == "trail" and last:
        start = row.texts[-1].x + row.texts[-1].fragment.width + style.size * 0.6
        return [Shape(start, row.height / 2 + 0.5, max(0, row.x + row.width - start), 0.6, look.tint(0.5))]
    return []


def _grid(grid: Grid, look: Look, x: float, width: float) -> Iterator[Row]:
    edges = [x + width * sum(grid.shares[:column]) for column in range(len(grid.shares))]
    for number, cells in enumerate(grid.rows):
        columns = (
            _paragraph(cell, look, edge + _CELL_PADDING, width * share - 2 * _CELL_PADDING)
            for cell, edge, share in zip(cells, edges, grid.shares, strict=True)
        )
        rows = [Row(x, width, _CELL_PADDING, keep_with_next=True)]
        for beside in zip_longest(*columns):
            texts = [text for row in beside if row for text in row.texts]
            rows.append(Row(x, width, look.styles["cell"].leading, keep_with_next=True, texts=texts))
        rows.append(Row(x, width, _CELL_PADDING, keep_with_next=number == 0))
        if number == 0:
            for row in rows:
                row.shapes.append(Shape(x, 0, width, row.height + 0.3, look.tint(0.1)))
        rows[-1].shapes.append(Shape(x, _CELL_PADDING - 0.5, width, 0.5, look.tint(0.3)))
        yield from rows
