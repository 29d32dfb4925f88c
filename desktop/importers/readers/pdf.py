"""PDF files. Each page is read from its text, or by OCR if that is missing or garbage."""

import re
from dataclasses import replace
from typing import Any

import pymupdf

from desktop.importers import limits
from desktop.importers.fragment import Box, Fragment, Sheets
from desktop.importers.readers.glyphs import read_glyphs
from desktop.importers.readers.photo import encode_photo, is_portrait_shaped
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress

_FLAGS = pymupdf.TEXT_INHIBIT_SPACES | pymupdf.TEXT_MEDIABOX_CLIP
_SMALLEST_READABLE_SIZE = 3.0
_FEWEST_CHARACTERS = 80
_FAINTEST_CONTRAST = 14
_UNREADABLE = re.compile("[\ufffd•]")
_SCAN_PIXELS = 2200

Drawing = dict[str, Any]


def read_pdf(data: bytes, cancel: CancelToken, progress: Progress) -> Sheets:
    pymupdf.TOOLS.mupdf_display_errors(False)
    sheets = Sheets()
    try:
        with pymupdf.open(stream=data, filetype="pdf") as document:
            if document.needs_pass:
                raise UserError(tr("This PDF is encrypted with a password. Save a copy without one and import that."))
            if not document.page_count:
                raise pymupdf.FileDataError
            limits.check_pages(document.page_count)
            for number in range(document.page_count):
                cancel.check()
                progress(tr("Reading the pages"), number, document.page_count)
                _read_page(document[number], sheets, cancel, progress)
            if document.is_repaired and b"%%EOF" not in data[-2048:]:
                raise pymupdf.FileDataError
    except (pymupdf.FileDataError, pymupdf.mupdf.FzErrorBase) as error:
        raise UserError(tr("This PDF is damaged or incomplete. Download or export it again.")) from error
    return sheets


def _read_page(page: pymupdf.Page, sheets: Sheets, cancel: CancelToken, progress: Progress) -> None:
    number = len(sheets.sizes)
    if page.rotation:
        page.remove_rotation()
    sheets.sizes.append((page.rect.width, page.rect.height))
    fragments, invisible = read_glyphs(page.get_text("rawdict", flags=_FLAGS)["blocks"], number)
    drawings = page.get_cdrawings()
    if _needs_ocr(page, fragments, drawings):
        sheets.scanned_pages.append(number)
        progress(tr("Recognising the text of a scanned page"), number, len(page.parent))
        sheets.fragments += _recognised(page, number, cancel)
        return
    hidden = _hidden(page, fragments, drawings)
    sheets.hidden += invisible + hidden
    shown = _with_drawn_bullets([fragment for fragment in fragments if fragment not in hidden], drawings)
    sheets.fragments += _with_links(shown, page)
    if number == 0:
        sheets.photo = _photo(page)


def _needs_ocr(page: pymupdf.Page, fragments: list[Fragment], drawings: list[Drawing]) -> bool:
    text = "".join(fragment.text for fragment in fragments)
    if len(text) < _FEWEST_CHARACTERS:
        pictured = sum(pymupdf.Rect(image["bbox"]).get_area() for image in page.get_image_info())
        outlined = sum(len(drawing["items"]) for drawing in drawings) > 1000
        if pictured > 0.25 * page.rect.get_area() or outlined:
            return True
    if not text:
        return False
    letters = re.findall("[a-z]", text.lower())
    # A font without a character map gives marks, or the wrong letters, which shows in how few are vowels.
    scrambled = len(letters) > max(200, 0.5 * len(text)) and sum(c in "aeiou" for c in letters) < 0.22 * len(letters)
    return (
        scrambled or len(_UNREADABLE.findall(text)) > 0.15 * len(text) or sum(map(str.isalnum, text)) < 0.4 * len(text)
    )


def _recognised(page: pymupdf.Page, number: int, cancel: CancelToken) -> list[Fragment]:
    from desktop.importers.readers.ocr import recognise

    zoom = _SCAN_PIXELS / max(page.rect.width, page.rect.height)
    picture = page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom)).pil_image()
    return recognise(picture, number, page.rect.width, cancel)


def _hidden(page: pymupdf.Page, fragments: list[Fragment], drawings: list[Drawing]) -> list[Fragment]:
    """Text too small to read, or in the colour of what lies behind it."""
    fills = [(d["rect"], d["fill"]) for d in reversed(drawings) if d.get("fill") and d["rect"][2] - d["rect"][0] > 12]
    suspects = [fragment for fragment in fragments if _blends_in(fragment, fills)]
    tiny = [fragment for fragment in fragments if fragment.size < _SMALLEST_READABLE_SIZE]
    if not suspects:
        return tiny
    # Pictures and gradients are not among the fills, so only a rendering can confirm it.
    picture = page.get_pixmap(colorspace=pymupdf.csGRAY).pil_image()
    shades = {fragment: picture.crop(fragment.box[1:]).getextrema() or (0, 0) for fragment in suspects}
    return tiny + [f for f, (low, high) in shades.items() if high - low < _FAINTEST_CONTRAST and f not in tiny]


def _blends_in(fragment: Fragment, fills: list[tuple[Any, Any]]) -> bool:
    x, y = (fragment.box.left + fragment.box.right) / 2, fragment.box.middle
    behind = next((fill for (x0, y0, x1, y1), fill in fills if y0 <= y <= y1 and x0 <= x <= x1), (1.0, 1.0, 1.0))
    ink = fragment.style.color.to_bytes(4, "big")[1:]
    return all(abs(part - 255 * paper) < _FAINTEST_CONTRAST for part, paper in zip(ink, behind, strict=False))


def _with_drawn_bullets(fragments: list[Fragment], drawings: list[Drawing]) -> list[Fragment]:
    rectangles = (drawing["rect"] for drawing in drawings)
    dots = [
        (x1, (y0 + y1) / 2) for x0, y0, x1, y1 in rectangles if 1.2 < x1 - x0 < 6.5 and abs(x1 - x0 - y1 + y0) < 1.2
    ]

    def dotted(box: Box, size: float) -> bool:
        return any(box.top < y < box.bottom and 0 < box.left - x < 2.2 * size for x, y in dots)

    return [replace(f, bullet=True) if dotted(f.box, f.size) else f for f in fragments]


def _with_links(fragments: list[Fragment], page: pymupdf.Page) -> list[Fragment]:
    for link in page.get_links():
        area, address = link["from"], link.get("uri")
        for index, fragment in enumerate(fragments if address else ()):
            box = fragment.box
            if area.y0 < box.middle < area.y1 and area.x0 < box.right and box.left < area.x1:
                fragments[index] = replace(fragment, links=(*fragment.links, address))
    return fragments


def _photo(page: pymupdf.Page) -> str:
    for image in page.get_image_info() if page.get_images() else ():
        area = pymupdf.Rect(image["bbox"])
        if is_portrait_shaped(area.width, area.height) and area.y0 < page.rect.height / 2:
            zoom = 300 / area.height
            if photo := encode_photo(page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), clip=area).tobytes("ppm")):
                return photo
    return ""
