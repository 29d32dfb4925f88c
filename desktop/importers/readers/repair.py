"""Characters that a PDF prints without saying which they are, such as all its digits, recognised from the page."""

from dataclasses import replace
from difflib import SequenceMatcher

import pymupdf

from desktop.importers.characters import UNREADABLE
from desktop.importers.fragment import Fragment
from desktop.importers.readers.ocr import read_line

_PIXELS_PER_EM = 40
_MARGIN = 0.15  # ems


def repaired(fragment: Fragment, page: pymupdf.Page) -> Fragment:
    """Only the gaps are filled: what the file itself says is surer than OCR."""
    zoom, margin = _PIXELS_PER_EM / fragment.size, _MARGIN * fragment.size
    area = pymupdf.Rect(fragment.box[1:]) + (-margin, -margin, margin, margin)  # noqa: RUF005 (it widens a rectangle)
    seen, _ = read_line(page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), clip=area).pil_image())
    places = [index for index, character in enumerate(fragment.text) if character != " "]
    known, seen = fragment.text.replace(" ", ""), seen.replace(" ", "")
    letters = list(fragment.text)
    for change, start, end, first, last in SequenceMatcher(None, known, seen, autojunk=False).get_opcodes():
        gaps = [index for index in range(start, end) if known[index] == UNREADABLE]
        if last - first == end - start:
            for index in gaps:
                letters[places[index]] = seen[first + index - start]
        elif change == "delete" and len(gaps) == end - start == 1:
            letters[places[start]] = ""  # an icon
        elif len(gaps) == end - start == 1:
            letters[places[start]] = seen[first:last]  # a ligature
    styles = tuple(style for letter, style in zip(letters, fragment.styles, strict=True) for _ in letter)
    return replace(fragment, text="".join(letters), styles=styles).part(0)
