"""The exporters' front door: a resume as a file in any format, read back and checked."""

import json
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Literal, get_args

from desktop.domain.resume import Resume
from desktop.exporters.fit import as_printed
from desktop.exporters.json_resume import to_json_resume
from desktop.exporters.layout.blocks import Layout
from desktop.exporters.layout.compose import compose
from desktop.exporters.pdf import write_pdf
from desktop.exporters.plain_text import write_markdown, write_text
from desktop.exporters.read_back import ReadBack, docx_text, layout_risks, pdf_text, read_back
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

Format = Literal["pdf", "docx", "txt", "md", "json"]
FORMATS: tuple[Format, ...] = get_args(Format)


@dataclass(frozen=True)
class Rendered:
    data: bytes
    text: str  # as a parser gets it
    warnings: tuple[str, ...] = ()
    check: ReadBack | None = None  # None where the file is its own text
    pages: int | None = None


def format_of(path: PurePath) -> Format:
    extension = path.suffix.lower().removeprefix(".")
    for known in FORMATS:
        if known == {"markdown": "md", "text": "txt"}.get(extension, extension):
            return known
    raise UserError(
        tr("Cannot tell which format “{name}” should have. End it in .pdf, .docx, .txt, .md or .json.", name=path.name)
    )


def render(resume: Resume, format: Format) -> Rendered:
    layout = compose(as_printed(resume))
    if not (layout.header or layout.body or layout.sidebar):
        raise UserError(tr("The resume is empty. Fill in a name or a section before you export it."))
    if format != "json":
        rendered, target = render_layout(layout, format), resume.design.pages
        if not (target and rendered.pages and rendered.pages > target):
            return rendered
        return replace(rendered, warnings=(*rendered.warnings, too_long(rendered.pages, target)))
    shown = resume if layout.photo else resume.replace(contact=resume.contact.replace(photo=""))
    text = json.dumps(to_json_resume(shown), ensure_ascii=False, indent=2) + "\n"
    return Rendered(text.encode(errors="replace"), text)


def too_long(pages: int, target: int) -> str:
    return tr("It now takes {pages} pages instead of {target}. Shorten or hide something.", pages=pages, target=target)


def render_layout(layout: Layout, format: Literal["pdf", "docx", "txt", "md"]) -> Rendered:
    if format == "pdf":
        pdf = write_pdf(layout)
        return _checked(layout, pdf.data, pdf_text(pdf.data), pdf.warnings, pdf.pages)
    if format == "docx":
        from desktop.exporters.word import write_docx

        data = write_docx(layout)
        return _checked(layout, data, docx_text(data), layout.warnings)
    text = write_text(layout) if format == "txt" else write_markdown(layout)
    return Rendered(text.encode(), text)


def _checked(layout: Layout, data: bytes, text: str, warnings: tuple[str, ...], pages: int | None = None) -> Rendered:
    check = read_back(layout, text)
    return Rendered(data, text, (*warnings, *check.warnings, *layout_risks(layout)), check, pages)
