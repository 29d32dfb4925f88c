"""A file's fragments, gathered under their headings."""

import re

from desktop.importers.document import Block, Document, Headings, Region
from desktop.importers.fragment import Fragment
from desktop.importers.layout.columns import reading_order
from desktop.importers.layout.headings import column_openers, known_headings, styled_headings
from desktop.importers.phrases import has_contact, heading_period
from desktop.importers.rows import gap_between, group_rows
from desktop.importers.vocabulary import HeadingKind, has_heading_word, heading_kind
from desktop.text.language import has_han

# Gaps, in lines.
_SECTION_GAP = 0.6  # over the gap between the lines of one section
_NEXT_LINE, _WRAPPED_HEADING_PITCH = 1.2, 1.7
_LEVEL = 4.0  # points
_LONGEST_TRANSLATION = 32


def find_regions(document: Document) -> None:
    """Headings in known words tell where the columns are, and the columns help to find the other headings."""
    unnamed = [fragment for fragment in document.fragments if fragment not in document.name_line]
    known = known_headings(unnamed)
    openers = column_openers(unnamed, known) if known else {}
    regions = [document.fragments] if document.sheets.in_order else reading_order(document.fragments, known | openers)
    styled = styled_headings(regions, known) if known else {}
    document.regions = regions
    document.headings = (openers if len(regions) > 1 else {}) | known | styled
    document.headings = {f: kind for f, kind in document.headings.items() if f not in document.name_line}


def gather_blocks(document: Document) -> None:
    current = top = Block("contact")
    document.blocks = [top]
    for region in document.regions:
        if _opens_with_contact(region, document.headings, document.name_line):
            current = top
        if not current.parts or not current.parts[-1] or current.parts[-1][-1].box.page == region[0].box.page:
            current.parts.append([])
        for row in group_rows(region):
            cells = [cell for cell in row if cell not in document.name_line]
            if len(cells) < len(row) and current is not top:
                current = top
                current.parts.append([])
            current = _place_row(cells, current, region, document)


def _place_row(row: list[Fragment], current: Block, region: Region, document: Document) -> Block:
    """Returns the block that is open after it."""
    headings = document.headings
    for position, cell in enumerate(row):
        if current.heading and _adjoins(cell, current) and _goes_on(cell, current.heading, headings):
            current.heading = current.heading.joined(cell)
        elif position < 2 and cell in headings and not _labels_within(headings[cell], current):
            above = _begun_above(cell, region, current)
            current.parts[-1] = [fragment for fragment in current.parts[-1] if fragment not in above]
            document.blocks.append(current := Block(headings[cell], cell, [above]))
        else:
            current.parts[-1].append(cell)
    return current


def _begun_above(heading: Fragment, region: Region, previous: Block) -> list[Fragment]:
    """A heading in a gutter may stand halfway down its section. These lines of the last block are its first."""
    rows, box = group_rows(previous.parts[-1]), heading.box
    if not rows:
        return []
    if all(_reaches_beside(cell, heading) for cell in rows[-1]):
        return rows[-1]
    several_lines = len(rows) > 1 and gap_between(rows[0][0], rows[1][0]) < 1
    if previous.heading and several_lines and abs(rows[0][0].box.top - previous.heading.box.top) < _LEVEL:
        return []  # this template sets its headings at the top
    seen = {*previous.parts[-1], heading}
    first = next((f for f in region if f not in seen and f.box.bottom > box.top and f.box.left > box.right), None)
    if first is None or first.box.top > box.bottom or first.box.page != rows[-1][0].box.page:
        return []
    return _below_widest_gap(rows, first, heading)


def _below_widest_gap(rows: list[list[Fragment]], first: Fragment, heading: Fragment) -> list[Fragment]:
    widest, cut = min(gap_between(cell, first) for cell in rows[-1]) + _SECTION_GAP, len(rows)
    for index in range(len(rows) - 1, 0, -1):
        if rows[index][0].box.left < heading.box.right or rows[index][0].box.page != heading.box.page:
            break
        gap = min(gap_between(cell, rows[index][0]) for cell in rows[index - 1])
        if gap > widest:
            widest, cut = gap + _SECTION_GAP / 2, index
    return [cell for row in rows[cut:] for cell in row]


def _reaches_beside(cell: Fragment, heading: Fragment) -> bool:
    """The space above a heading in a table's cell sets it a little lower than the first line of its row."""
    box = heading.box
    return cell.box.page == box.page and cell.box.left > box.right and cell.box.bottom > box.top


def _adjoins(cell: Fragment, block: Block) -> bool:
    """Whether it comes straight after the heading, or under it in a gutter."""
    heading = block.heading
    under = heading and cell.box.left < heading.box.right and gap_between(heading, cell) < _NEXT_LINE
    return not any(block.parts) or bool(under and all(f.box.left > cell.box.right for f in block.parts[-1]))


def _goes_on(cell: Fragment, heading: Fragment, headings: Headings) -> bool:
    wrapped = (
        cell in headings
        and cell.style == heading.style
        and 0 < cell.box.top - heading.box.top < _WRAPPED_HEADING_PITCH * cell.size
    )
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
        and len(english) < _LONGEST_TRANSLATION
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
