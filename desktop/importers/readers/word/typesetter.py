"""Sets a Word file's paragraphs, tables and text boxes on one long page, with guessed letter widths."""

import math
import re
from dataclasses import replace

from desktop.importers.characters import typed_cells, width_in_ems
from desktop.importers.fragment import Box, Fragment
from desktop.importers.layout.stacks import DASHES
from desktop.importers.readers.word.runs import TypedLine, read_paragraph, unwrapped
from desktop.importers.readers.word.shapes import Anchors, Area, Shape, inline_height, shapes_in
from desktop.importers.readers.word.styles import Element, Format, StyleSheet, W, local_name, number, points

_CELL_PADDING = 5.4
_BOX_PADDING = (7.2, 3.6)
_DEFAULT_TAB = 36.0
_SINGLE_SPACING = 1.22
_NARROWEST = 20.0


class Typesetter:
    def __init__(self, sheet: StyleSheet, section: Element | None, has_shapes: bool) -> None:
        self.fragments: list[Fragment] = []
        self.hidden: list[Fragment] = []
        self.pictures: list[tuple[Area, str]] = []
        self.targets: dict[str, str] = {}  # of the links and pictures in the part being set
        self._sheet = sheet
        self._on_white = not has_shapes
        form = Format([section])
        size, margins, grid = form.find("pgSz"), form.find("pgMar"), form.find("docGrid")
        self.page = Area(0, 0, max(points(size, "w", 595), 100), max(points(size, "h", 842), 100))
        left, top, right, bottom = (abs(points(margins, side, 72)) for side in ("left", "top", "right", "bottom"))
        self.margin = Area(
            left, top, max(self.page.width - left - right, 100), max(self.page.height - top - bottom, 100)
        )
        self._grid = points(grid, "linePitch") if grid is not None and "ines" in grid.get(W + "type", "") else 0.0

    def set_body(self, body: Element, y: float) -> None:
        for block in unwrapped(body, {"p", "tbl"}):
            if y % self.page.height > self.margin.top + self.margin.height - 6 and not self._on_white:
                y = self._next_page(y)
            y = self._block(block, self.margin.left, y, self.margin.width)

    def set_blocks(self, parent: Element, left: float, y: float, width: float) -> float:
        """Returns where the next block begins."""
        for block in unwrapped(parent, {"p", "tbl"}):
            y = self._block(block, left, y, max(width, _NARROWEST))
        return y

    def _block(self, block: Element, left: float, y: float, width: float) -> float:
        return (
            self._table(block, left, y, width) if local_name(block) == "tbl" else self._paragraph(block, left, y, width)
        )

    def _next_page(self, y: float) -> float:
        return (y // self.page.height + 1) * self.page.height + self.margin.top

    def _paragraph(self, paragraph: Element, left: float, y: float, width: float) -> float:
        form = self._sheet.of_paragraph(paragraph)
        content = read_paragraph(paragraph, self._sheet, self.targets, self._on_white and form.find("shd") is None)
        if form.is_on("pageBreakBefore"):
            y = self._next_page(y)
        for drawing in content.drawings:
            self._drawing(drawing, Area(left, y, width, 0))
        if content.hidden.text:
            box = Box(0, left, y, left + width, y + 10)
            self.hidden.append(Fragment(content.hidden.text, tuple(content.hidden.styles), (box,)))
        indent = form.points("ind", "left") or form.points("ind", "start")
        area = Area(left + indent, 0, max(width - indent - form.points("ind", "right"), _NARROWEST), 0)
        numbering = form.find("numPr")
        listed = numbering is not None and Format([numbering]).get("numId") != "0"
        blank = self._sheet.of_run(paragraph.find(f"{W}pPr/{W}rPr"), paragraph).style.size
        top = y = y + form.points("spacing", "before")
        for line in content.lines:
            size = max((s.size for s, c in zip(line.styles, line.text, strict=True) if c.strip()), default=blank)
            cells, count = self._line(line, form, area._replace(top=y, height=self._pitch(form, size)), left)
            for cell in cells:
                self.fragments.append(replace(cell, bullet=cell.bullet or listed, links=tuple(content.links)))
                listed = False
            y += count * self._pitch(form, size)
        y = max([y, *(top + inline_height(drawing) for drawing in content.drawings)]) + form.points("spacing", "after")
        return self._next_page(y) if content.page_break else y

    def _pitch(self, form: Format, size: float) -> float:
        """From one line to the next."""
        spacing, rule = number(form.get("spacing", "line"), 240), form.get("spacing", "lineRule")
        if rule == "exact":
            return max(spacing / 20, 0.7 * size)
        single = size * _SINGLE_SPACING
        snaps = self._grid and (form.find("snapToGrid") is None or form.is_on("snapToGrid"))
        snapped = math.ceil(single / self._grid) * self._grid if snaps else single
        if rule == "atLeast":
            return max(spacing / 20, snapped)
        return max(snapped if snaps else 0.7 * size, (self._grid if snaps else single) * spacing / 240)

    def _line(self, line: TypedLine, form: Format, area: Area, origin: float) -> tuple[list[Fragment], int]:
        """Its cells, and how many printed lines it takes. The area's height is that of one."""
        if not any(map(str.isalnum, line.text)) and line.text.strip() not in DASHES:
            return [], 1
        text = line.text.replace("\t", "  ")
        styles = tuple(s for s, c in zip(line.styles, line.text, strict=True) for _ in range(2 if c == "\t" else 1))
        cells = typed_cells(Fragment(text, styles, (Box(0, 0, 0, 1, 1),), whole=True))
        lengths = [width_in_ems(cell.text) * cell.size * (0.92 if cell.text.isascii() else 1) for cell in cells]
        lefts = self._lefts(line.text, cells, lengths, form, area, origin)
        right = area.left + area.width
        count = 1 if len(cells) > 1 else math.ceil(lengths[0] / area.width)
        placed = []
        for cell, left, length in zip(cells, lefts, lengths, strict=True):
            top = area.top + (area.height - cell.size) / 2
            box = Box(
                0, left, top, max(min(left + length, right), left + 1), top + (count - 1) * area.height + cell.size
            )
            placed.append(replace(cell, boxes=(box,)))
        return placed, max(count, 1)

    def _lefts(
        self, text: str, cells: list[Fragment], lengths: list[float], form: Format, area: Area, origin: float
    ) -> list[float]:
        tabs = form.find("tabs")
        stops = (
            []
            if tabs is None
            else [(origin + points(t, "pos"), t.get(W + "val")) for t in tabs if t.get(W + "val") != "clear"]
        )
        lefts: list[float] = []
        x, position = area.left, 0
        for cell, length in zip(cells, lengths, strict=True):
            start = max(text.find(cell.text.split(" ")[0], position), position)
            for space in re.findall(r"\s", text[position:start]) if lefts or not cell.bullet else ():
                stop, how = next(
                    (s for s in stops if s[0] > x + 1), (x + _DEFAULT_TAB - (x - origin) % _DEFAULT_TAB, "")
                )
                x = max(x + 1, stop - length * (how in {"right", "end"})) if space == "\t" else x + 0.4 * cell.size
            lefts.append(x)
            x, position = x + length, start + len(cell.text)
        spare = area.left + area.width - x
        if spare < 0:
            squeeze = area.width / (x - area.left)
            return [area.left + (left - area.left) * squeeze for left in lefts]
        return [left + spare * {"center": 0.5, "right": 1, "end": 1}.get(form.get("jc") or "", 0) for left in lefts]

    def _table(self, table: Element, left: float, y: float, width: float) -> float:
        form = Format([table.find(W + "tblPr")])
        rows = [row for row in unwrapped(table, {"tr"}) if row.find(f"{W}trPr/{W}del") is None]
        columns = [points(column, "w") for column in table.findall(f"{W}tblGrid/{W}gridCol")]
        if sum(columns) < _NARROWEST * 2:
            count = max((len(list(unwrapped(row, {"tc"}))) for row in rows), default=1) or 1
            columns = [width / count] * count
        left, top = self._table_corner(form, Area(left, y, width, 0), sum(columns))
        merged_down: dict[int, float] = {}
        for row in rows:
            top = self._row(row, columns, left, top, merged_down)
        bottom = max([top, *merged_down.values()])
        beside_text = form.find("tblpPr") is not None and sum(columns) < 0.8 * width
        return y if beside_text else bottom

    def _table_corner(self, form: Format, area: Area, width: float) -> tuple[float, float]:
        floating = form.find("tblpPr")
        if floating is None:
            share = {"center": 0.5, "right": 1, "end": 1}.get(form.get("jc") or "", 0)
            return area.left + share * (area.width - width) + form.points("tblInd", "w"), area.top
        anchors = self._anchors(area)
        across = anchors.page if floating.get(W + "horzAnchor") == "page" else area
        down = {"page": anchors.page, "text": area}.get(floating.get(W + "vertAnchor"), anchors.margin)
        share = {"center": 0.5, "right": 1}.get(floating.get(W + "tblpXSpec"), 0)
        return across.left + share * (across.width - width) + points(floating, "tblpX"), down.top + points(
            floating, "tblpY"
        )

    def _row(self, row: Element, columns: list[float], left: float, top: float, merged_down: dict[int, float]) -> float:
        form = Format([row.find(W + "trPr")])
        column = int(number(form.get("gridBefore")))
        if not any(merge.get(W + "val") != "restart" for merge in row.iterfind(f"{W}tc/{W}tcPr/{W}vMerge")):
            top = max([top, *merged_down.values()])  # the rows above grow to hold their merged cells
        bottoms = [top + form.points("trHeight", "val")]
        for cell in unwrapped(row, {"tc"}):
            cell_form = Format([cell.find(W + "tcPr")])
            span = max(int(number(cell_form.get("gridSpan"), 1)), 1)
            merged = cell_form.find("vMerge") is not None
            if not merged or cell_form.get("vMerge") == "restart":
                x, width = left + sum(columns[:column]), sum(columns[column : column + span]) or 100
                on_white, start = self._on_white, max(top, merged_down.pop(column, top))
                self._on_white = on_white and cell_form.find("shd") is None and not _may_be_shaded(row.getparent())
                bottom = self.set_blocks(cell, x + _CELL_PADDING, start, width - 2 * _CELL_PADDING)
                self._on_white = on_white
                if merged:
                    merged_down[column] = bottom
                else:
                    bottoms.append(bottom)
            column += span
        return max(bottoms)

    def _anchors(self, paragraph: Area) -> Anchors:
        page_top = max(paragraph.top, 0) // self.page.height * self.page.height
        return Anchors(
            self.page._replace(top=page_top), self.margin._replace(top=page_top + self.margin.top), paragraph
        )

    def _drawing(self, drawing: Element, paragraph: Area) -> None:
        for shape in shapes_in(drawing, self._anchors(paragraph)):
            if shape.picture in self.targets:
                self.pictures.append((shape.area, self.targets[shape.picture]))
            if shape.content is not None:
                self._text_box(shape)

    def _text_box(self, shape: Shape) -> None:
        area, first = shape.area, len(self.fragments)
        across, down = _BOX_PADDING
        used = self.set_blocks(shape.content, area.left + across, area.top + down, area.width - 2 * across) - area.top
        # Letter widths are guesses, so text that outgrows its box is pressed back in: it must not run into the next.
        scale = max(area.height / used, 0.6) if used > area.height > 0 else 1.0
        shift = max(area.height - used, 0) / 2 if shape.centred else 0.0
        for index, fragment in enumerate(self.fragments[first:], first):
            box = fragment.box
            top = area.top + shift + (box.top - area.top) * scale
            bottom = top + max((box.bottom - box.top) * scale, fragment.size)
            self.fragments[index] = replace(fragment, boxes=(box._replace(top=top, bottom=bottom),))


def _may_be_shaded(table: Element) -> bool:
    return any(table.find(f"{W}tblPr/{W}{name}") is not None for name in ("tblStyle", "shd"))
