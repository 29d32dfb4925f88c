"""PDF files. Each page is read from its text, or by OCR if that is missing or garbage."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

import pymupdf

from desktop.importers import limits
from desktop.importers.characters import UNREADABLE
from desktop.importers.fragment import Box, Fragment, Sheets
from desktop.importers.readers.glyphs import read_glyphs, turned_text
from desktop.importers.readers.photo import encode_photo, is_portrait_shaped
from desktop.importers.rows import side_by_side
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress

_FLAGS = pymupdf.TEXT_INHIBIT_SPACES | pymupdf.TEXT_MEDIABOX_CLIP
_SMALLEST_READABLE_SIZE = 3.0
_FEWEST_CHARACTERS = 80
_FAINTEST_CONTRAST = 14
_FEWEST_STROKES_OF_PAGE, _FEWEST_STROKES_OF_LETTER, _FEWEST_LETTERS = 1000, 5, 200
_PICTURED, _UNREADABLE_SHARE, _FEWEST_VOWELS, _FEWEST_ALPHANUMERIC = 0.25, 0.3, 0.22, 0.4  # shares
_NARROWEST_FILL, _DOT_SIZES, _DOT_ERROR = 12, (1.2, 6.5), 1.2  # points
_DOT_REACH = 2.2  # ems
_BOLD_WEIGHT, _PHOTO_PIXELS = 600, 300
_DRAWN_FONT = re.compile(r"Type3 \((\d+) 0 R\)")
_UNREADABLE = re.compile("[\ufffd•]")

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
    blocks = page.get_text("rawdict", flags=_FLAGS)["blocks"]
    _name_drawn_fonts(blocks, page.parent)
    fragments, invisible = read_glyphs(blocks, number)
    drawings = page.get_cdrawings()
    if _needs_ocr(page, fragments, drawings):
        _recognise(page, sheets, cancel, progress)
        return
    sheets.sizes.append((page.rect.width, page.rect.height))
    shown, hidden = _as_seen(page, fragments, invisible, drawings)
    sheets.hidden += hidden
    sheets.turned += turned_text(blocks, number)
    if any(UNREADABLE in fragment.text for fragment in shown):
        from desktop.importers.readers.repair import repaired

        sheets.repaired = True
        shown = [repaired(f, page) if UNREADABLE in f.text else f for f in shown]
    shown = _with_drawn_bullets([fragment for fragment in shown if fragment.text], drawings)
    sheets.fragments += _with_links(shown, page)
    if number == 0:
        sheets.photo = _photo(page)


def _name_drawn_fonts(blocks: list[dict[str, Any]], document: pymupdf.Document) -> None:
    """Browsers embed Chinese and variable fonts as nameless drawings. Only their descriptors say which are bold."""

    @cache
    def name(xref: int) -> str:
        font, weight = (document.xref_get_key(xref, f"FontDescriptor/{key}")[1] for key in ("FontName", "FontWeight"))
        return str(font) + "-Bold" * (weight.isdigit() and int(weight) >= _BOLD_WEIGHT)

    for span in (span for block in blocks for line in block.get("lines", ()) for span in line["spans"]):
        if (drawn := _DRAWN_FONT.fullmatch(span["font"])) and 0 < int(drawn[1]) < document.xref_length():
            span["font"] = name(int(drawn[1]))


def _needs_ocr(page: pymupdf.Page, fragments: list[Fragment], drawings: list[Drawing]) -> bool:
    text = "".join(fragment.text for fragment in fragments)
    if len(text) < _FEWEST_CHARACTERS:
        pictured = sum(pymupdf.Rect(image["bbox"]).get_area() for image in page.get_image_info())
        outlined = sum(len(drawing["items"]) for drawing in drawings) > _FEWEST_STROKES_OF_PAGE
        if pictured > _PICTURED * page.rect.get_area() or outlined:
            return True
    if not text:
        return False
    letters = re.findall("[a-z]", text.lower())
    # A font without a character map gives marks, or the wrong letters, which shows in how few are vowels.
    scrambled = len(letters) > max(_FEWEST_LETTERS, len(text) / 2) and sum(
        c in "aeiou" for c in letters
    ) < _FEWEST_VOWELS * len(letters)
    return (
        scrambled
        or len(_UNREADABLE.findall(text)) > _UNREADABLE_SHARE * len(text)
        or sum(map(str.isalnum, text)) < _FEWEST_ALPHANUMERIC * len(text)
    )


def _recognise(page: pymupdf.Page, sheets: Sheets, cancel: CancelToken, progress: Progress) -> None:
    from desktop.importers.readers.ocr import PAGE_PIXELS
    from desktop.importers.readers.picture import read_scanned_page

    zoom = PAGE_PIXELS / max(page.rect.width, page.rect.height)
    read_scanned_page(page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom)).pil_image(), sheets, cancel, progress)


def _as_seen(
    page: pymupdf.Page, painted: list[Fragment], unpainted: list[Fragment], drawings: list[Drawing]
) -> tuple[list[Fragment], list[Fragment]]:
    """What a reader sees, and what is hidden: too small, unpainted, or in the colour of what lies behind it."""
    hidden = [fragment for fragment in painted + unpainted if fragment.size < _SMALLEST_READABLE_SIZE]
    hidden += _camouflaged(page, [fragment for fragment in painted if fragment not in hidden], drawings)
    shown = [fragment for fragment in painted if fragment not in hidden]
    # Browsers and design tools draw some type as outlines, above all faked bold, and lay unpainted text over it.
    outlines = [d["rect"] for d in drawings if len(d["items"]) >= _FEWEST_STROKES_OF_LETTER] if unpainted else []
    for fragment in (fragment for fragment in unpainted if fragment not in hidden):
        if any(other.text == fragment.text and side_by_side(other, fragment) for other in painted):
            continue
        if _is_outlined(fragment.box, outlines):
            shown.append(replace(fragment, styles=tuple(style._replace(bold=True) for style in fragment.styles)))
        else:
            hidden.append(fragment)
    return shown, hidden


def _camouflaged(page: pymupdf.Page, painted: list[Fragment], drawings: list[Drawing]) -> list[Fragment]:
    filled = (d for d in reversed(drawings) if d.get("fill"))
    fills = [(d["rect"], d["fill"]) for d in filled if d["rect"][2] - d["rect"][0] > _NARROWEST_FILL]
    if not (suspects := [fragment for fragment in painted if _blends_in(fragment, fills)]):
        return []
    # Pictures and gradients are not among the fills, so only a rendering can confirm it.
    picture = page.get_pixmap(colorspace=pymupdf.csGRAY).pil_image()
    return [fragment for fragment in suspects if _is_blank(picture.crop(fragment.box[1:]).getextrema())]


def _is_blank(shades: tuple[int, int] | None) -> bool:
    return shades is None or shades[1] - shades[0] < _FAINTEST_CONTRAST


def _is_outlined(box: Box, outlines: list[Any]) -> bool:
    reach = (box.bottom - box.top) / 2
    inside = [(x0, x1) for x0, y0, x1, y1 in outlines if box.top - reach < y0 and y1 < box.bottom + reach]
    return sum(max(0, min(x1, box.right) - max(x0, box.left)) for x0, x1 in inside) > box.width / 2


def _blends_in(fragment: Fragment, fills: list[tuple[Any, Any]]) -> bool:
    x, y = (fragment.box.left + fragment.box.right) / 2, fragment.box.middle
    behind = next((fill for (x0, y0, x1, y1), fill in fills if y0 <= y <= y1 and x0 <= x <= x1), (1.0, 1.0, 1.0))
    ink = fragment.style.color.to_bytes(4, "big")[1:]
    return all(abs(part - 255 * paper) < _FAINTEST_CONTRAST for part, paper in zip(ink, behind, strict=False))


def _with_drawn_bullets(fragments: list[Fragment], drawings: list[Drawing]) -> list[Fragment]:
    rectangles = (drawing["rect"] for drawing in drawings)
    dots = [
        (x1, (y0 + y1) / 2)
        for x0, y0, x1, y1 in rectangles
        if _DOT_SIZES[0] < x1 - x0 < _DOT_SIZES[1] and abs(x1 - x0 - y1 + y0) < _DOT_ERROR
    ]

    def dotted(box: Box, size: float) -> bool:
        return any(box.top < y < box.bottom and 0 < box.left - x < _DOT_REACH * size for x, y in dots)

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
            zoom = _PHOTO_PIXELS / area.height
            if photo := encode_photo(page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), clip=area).tobytes("ppm")):
                return photo
    return ""
