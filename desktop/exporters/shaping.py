"""Scripts that the bundled fonts lack or that need shaping, such as Arabic, Hebrew, Devanagari and Thai.

HarfBuzz shapes them in the Noto fonts that come with MuPDF. ReportLab cannot embed those, so each cluster of glyphs
becomes one glyph of a Type 3 font, mapped to its characters: a parser then reads the text as it was typed.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from desktop.exporters.mupdf_lock import MUPDF_LOCK

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

SHAPED_FACE = "shaped"

_EM = 1000
_GLYPHS_PER_FONT = 256
_BOLD_STROKE = 28  # these fonts come in one weight
_TO_UNICODE = (
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Clusters def /CMapType 2 def\n"
    "1 begincodespacerange <00> <FF> endcodespacerange\n{}\n"
    "endcmap CMapName currentdict /CMap defineresource pop end end"
)


class Cluster(NamedTuple):
    """A letter with its marks, or a ligature. In thousandths of the text size."""

    text: str
    width: int
    outline: str  # PDF path operators


def has_font(character: str) -> bool:
    return _font_of(character) is not None


def is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)


def is_left_to_right(text: str) -> bool:
    return any(unicodedata.bidirectional(character) == "L" for character in text)


def shaped_width(text: str) -> float:
    """At a size of one point."""
    return sum(cluster.width for cluster in shape(text)) / _EM


@lru_cache(maxsize=4096)
def shape(text: str) -> tuple[Cluster, ...]:
    """From left to right. A joiner takes the font of the letter before them."""
    font = next(filter(None, map(_font_of, text)))
    fonts = [font := _font_of(character) or font for character in text]
    parts = groupby(zip(fonts, text, strict=True), key=lambda pair: pair[0])
    return tuple(c for font, pairs in parts for c in _clusters("".join(letter for _, letter in pairs), font))


class ShapedFonts:
    """The clusters that one PDF uses."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[Cluster, bool], int] = {}

    def operators(self, text: str, bold: bool, size: float) -> str:
        shown = (divmod(self._numbers.setdefault((c, bold), len(self._numbers)), _GLYPHS_PER_FONT) for c in shape(text))
        return " ".join(f"/Shaped{font} {size:.2f} Tf <{code:02x}> Tj" for font, code in shown)

    def embed(self, canvas: "Canvas") -> None:
        from reportlab.pdfbase.pdfdoc import BasicFonts, PDFArray, PDFDictionary, PDFStream

        used, document = list(self._numbers), canvas._doc
        for number, start in enumerate(range(0, len(used), _GLYPHS_PER_FONT)):
            glyphs = list(enumerate(used[start : start + _GLYPHS_PER_FONT]))
            drawings = {f"g{code}": document.Reference(PDFStream(content=_drawing(*glyph))) for code, glyph in glyphs}
            texts = (
                f"1 beginbfchar <{code:02x}> <{c.text.encode('utf-16-be').hex()}> endbfchar" for code, (c, _) in glyphs
            )
            font = {
                "Type": "/Font",
                "Subtype": "/Type3",
                "FontBBox": PDFArray([-300, -300, 1200, 900]),
                "FontMatrix": PDFArray([1 / _EM, 0, 0, 1 / _EM, 0, 0]),
                "FirstChar": 0,
                "LastChar": len(glyphs) - 1,
                "Widths": PDFArray([cluster.width for _, (cluster, _) in glyphs]),
                "Encoding": PDFDictionary({"Differences": PDFArray([0, *(f"/{name}" for name in drawings)])}),
                "CharProcs": PDFDictionary(drawings),
                "ToUnicode": document.Reference(PDFStream(content=_TO_UNICODE.format("\n".join(texts)))),
            }
            document.idToObject[BasicFonts].dict[f"Shaped{number}"] = document.Reference(PDFDictionary(font))


def _drawing(cluster: Cluster, bold: bool) -> str:
    painting = f"{_BOLD_STROKE} w 1 j {cluster.outline} B" if bold else f"{cluster.outline} f"
    return f"{cluster.width} 0 -800 -800 {cluster.width + 800} 1400 d1 {painting if cluster.outline else ''}"


def _clusters(text: str, font: Any) -> Iterator[Cluster]:
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    glyphs = list(zip(buffer.glyph_infos, buffer.glyph_positions, strict=True))
    starts = sorted({info.cluster for info, _ in glyphs})
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=True))
    for start, members in groupby(glyphs, key=lambda glyph: glyph[0].cluster):
        width, paths = 0, []
        for info, position in members:
            font.draw_glyph_with_pen(info.codepoint, pen := _Pen(width + position.x_offset, position.y_offset))
            paths += pen.operators
            width += position.x_advance
        # A parser reverses right-to-left text character by character, also within a cluster.
        yield Cluster(text[start : ends[start]][:: -1 if buffer.direction == "rtl" else 1], width, " ".join(paths))


class _Pen:
    """Writes an outline as PDF operators. Its methods have the names that font tools call."""

    def __init__(self, x: int, y: int) -> None:
        self.operators: list[str] = []
        self._x, self._y = x, y
        self._last = (0.0, 0.0)

    def moveTo(self, point: tuple[float, float]) -> None:
        self._add("m", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._add("l", point)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._add("c", *points)

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        """PDF has only cubic curves."""
        self._add("c", *(((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._last, end)), end)

    def closePath(self) -> None:
        self.operators.append("h")

    def _add(self, operator: str, *points: tuple[float, float]) -> None:
        self.operators += [*(f"{x + self._x:.0f} {y + self._y:.0f}" for x, y in points), operator]
        self._last = points[-1]


def _font_of(character: str) -> Any:
    """A character's name begins with its script, as in "THAI CHARACTER KO KAI"."""
    font = _font(unicodedata.name(character, "").partition(" ")[0])
    return font if font and font.get_nominal_glyph(ord(character)) else None


@cache
def _font(script: str) -> Any:
    import pymupdf
    import uharfbuzz

    if (number := getattr(pymupdf, f"UCDN_SCRIPT_{script}", None)) is None:
        return None
    with MUPDF_LOCK:
        font = uharfbuzz.Font(uharfbuzz.Face(pymupdf.Font(script=number).buffer))
    font.scale = (_EM, _EM)
    return font
