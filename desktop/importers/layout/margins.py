"""Running headers, footers and page numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator

from desktop.importers.document import Document
from desktop.importers.fragment import Fragment, Sheets
from desktop.importers.phrases import heading_period
from desktop.importers.rows import group_rows
from desktop.importers.vocabulary import heading_kind, is_document_title

_EDGE = 0.085  # of the height
_TALLEST_PAGE, _SAME_HEIGHT = 850, 4  # points
_FOOTER_PARTS, _LONGEST_FOOTER_PART = 3, 50
_PAGE_NUMBER = re.compile(
    r"(?:.{0,60}[-–—|·•,] ?)?(?:page \d+(?: ?(?:of|/) ?\d+)?|\d{1,2} ?(?:of|[/|]) ?\d|第 ?\d+ ?页.{0,8})"
    r"|-? ?\d{1,2} ?-?|.{0,40} page \d+(?: of \d+)?|(?:last )?updated.{0,24}",
    re.IGNORECASE,
)


def set_margins_aside(document: Document) -> None:
    sheets, margins = document.sheets, margin_text(document.sheets)
    document.fragments = [fragment for fragment in sheets.fragments if fragment not in margins]
    for fragment in sheets.hidden:
        document.ledger.leave(fragment, "hidden")
    for fragment in sheets.turned:
        document.ledger.leave(fragment)
    for fragment in [*filter(margins.__contains__, sheets.fragments), *sheets.footer]:
        document.ledger.leave(fragment, "margin")


def margin_text(sheets: Sheets) -> set[Fragment]:
    """What is printed on a page's edge without being part of the resume."""
    at_edge = [fragment for fragment in sheets.fragments if _at_edge(fragment, sheets)]
    titles = (fragment for fragment in sheets.fragments if is_document_title(fragment.text))
    return {*titles, *_page_numbers(at_edge, sheets), *_repeated(at_edge, sheets)}


def _page_numbers(at_edge: list[Fragment], sheets: Sheets) -> Iterator[Fragment]:
    """With the rest of a footer that holds one."""
    for row in group_rows(at_edge):
        numbered = [cell for cell in row if _PAGE_NUMBER.fullmatch(cell.text) and not cell.bullet]
        alike = len({cell.size for cell in row}) == 1 and all(len(cell.text) < _LONGEST_FOOTER_PART for cell in row)
        yield from row if numbered and alike and _is_low(row[0], sheets) and len(row) <= _FOOTER_PARTS else numbered


def _repeated(at_edge: list[Fragment], sheets: Sheets) -> Iterator[Fragment]:
    repeats: dict[tuple[str, int], list[Fragment]] = defaultdict(list)
    for cell in at_edge:
        if not cell.bullet and not heading_kind(cell.text) and not heading_period(cell.text):
            repeats[cell.text, round(cell.box.top / _SAME_HEIGHT)].append(cell)
    for cells in repeats.values():
        if len({cell.box.page for cell in cells}) > max(1, len(sheets.sizes) // 2):
            # The first may be the only place where the name or a phone number is printed.
            yield from (cell for cell in cells if cell.box.page or _is_low(cell, sheets))


def _is_low(cell: Fragment, sheets: Sheets) -> bool:
    return cell.box.top > sheets.sizes[cell.box.page][1] / 2


def _at_edge(fragment: Fragment, sheets: Sheets) -> bool:
    height = sheets.sizes[fragment.box.page][1]
    return not _EDGE * min(height, _TALLEST_PAGE) < fragment.box.middle < height - _EDGE * min(height, _TALLEST_PAGE)
