"""Letters, reports and prep sheets, in the same type and colours as a resume."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from desktop.domain.resume import Resume
from desktop.exporters.layout import blocks as parts
from desktop.exporters.layout.header import compose_header
from desktop.exporters.layout.look import Look, look_of
from desktop.exporters.layout.runs import clean, rich
from desktop.exporters.pdf import write_pdf
from desktop.exporters.template import HeaderTemplate
from desktop.text.language import language_of


@dataclass(frozen=True)
class Heading:
    text: str
    level: Literal[1, 2] = 1


@dataclass(frozen=True)
class Paragraph:
    """May hold `**bold**` and `*italic*`. Its line breaks are kept."""

    text: str


@dataclass(frozen=True)
class Bullets:
    items: tuple[str, ...]


@dataclass(frozen=True)
class Table:
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


Block = Heading | Paragraph | Bullets | Table


@dataclass(frozen=True)
class Document:
    title: str
    blocks: tuple[Block, ...]
    letterhead: bool = False  # open with the resume's name and contact details in place of the title


def render_document(document: Document, format: Literal["pdf", "docx"], like: Resume | None = None) -> bytes:
    layout = compose_document(document, like)
    if format == "pdf":
        return write_pdf(layout).data
    from desktop.exporters.word import write_docx

    return write_docx(layout)


def compose_document(document: Document, like: Resume | None = None) -> parts.Layout:
    like = like or Resume(language=language_of(document.title))
    look = look_of(like)
    if document.letterhead:
        header = compose_header(like.contact, look)
    else:
        look = replace(look, template=look.template.replace(header=HeaderTemplate(name_scale=1.8)))
        header = (parts.Paragraph("name", (parts.Run(clean(document.title), look.color("ink"), bold=True),)),)
    body = tuple(part for block in document.blocks for part in _compose(block, look))
    return parts.Layout(look, clean(document.title), clean(like.contact.name), header, body)


def _compose(block: Block, look: Look) -> list[parts.Block]:
    ink = look.color("ink")
    match block:
        case Heading(text, level):
            run = parts.Run(clean(text), look.color(look.template.heading.tone) if level == 1 else ink, bold=True)
            return [parts.Paragraph("heading" if level == 1 else "entry", (run,), keep_with_next=True)]
        case Paragraph(text):
            lines = ["", *text.splitlines()]
            return [
                parts.Paragraph("subentry" if previous.strip() else "prose", rich(line, ink))
                for previous, line in pairwise(lines)
                if line.strip()
            ]
        case Bullets(items):
            return [parts.Paragraph("bullet", rich(item, ink)) for item in items]
        case Table():
            return [_grid(block, ink)] if block.header else []


def _grid(table: Table, color: str) -> parts.Grid:
    count = max(map(len, (table.header, *table.rows)))
    rows = [(*row, *[""] * (count - len(row))) for row in (table.header, *table.rows)]
    # The root lets a column of sentences be wider than one of numbers without crushing it.
    weights = [math.sqrt(max(4, *(len(cell.encode()) for cell in column))) for column in zip(*rows, strict=True)]
    header = tuple(parts.Paragraph("cell", (parts.Run(clean(cell), color, bold=True),)) for cell in rows[0])
    body = (tuple(parts.Paragraph("cell", rich(cell, color)) for cell in row) for row in rows[1:])
    return parts.Grid((header, *body), tuple(weight / sum(weights) for weight in weights))
