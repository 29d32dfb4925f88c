"""What a parser gets out of an exported file, and whether every field is in it, in order."""

import io
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from desktop.exporters.layout.blocks import Block, Layout, paragraphs, text_of
from desktop.exporters.mupdf_lock import MUPDF_LOCK
from desktop.exporters.typeset.pages import page_label
from desktop.runtime.i18n import series, tr

_QUOTED_FIELDS = 3
_QUOTED_LENGTH = 40


@dataclass(frozen=True)
class ReadBack:
    text: str
    fields: int
    missing: tuple[str, ...]
    misplaced: tuple[str, ...]

    @property
    def warnings(self) -> list[str]:
        warnings = []
        if self.missing:
            warnings.append(
                tr("A parser will not find this as you wrote it: {fields}.", fields=_quoted(self.missing)),
            )
        if self.misplaced:
            warnings.append(
                tr(
                    "A parser will read this out of order: {fields}. Try another template.",
                    fields=_quoted(self.misplaced),
                )
            )
        return warnings


def read_back(layout: Layout, text: str) -> ReadBack:
    """Each column must be whole and in order. Where a line breaks does not matter."""
    found = _squeezed(text)
    missing, misplaced, count = [], [], 0
    for column in ((*layout.header, *layout.body), layout.sidebar):
        position = 0
        for field in _fields(column):
            count += 1
            wanted = _squeezed(field)
            if (at := found.find(wanted, position)) >= 0:
                position = at + len(wanted)
            elif wanted in found:
                misplaced.append(field)
            else:
                missing.append(field)
    return ReadBack(text, count, tuple(missing), tuple(misplaced))


def layout_risks(layout: Layout) -> list[str]:
    if not layout.sidebar:
        return []
    return [
        tr(
            "This template has two columns, and a parser that reads across the page will mix them. "
            "For an online application, choose a template with one column."
        )
    ]


def pdf_text(data: bytes) -> str:
    return without_page_numbers(pdf_pages(data))


def pdf_pages(data: bytes) -> list[str]:
    import pymupdf

    with MUPDF_LOCK, pymupdf.open(stream=data, filetype="pdf") as document:
        return [document[number].get_text() for number in range(len(document))]


def without_page_numbers(pages: Sequence[str]) -> str:
    if len(pages) == 1:
        return _tidy(pages[0])
    labels = (page_label(number, len(pages)) for number in range(1, len(pages) + 1))
    return "".join(_tidy(page.rstrip().removesuffix(label)) for page, label in zip(pages, labels, strict=True))


def docx_text(data: bytes) -> str:
    import docx

    return "".join(f"{paragraph.text}\n" for paragraph in docx.Document(io.BytesIO(data)).element.xpath("//w:p"))


def _fields(blocks: Sequence[Block]) -> Iterator[str]:
    for paragraph in paragraphs(*blocks):
        for runs in (paragraph.lead, paragraph.runs, paragraph.aside):
            groups = groupby(runs, key=lambda run: run.kind == "separator")
            yield from (text_of(tuple(group)) for is_separator, group in groups if not is_separator)


def _squeezed(text: str) -> str:
    """Without spaces and the characters that only steer their neighbours."""
    letters = unicodedata.normalize("NFKC", text)
    return "".join(
        c for c in letters if not (c.isspace() or unicodedata.category(c) == "Cf" or "\ufe00" <= c <= "\ufe0f")
    )


def _quoted(fields: Sequence[str]) -> str:
    shown = (field if len(field) <= _QUOTED_LENGTH else f"{field[:_QUOTED_LENGTH]}…" for field in fields)
    quoted = [f"“{field}”" for field in shown]
    return series(quoted[:_QUOTED_FIELDS]) + (" …" if len(quoted) > _QUOTED_FIELDS else "")


def _tidy(text: str) -> str:
    return "".join(f"{line.strip()}\n" for line in text.splitlines() if line.strip())
