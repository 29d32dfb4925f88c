"""A file's fragments, gathered under their headings."""

import re
from dataclasses import dataclass, field

from desktop.importers.fragment import Fragment, Sheets
from desktop.importers.layout.columns import Region, reading_order
from desktop.importers.layout.heading_lines import join_wrapped_headings, split_run_in_headings
from desktop.importers.layout.headings import Headings, column_openers, known_headings, styled_headings
from desktop.importers.layout.long_names import join_long_names
from desktop.importers.layout.named_rows import mark_descriptions
from desktop.importers.layout.rows import gap_between, group_rows
from desktop.importers.layout.stacks import join_upright_headings
from desktop.importers.layout.wrapping import unwrap, usual_leading
from desktop.importers.phrases import has_contact, heading_period
from desktop.importers.vocabulary import HeadingKind, has_heading_word, heading_kind
from desktop.text.language import has_han

_NARROWEST_TEXT_WRAP = 300.0
_SECTION_GAP = 0.6  # in lines, over the gap between those of one section


@dataclass
class Block:
    """What stands under one heading. The top of a resume is a contact block without one."""

    kind: HeadingKind
    heading: Fragment | None = None
    parts: list[list[Fragment]] = field(default_factory=list)  # one for each column that it runs through

    @property
    def rows(self) -> list[list[Fragment]]:
        return [row for part in self.parts for row in group_rows(part)]


def find_blocks(sheets: Sheets, fragments: list[Fragment], name: list[Fragment]) -> list[Block]:
    """The first block is the top of the resume."""
    regions, headings = _regions_and_headings(sheets, fragments, name)
    edges = _right_edges(regions, sheets)
    blocks = [Block("contact")]
    current = blocks[0]
    for region in regions:
        if _opens_with_contact(region, headings, name):
            current = blocks[0]
        if not current.parts or not current.parts[-1] or current.parts[-1][-1].box.page == region[0].box.page:
            current.parts.append([])
        for row in group_rows(region):
            if any(cell in name for cell in row) and current is not blocks[0]:
                current = blocks[0]
                current.parts.append([])
            for position, cell in enumerate(cell for cell in row if cell not in name):
                if current.heading and _adjoins(cell, current) and _goes_on(cell, current.heading, headings):
                    current.heading = current.heading.joined(cell)
                elif position < 2 and cell in headings and not _labels_within(headings[cell], current):
                    current = Block(headings[cell], cell, [_begun_above(cell, region, current)])
                    blocks.append(current)
                else:
                    current.parts[-1].append(cell)
    leading = usual_leading([row for region in regions for row in group_rows(region)])
    for block in blocks:
        if block.kind == "projects":
            block.parts = [mark_descriptions(part, edges) for part in block.parts]
        if not sheets.in_order and block.kind not in {"contact", "skills", "summary"}:
            block.parts = [join_long_names(part, edges) for part in block.parts]
        block.parts = [unwrap(part, edges, leading) for part in block.parts if part]
    return blocks


def _regions_and_headings(
    sheets: Sheets, fragments: list[Fragment], name: list[Fragment]
) -> tuple[list[Region], Headings]:
    if not sheets.in_order:
        fragments = join_wrapped_headings(join_upright_headings(fragments))
    fragments = split_run_in_headings(fragments)
    unnamed = [fragment for fragment in fragments if fragment not in name]
    known = known_headings(unnamed)
    openers = column_openers(unnamed, known) if known else {}
    regions = [fragments] if sheets.in_order else reading_order(fragments, known | openers)
    styled = styled_headings(regions, known) if known else {}
    openers = openers if len(regions) > 1 else {}
    return regions, openers | known | {f: kind for f, kind in styled.items() if f not in name}


def _begun_above(heading: Fragment, region: Region, previous: Block) -> list[Fragment]:
    """A heading in a gutter may stand halfway down its section. Takes that section's first lines from the last."""
    before = previous.parts[-1]
    rows = group_rows(before)
    if rows and all(_reaches_beside(cell, heading) for cell in rows[-1]):
        before[:] = [fragment for fragment in before if fragment not in rows[-1]]
        return rows[-1]
    several_lines = len(rows) > 1 and gap_between(rows[0][0], rows[1][0]) < 1
    if previous.heading and several_lines and abs(rows[0][0].box.top - previous.heading.box.top) < 4:
        return []  # this template sets its headings at the top
    seen = {*before, heading}
    first = next(
        (f for f in region if f not in seen and f.box.bottom > heading.box.top and f.box.left > heading.box.right), None
    )
    if not rows or first is None or first.box.top > heading.box.bottom:
        return []
    here = min(gap_between(cell, first) for cell in rows[-1])
    widest, cut = here + _SECTION_GAP, len(rows)
    for index in range(len(rows) - 1, 0, -1):
        if rows[index][0].box.left < heading.box.right or rows[index][0].box.page != heading.box.page:
            break
        gap = min(gap_between(cell, rows[index][0]) for cell in rows[index - 1])
        if gap > widest:
            widest, cut = gap + _SECTION_GAP / 2, index
    taken = [cell for row in rows[cut:] for cell in row] if first.box.page == rows[-1][0].box.page else []
    before[:] = [fragment for fragment in before if fragment not in taken]
    return taken


def _reaches_beside(cell: Fragment, heading: Fragment) -> bool:
    """The space above a heading in a table's cell sets it a little lower than the first line of its row."""
    box = heading.box
    return cell.box.page == box.page and cell.box.left > box.right and cell.box.bottom > box.top


def _adjoins(cell: Fragment, block: Block) -> bool:
    """Whether it comes straight after the heading, or under it in a gutter."""
    heading = block.heading
    under = heading and cell.box.left < heading.box.right and gap_between(heading, cell) < 1.2
    return not any(block.parts) or bool(under and all(f.box.left > cell.box.right for f in block.parts[-1]))


def _goes_on(cell: Fragment, heading: Fragment, headings: Headings) -> bool:
    wrapped = cell in headings and cell.style == heading.style and 0 < cell.box.top - heading.box.top < 1.7 * cell.size
    return (wrapped and not heading_kind(cell.text)) or _translates(cell, heading)


def _translates(cell: Fragment, heading: Fragment) -> bool:
    """Bilingual templates print a heading twice, in any English."""
    chinese, english = sorted((cell.text, heading.text), key=has_han, reverse=True)
    if not has_han(chinese) or has_han(english) or has_han(heading.text) == has_han(cell.text):
        return False
    return (
        heading_kind(chinese) is not None
        and has_heading_word(english)
        and not re.search(r"[\d,:@]", english)
        and len(english) < 32
    )


def _labels_within(kind: HeadingKind, current: Block) -> bool:
    """As "Tools" does straight under "Skills"."""
    return current.heading is not None and kind == current.kind and not any(current.parts)


def _opens_with_contact(region: Region, headings: Headings, name: list[Fragment]) -> bool:
    """Text at the head of a first-page column belongs to the top, unless it carries on the column before."""
    if region[0].box.page:
        return False
    first = next((index for index, fragment in enumerate(region) if fragment in headings), len(region))
    lead = region[:first]
    if any(fragment in name or has_contact(fragment.text) for fragment in lead):
        return True
    at_top = not any(h.box.page == 0 and h.box.bottom < region[0].box.top for h in headings)
    return at_top and not any(fragment.bullet or heading_period(fragment.text) for fragment in lead)


def _right_edges(regions: list[Region], sheets: Sheets) -> dict[Fragment, float]:
    edges: dict[Fragment, float] = {}
    for region in regions:
        ends = sorted(fragment.box.right for fragment in region)
        edge = ends[-1]
        if sheets.in_order:
            # Typed text has an edge only if it was wrapped, and then many lines end near it.
            wrapped = edge > _NARROWEST_TEXT_WRAP and sum(f.text[0].islower() and not f.bullet for f in region) > 1
            edge = edge if wrapped else 3 * edge
        elif len(regions) == 1 or region[0].box.page:
            left = min(fragment.box.left for fragment in region)
            width = sheets.sizes[region[0].box.page][0]
            edge = max(edge, width - max(left, 90)) if edge > width / 2 else edge
        edges |= dict.fromkeys(region, edge)
    return edges
