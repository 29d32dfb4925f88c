"""PDF: typeset pages drawn with ReportLab, and where each item landed."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from desktop.domain.resume import Resume
from desktop.exporters.fit import as_printed
from desktop.exporters.fonts import FONT_LOCK, font_warnings, pieces
from desktop.exporters.layout.blocks import Layout, paragraphs
from desktop.exporters.layout.compose import compose
from desktop.exporters.layout.look import Look
from desktop.exporters.shaping import SHAPED_FACE, ShapedFonts
from desktop.exporters.typeset.pages import Page, Placed, typeset
from desktop.exporters.typeset.rows import Shape

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

LANGUAGE_TAGS = {"en": "en-US", "zh": "zh-CN"}


class ItemBox(NamedTuple):
    """In points from the page's top left. A skill's box lies inside its group's: take the smallest."""

    item_id: str
    page: int
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class RenderedPdf:
    data: bytes
    pages: int
    boxes: tuple[ItemBox, ...]
    warnings: tuple[str, ...]


def render_pdf(resume: Resume) -> RenderedPdf:
    """For the screen. Compressing the file would take a fifth of the time."""
    return write_pdf(compose(as_printed(resume)), compress=False)


def write_pdf(layout: Layout, compress: bool = True) -> RenderedPdf:
    pages = typeset(layout)
    with FONT_LOCK:
        canvas = _new_canvas(layout)
        canvas.setPageCompression(compress)
        shaped = ShapedFonts()
        for page in pages:
            _draw_page(canvas, page, layout, shaped)
        shaped.embed(canvas)
        data = canvas.getpdfdata()
    texts = (run.text for p in paragraphs(*layout.header, *layout.body, *layout.sidebar) for run in p.all_runs)
    boxes = tuple(box for number, page in enumerate(pages) for box in _boxes(page, number))
    return RenderedPdf(data, len(pages), boxes, (*layout.warnings, *font_warnings(texts, layout.look.family)))


def _new_canvas(layout: Layout) -> "Canvas":
    from reportlab import rl_config
    from reportlab.pdfgen.canvas import Canvas

    rl_config.useA85 = False  # ASCII streams are a quarter larger and slow to write
    look = layout.look
    (space,) = pieces(" ", look.family, False, False, False)
    # Without an initial font of ours, every page would name an unembedded Helvetica.
    canvas = Canvas(io.BytesIO(), look.page_size, initialFontName=space.face, lang=LANGUAGE_TAGS[look.language])
    canvas.setTitle(layout.title)
    canvas.setAuthor(layout.author)
    canvas.setSubject("")
    canvas.setCreator("")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    return canvas


def _draw_page(canvas: "Canvas", page: Page, layout: Layout, shaped: ShapedFonts) -> None:
    from reportlab.lib.utils import ImageReader

    look = layout.look
    for shape in (*page.backdrop, *(s._replace(y=s.y + y) for y, row in page.rows for s in row.shapes)):
        _draw_shape(canvas, shape, look)
    if (photo := layout.photo) and page.photo_at:
        x, y = page.photo_at
        bottom = look.page_size[1] - y - photo.height
        canvas.drawImage(ImageReader(io.BytesIO(photo.jpeg)), x, bottom, photo.width, photo.height)
    _draw_text(canvas, page.rows, look, shaped)
    for x, baseline in page.blank_lines:
        _draw_blank(canvas, x, x + look.size, look.page_size[1] - baseline, look.size, look)
    if page.footer:
        canvas.addLiteral("/Artifact << /Type /Pagination >> BDC")
        _draw_text(canvas, [page.footer], look, shaped)
        canvas.addLiteral("EMC")
    canvas.showPage()


def _draw_shape(canvas: "Canvas", shape: Shape, look: Look) -> None:
    canvas.setFillColor(_rgb(shape.color))
    canvas.rect(shape.x, look.page_size[1] - shape.y - shape.height, shape.width, shape.height, stroke=0, fill=1)


def _draw_text(canvas: "Canvas", rows: list[Placed], look: Look, shaped: ShapedFonts) -> None:
    writer = canvas.beginText()
    color, font = "", ("", 0.0)
    for top, row in rows:
        for x, baseline, size, fragment, tab_from in row.texts:
            y = look.page_size[1] - top - baseline
            if tab_from is not None:
                canvas.drawText(writer)
                _draw_blank(canvas, tab_from, x, y, size, look)
                writer, font = canvas.beginText(), ("", 0.0)
            if fragment.run.color != color:
                color = fragment.run.color
                writer.setFillColor(_rgb(color))
            writer.setTextOrigin(x, y)
            if fragment.face == SHAPED_FACE:
                writer._code.append(shaped.operators(fragment.text, fragment.run.bold, size))
                font = ("", 0.0)
            else:
                if (fragment.face, size) != font:
                    font = (fragment.face, size)
                    writer.setFont(*font)
                writer.textLine(fragment.text)
            if fragment.run.url:
                canvas.linkURL(fragment.run.url, (x, y - size * 0.25, x + fragment.width, y + size * 0.85))
    canvas.drawText(writer)


def _draw_blank(canvas: "Canvas", start: float, end: float, y: float, size: float, look: Look) -> None:
    """Declare a gap to be white space in the text. Poppler takes any other gap for the edge of a column or a cell."""
    (space,) = pieces(" ", look.family, False, False, False)
    canvas.addLiteral("/Span << /ActualText (  ) >> BDC")
    canvas.setFont(space.face, size)
    canvas.drawString(start, y, " ")
    canvas.drawString(end - space.width * size, y, " ")
    canvas.addLiteral("EMC")


def _rgb(color: str) -> tuple[float, ...]:
    return tuple(part / 255 for part in bytes.fromhex(color[1:]))


def _boxes(page: Page, number: int) -> Iterator[ItemBox]:
    whole_rows: dict[str, ItemBox] = {}
    for y, row in page.rows:
        if row.item_id:
            top = whole_rows[row.item_id].y if row.item_id in whole_rows else y
            whole_rows[row.item_id] = ItemBox(row.item_id, number, row.x, top, row.width, y + row.height - top)
        for text in row.texts:
            if item_id := text.fragment.run.item_id:
                yield ItemBox(item_id, number, text.x, y, text.fragment.width, row.height)
    yield from whole_rows.values()
