"""A PDF to show as the original, for a file that is none: its scans set level, or its text where it stood."""

import math

import pymupdf

from desktop.importers.fragment import Box, Fragment
from desktop.importers.result import SHEET_HEIGHT, Imported

_OVERLAP = 60.0  # room for a paragraph that begins at the foot of a sheet


def draw_source_preview(imported: Imported) -> bytes:
    with pymupdf.open(stream=imported.data if imported.format == "pdf" else None, filetype="pdf") as document:
        for number, scan in sorted(imported.scans.items()):
            if imported.format == "pdf":
                document.delete_page(number)
            page = document.new_page(number if number < document.page_count else -1, *imported.page_sizes[number])
            page.insert_image(page.rect, stream=scan)
        if not imported.scans:
            _draw_text(document, imported)
        return bytes(document.tobytes(garbage=1))


def _draw_text(document: pymupdf.Document, imported: Imported) -> None:
    width, height = imported.page_sizes[0]
    fonts = pymupdf.Font("helv"), pymupdf.Font("hebo")
    placed = [(imported.on_paper(fragment.box), fragment) for fragment in imported.fragments]
    for number in sorted({box.page for box, _ in placed}.union(range(min(math.ceil(height / SHEET_HEIGHT), 500)))):
        page = document.new_page(-1, width, min(height - number * SHEET_HEIGHT, SHEET_HEIGHT + _OVERLAP))
        writer = pymupdf.TextWriter(page.rect)
        for box, fragment in placed:
            if box.page == number:
                _write(writer, fragment, box, fonts[fragment.style.bold])
        writer.write_text(page)


def _write(writer: pymupdf.TextWriter, fragment: Fragment, box: Box, font: pymupdf.Font) -> None:
    """Shrunk to its box, because the box was worked out with other letter widths."""
    height = box.bottom - box.top
    lines = _even_lines(fragment.text, max(1, min(round(height / (1.25 * fragment.size)), 1 + len(fragment.text) // 8)))
    size = min(fragment.size, box.width / max(max(font.text_length(line, 1) for line in lines), 0.1))
    pitch = (height - fragment.size) / max(len(lines) - 1, 1)
    baseline = box.top + 0.82 * fragment.size
    if fragment.bullet:
        writer.append((box.left - 0.7 * size, baseline), "•", font, size)
    for index, line in enumerate(lines):
        writer.append((box.left, baseline + index * pitch), line, font, size)


def _even_lines(text: str, count: int) -> list[str]:
    lines: list[str] = []
    share = math.ceil(len(text) / count)
    while len(text) > share and len(lines) < count - 1:
        space = text.find(" ", max(share - 3, 1), share + 12)
        cut = space if space > 0 else share
        lines.append(text[:cut])
        text = text[cut:].lstrip()
    return [*lines, text]
