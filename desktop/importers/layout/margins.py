"""Running headers, footers and page numbers."""

import re
from collections import defaultdict

from desktop.importers.fragment import Fragment, Sheets
from desktop.importers.layout.rows import group_rows
from desktop.importers.phrases import heading_period
from desktop.importers.vocabulary import heading_kind, is_document_title

_EDGE = 0.085
_PAGE_NUMBER = re.compile(
    r"(?:.{0,60}[-–—|·•,] ?)?(?:page \d+(?: ?(?:of|/) ?\d+)?|\d{1,2} ?(?:of|[/|]) ?\d|第 ?\d+ ?页.{0,8})"
    r"|-? ?\d{1,2} ?-?|.{0,40} page \d+(?: of \d+)?|(?:last )?updated.{0,24}",
    re.IGNORECASE,
)


def margin_text(sheets: Sheets) -> set[Fragment]:
    """What is printed on a page's edge without being part of the resume."""
    found = {fragment for fragment in sheets.fragments if is_document_title(fragment.text)}
    at_edge = [fragment for fragment in sheets.fragments if _at_edge(fragment, sheets)]
    repeats: dict[tuple[str, int], list[Fragment]] = defaultdict(list)
    for row in group_rows(at_edge):
        numbered = [cell for cell in row if _PAGE_NUMBER.fullmatch(cell.text) and not cell.bullet]
        is_footer = row[0].box.top > sheets.sizes[row[0].box.page][1] / 2
        found.update(row if numbered and is_footer and len(row) <= 3 and _alike(row) else numbered)
        for cell in row:
            if not cell.bullet and not heading_kind(cell.text) and not heading_period(cell.text):
                repeats[cell.text, round(cell.box.top / 4)].append(cell)
    for cells in repeats.values():
        if len({cell.box.page for cell in cells}) > max(1, len(sheets.sizes) // 2):
            # The first may be the only place where the name or a phone number is printed.
            found.update(cell for cell in cells if cell.box.page or cell.box.top > sheets.sizes[0][1] / 2)
    return found


def _alike(row: list[Fragment]) -> bool:
    return len({cell.size for cell in row}) == 1 and all(len(cell.text) < 50 for cell in row)


def _at_edge(fragment: Fragment, sheets: Sheets) -> bool:
    height = sheets.sizes[fragment.box.page][1]
    return not _EDGE * min(height, 850) < fragment.box.middle < height - _EDGE * min(height, 850)
