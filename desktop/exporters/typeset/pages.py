"""Rows placed on pages."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from desktop.exporters.layout.blocks import PHOTO_GAP, SIDEBAR_GAP, SIDEBAR_TINT, Layout, Run
from desktop.exporters.layout.look import Look
from desktop.exporters.typeset.lines import break_lines, width_of
from desktop.exporters.typeset.rows import Row, Shape, set_blocks

_FOOTER_SIZE = 8.0
_WIDEST_LINE_STEP = 1.49  # in ems; lines that are further apart are separate blocks to Poppler


class Placed(NamedTuple):
    y: float
    row: Row


@dataclass
class Page:
    backdrop: list[Shape] = field(default_factory=list)
    rows: list[Placed] = field(default_factory=list)  # in reading order
    blank_lines: list[tuple[float, float]] = field(default_factory=list)  # x and baseline
    footer: Placed | None = None
    photo_at: tuple[float, float] | None = None


def typeset(layout: Layout) -> list[Page]:
    look = layout.look
    page_width, page_height = look.page_size
    pages = [Page()]
    top = _place_header(layout, pages[0])
    _flow(set_blocks(layout.body, look, look.margin, layout.body_width), pages, top, look)
    if layout.sidebar:
        x = page_width - look.margin - layout.sidebar_width
        last = _flow(set_blocks(layout.sidebar, look, x, layout.sidebar_width), pages, top, look)
        edge = x - SIDEBAR_GAP / 2
        for number, page in enumerate(pages[: last + 1]):
            y = 0 if number else top
            page.backdrop.append(Shape(edge, y, page_width - edge, page_height - y, look.tint(SIDEBAR_TINT)))
            column = [placed for placed in page.rows if placed.row.x == x]
            page.blank_lines = [(x, baseline) for baseline in _blank_lines(column, look.size)]
    if len(pages) > 1:
        for number, page in enumerate(pages, start=1):
            page.footer = _footer(page_label(number, len(pages)), look)
    return pages


def page_label(number: int, total: int) -> str:
    return f"{number} / {total}"


def _place_header(layout: Layout, page: Page) -> float:
    """Returns where the columns begin."""
    look, photo = layout.look, layout.photo
    header = look.template.header
    beside_photo = photo.width + PHOTO_GAP if photo else 0
    left = beside_photo if header.align == "center" else 0
    rows = set_blocks(layout.header, look, look.margin + left, look.text_width - beside_photo - left)
    top = look.margin * (0.7 if header.banner else 1)
    text_height = _height(rows)
    height = max(text_height, photo.height if photo else 0)
    y = top + (height - text_height) / 2
    for row in rows:
        page.rows.append(Placed(y + row.before, row))
        y += row.before + row.height
    if photo:
        page.photo_at = (look.margin + look.text_width - photo.width, top)
    bottom = top + height
    if header.banner and height:
        bottom += top * 0.7
        page.backdrop.append(Shape(0, 0, look.page_size[0], bottom, look.accent))
    return bottom


def _flow(rows: Sequence[Row], pages: list[Page], y: float, look: Look) -> int:
    """Pour a column into the pages, adding more as needed. Returns the last page that it reaches."""
    bottom = look.page_size[1] - look.margin
    number = 0
    for group in _groups(rows, bottom - look.margin):
        if y + _height(group) > bottom:
            number, y = number + 1, look.margin - group[0].before
            if number == len(pages):
                pages.append(Page())
        for row in group:
            pages[number].rows.append(Placed(y + row.before, row))
            y += row.before + row.height
    return number


def _blank_lines(column: Sequence[Placed], size: float) -> Iterator[float]:
    """Baselines that fill a column's gaps, so that a parser takes it for one block and not for cells of a table."""
    baselines = [y + row.texts[0].baseline for y, row in column if row.texts and row.texts[0].size == size]
    if not baselines:
        return
    top = column[0].y - size / 2
    yield top
    for upper, lower in pairwise([top, *baselines]):
        steps = math.ceil((lower - upper) / (size * _WIDEST_LINE_STEP))
        yield from (upper + (lower - upper) * step / steps for step in range(1, steps))


def _groups(rows: Sequence[Row], page_height: float) -> Iterator[list[Row]]:
    """Rows that stay on one page. A group too tall for any page falls apart."""
    group: list[Row] = []
    for row in rows:
        group.append(row)
        if not row.keep_with_next or row is rows[-1]:
            yield from [group] if _height(group) <= page_height else ([member] for member in group)
            group = []


def _height(rows: Sequence[Row]) -> float:
    return sum(row.before + row.height for row in rows)


def _footer(label: str, look: Look) -> Placed:
    width, height = look.page_size
    (line,) = break_lines((Run(label, look.color("muted")),), look.family, _FOOTER_SIZE, width, width)
    row = Row(0, width, _FOOTER_SIZE)
    row.write(line, (width - width_of(line)) / 2, _FOOTER_SIZE)
    return Placed(height - look.margin * 0.6 - _FOOTER_SIZE / 2, row)
