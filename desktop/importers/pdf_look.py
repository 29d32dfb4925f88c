"""The design that comes nearest to an imported PDF: template, paper, margins, text size, colour and page count."""

import colorsys
from collections import Counter
from statistics import median
from typing import Any

import pymupdf

from desktop.domain.design import FONT_SIZES, Design
from desktop.importers.fragment import Box
from desktop.importers.result import Imported
from desktop.text.contacts import contact_spans

_A4_WIDTH, _LETTER_WIDTH = 595, 612
_LETTER_SHAPES = (1.2, 1.35)  # height over width; A4 has 1.41
_MARGINS_MM = (10, 25)
_BLACK = "#1b1f24"
_LEAST_CHROMA = 0.15  # below it a colour is a grey
_LIGHTEST_ACCENT = 0.5  # in luma, so that it can be read as text
# An "i" with serifs is half as wide as an "o" or more, and one without about 0.43.
_SERIF_I_OVER_O = 0.48
_I_AND_O = (ord("i"), ord("o"))

Color = tuple[float, ...]


def pdf_look(imported: Imported, data: bytes) -> Design:
    """Of a scan only the paper and the page count can be trusted."""
    width, height = imported.page_sizes[0]
    is_letter = _LETTER_SHAPES[0] < height / width < _LETTER_SHAPES[1]
    boxes = [box for source in imported.sources.values() for box in source.boxes]
    design = Design(paper="letter" if is_letter else "a4", pages=max((box.page for box in boxes), default=0) + 1)
    if imported.scans or not boxes:
        return design
    with pymupdf.open(stream=data, filetype="pdf") as document:
        spans = document[0].get_texttrace()
        fills = [(pymupdf.Rect(s["rect"]), s["fill"]) for s in document[0].get_cdrawings() if s.get("fill")]
    scale = (_LETTER_WIDTH if is_letter else _A4_WIDTH) / width
    size = scale * median(style.size for fragment in imported.fragments for style in fragment.styles)
    margin = scale * min(min(box.left, width - box.right) for box in boxes) * 25.4 / 72
    has_banner = any(r.y0 < 20 and r.width > 0.9 * width and r.height < height / 3 and max(c) < 0.7 for r, c in fills)
    return design.replace(
        nearest_template=_nearest_template(imported, has_banner, _is_serif(spans)),
        font_size=min(max(round(size * 4) / 4, FONT_SIZES[0]), 12),
        show_photo=bool(imported.resume.contact.photo) or None,
        margin_mm=min(max(round(margin), _MARGINS_MM[0]), _MARGINS_MM[1]),
        accent=_accent(spans, fills),
    )


def _is_serif(spans: list[dict[str, Any]]) -> bool:
    widths = {
        chr(code): (box[2] - box[0]) / s["size"]
        for s in _in_main_font(spans)
        for code, _, _, box in s["chars"]
        if code in _I_AND_O
    }
    return bool(widths.get("i", 0) > _SERIF_I_OVER_O * widths.get("o", 1))


def _accent(spans: list[dict[str, Any]], fills: list[tuple[pymupdf.Rect, Color]]) -> str:
    inks: Counter[Color] = Counter()
    for span in spans:
        if not _is_colored(span["color"]):
            continue
        if not contact_spans("".join(chr(character[0]) for character in span["chars"])):  # a link's blue is no choice
            inks[span["color"]] += round(len(span["chars"]) * span["size"] ** 3)  # so that headings count most
    largest_first = sorted(fills, key=lambda fill: -abs(fill[0]))
    colors = [*(color for color, _ in inks.most_common()), *(color for _, color in largest_first)]
    return next((_readable(c) for c in colors if _is_colored(c)), _BLACK)


def _nearest_template(imported: Imported, has_banner: bool, is_serif: bool) -> str:
    resume, width = imported.resume, imported.page_sizes[0][0]

    def boxes(item_id: str, *fields: str) -> list[Box]:
        return [
            box for field in fields if (source := imported.sources.get((item_id, field))) for box in source.boxes[:1]
        ]

    headings = [box.left for section in resume.sections for box in boxes(section.id, "title") if box.page == 0]
    if resume.language == "zh":
        return "chinese"
    if headings and max(headings) - min(headings) > width / 4:
        return "sidebar"
    if has_banner or is_serif:
        return "executive" if has_banner else "classic"
    jobs = [boxes(entry.id, "title", "organization") for entry in resume.entries("work")]
    on_one_line = [len(job) == 2 and job[0].top < job[1].middle < job[0].bottom for job in jobs]
    return "compact" if 2 * sum(on_one_line) > len(jobs) else "modern"


def _in_main_font(spans: list[dict]) -> list[dict]:  # type: ignore[type-arg]
    fonts: Counter[str] = Counter()
    for span in spans:
        fonts[span["font"]] += len(span["chars"])
    return [span for font, _ in fonts.most_common(1) for span in spans if span["font"] == font]


def _is_colored(color: Color) -> bool:
    return len(color) == 3 and max(color) - min(color) > _LEAST_CHROMA


def _readable(color: Color) -> str:
    darkening = min(1, _LIGHTEST_ACCENT / colorsys.rgb_to_yiq(*color)[0])
    return "#" + bytes(round(255 * part * darkening) for part in color).hex()
