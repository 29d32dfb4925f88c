"""A page as a PDF, and that PDF as a scan."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import pymupdf
import rendercv_fonts
from PIL import Image, ImageFilter
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from benchmarks.layouts.page import Block, Page, Row, Run, Text

WIDTH, HEIGHT = 595.0, 842.0
_INDENT = 12.0
_WORD = re.compile(r"[\x21-\x7e\xa1-\u2e7f]+|.[，。；、）]?")


class _Placed(NamedTuple):
    x: float
    y: float  # counted on through the pages
    run: Run
    tracking: float


@cache
def _font(family: str, bold: bool, italic: bool) -> str:
    chinese = family == "Noto Sans SC"
    face = ("Bold" * bold + "Italic" * (italic and not chinese)) or "Regular"
    name = f"{family.replace(' ', '')}-{face}"
    folder = Path(rendercv_fonts.__file__).parent / ("Noto Sans" if chinese else family)
    pdfmetrics.registerFont(TTFont(name, str(folder / f"{name}.ttf")))
    return name


@dataclass
class Setter:
    page: Page
    placed: list[_Placed] = field(default_factory=list)

    def stack(self, blocks: list[Block], x: float, y: float, width: float) -> float:
        """Returns where it ends."""
        for block in blocks:
            y += block.before
            y = self._row(block, x, y, width) if isinstance(block, Row) else self._text(block, x, y, width)
        return y

    def _row(self, row: Row, x: float, y: float, width: float) -> float:
        ends = []
        for share, blocks in row.cells:
            ends.append(self.stack(blocks, x, y, share * width - 12 * (blocks is not row.cells[-1][1])))
            x += share * width
        return max(ends)

    def _text(self, text: Text, x: float, y: float, width: float) -> float:
        size, indent = max(run.size for run in text.runs), _INDENT * bool(text.mark)
        for number, line in enumerate(self._lines(text, width - indent)):
            if y % HEIGHT > HEIGHT - self.page.margin - size * (4 if text.heading else 2):
                y += HEIGHT - y % HEIGHT + self.page.margin
            spare = width - indent - sum(self._width(run, text.tracking) for run in line)
            left = x + indent + spare * {"left": 0, "center": 0.5, "right": 1}[text.align]
            if text.mark and not number:
                self.placed.append(_Placed(x + 2, y + size, Run(text.mark, size), 0))
            for run in line:
                self.placed.append(_Placed(left, y + size, run, text.tracking))
                left += self._width(run, text.tracking)
            y += size * (self.page.leading if size < 20 else 1.15)
        return y

    def _lines(self, text: Text, width: float) -> Iterator[list[Run]]:
        line: list[Run] = []
        used = 0.0
        for run in text.runs:
            for word in _WORD.findall(run.text):
                length = self._width(run._replace(text=word), text.tracking)
                if line and word != " " and used + length > width:
                    yield [*line[:-1], line[-1]._replace(text=line[-1].text.rstrip())]
                    line, used = [], 0.0
                begun = line.pop().text if line and line[-1][1:] == run[1:] else ""
                line.append(run._replace(text=begun + word))
                used += length
        yield line

    def _width(self, run: Run, tracking: float) -> float:
        font = _font(self.page.font, run.bold, run.italic)
        return float(pdfmetrics.stringWidth(run.text, font, run.size)) + tracking * len(run.text)


def as_pdf(page: Page, random: Random) -> bytes:
    setter = Setter(page)
    end = setter.stack(page.blocks, page.margin, page.margin, WIDTH - 2 * page.margin)
    if random.random() < 0.3:
        setter.placed.sort(key=lambda placed: -placed.run.size)  # design tools draw in no reading order
    output = io.BytesIO()
    canvas = Canvas(output, (WIDTH, HEIGHT), invariant=True)
    for number in range(int(end // HEIGHT) + 1):
        if page.shaded_share:
            canvas.setFillColor("#E4E9EF")
            canvas.rect(0, 0, page.margin + page.shaded_share * (WIDTH - 2 * page.margin), HEIGHT, stroke=0, fill=1)
        footer = _Placed(WIDTH / 2, HEIGHT - 22, Run(page.footer.format(page=number + 1), 8), 0)
        for placed in [*(placed for placed in setter.placed if placed.y // HEIGHT == number), footer]:
            _draw(canvas, placed, page)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _draw(canvas: Canvas, placed: _Placed, page: Page) -> None:
    run, y = placed.run, HEIGHT - placed.y % HEIGHT
    canvas.setFillColor(f"#{run.color}")
    if run.text == "•" and page.drawn_bullets:
        canvas.circle(placed.x + 2, y + 0.3 * run.size, 1.5, stroke=0, fill=1)
    else:
        canvas.setFont(_font(page.font, run.bold, run.italic), run.size)
        canvas.drawString(placed.x, y, run.text, charSpace=placed.tracking)


def as_scan(pdf: bytes, random: Random) -> bytes:
    """Skewed, blurred and grainy, at 150 dots an inch, with no text layer."""
    pictures = []
    with pymupdf.open(stream=pdf) as document:
        for page in document:
            picture = page.get_pixmap(dpi=150, colorspace=pymupdf.csGRAY).pil_image()
            picture = picture.rotate(random.uniform(-1.5, 1.5), Image.Resampling.BICUBIC, fillcolor=255)
            shades = 0.92 * np.asarray(picture.filter(ImageFilter.GaussianBlur(0.5)))
            grain = np.random.default_rng(random.getrandbits(32)).normal(5, 7, shades.shape)
            pictures.append(Image.fromarray((shades + grain).clip(0, 255).astype(np.uint8)))
    output = io.BytesIO()
    pictures[0].save(output, "PDF", save_all=True, append_images=pictures[1:], resolution=150)
    return output.getvalue()
