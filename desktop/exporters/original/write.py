"""The template "My original": the tailored resume as its own Word file, or as a PDF of that, checked."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from desktop.domain.align import counterparts, renamed
from desktop.domain.original import Original
from desktop.domain.resume import Resume
from desktop.domain.tree import item_text, places
from desktop.exporters.formats import Rendered, too_long
from desktop.exporters.mupdf_lock import MUPDF_LOCK
from desktop.exporters.original import office
from desktop.exporters.original.characters import join_runs, split_runs
from desktop.exporters.original.editor import edit
from desktop.exporters.original.located import Located
from desktop.exporters.original.package import Package, find
from desktop.exporters.pdf import ItemBox, RenderedPdf
from desktop.exporters.read_back import ReadBack, pdf_pages
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import sentences, tr
from desktop.text.emphasis import plain
from desktop.text.normalize import letters


def render_original(resume: Resume, original: Original, format: Literal["pdf", "docx"]) -> Rendered:
    written, before = write_into(resume, original), Package(original.data, original.hidden_texts)
    grown = len(letters(written.text)) > len(letters(before.text()))
    try:
        pdf = office.to_pdf(written.data)
    except UserError:
        if format == "pdf":
            raise
        notes = [tr("The pages were not counted, as that needs LibreOffice or Word.")]
        notes += [tr("The text has grown: open the file and check that it still fits.")] * grown
        return replace(written, warnings=(*written.warnings, sentences(notes)))
    pages = pdf_pages(pdf)
    had = len(pdf_pages(office.to_pdf(before.save()))) if len(pages) > 1 else 1
    warnings = [
        *written.warnings,
        *[too_long(len(pages), had)] * (len(pages) > had),
        *_box_warnings(written.data, before),
    ]
    data, text = (pdf, "".join(pages)) if format == "pdf" else (written.data, written.text)
    return Rendered(data, text, tuple(warnings), written.check, len(pages))


def preview_original(resume: Resume, original: Original) -> RenderedPdf:
    """Items are found on the pages by their words."""
    import pymupdf

    pdf = render_original(resume, original, "pdf")
    texts = {item_id: item_text(place.item) for item_id, place in places(resume.visible()).items()}
    with MUPDF_LOCK, pymupdf.open(stream=pdf.data, filetype="pdf") as document:
        pages = [(number, document[number].get_textpage()) for number in range(len(document))]
        boxes = tuple(
            ItemBox(item_id, number, box.x0, box.y0, box.width, box.height)
            for number, page in pages
            for item_id, text in texts.items()
            for box in (page.search(text, quads=False) if text else ())
        )
    return RenderedPdf(pdf.data, len(pages), boxes, pdf.warnings)


def write_into(resume: Resume, original: Original) -> Rendered:
    """Needs no office program, and so counts no pages."""
    imported = renamed(original.resume, counterparts(original.resume, resume))
    package = Package(original.data, original.hidden_texts)
    split_runs(package)
    edit(file := Located(package, imported), _printed(resume))
    fields = [plain(span.text) for spans in file.spans.values() for span in spans.values()]
    join_runs(package)
    data = package.save()
    text = Package(data).text()
    found = letters(text)
    check = ReadBack(text, len(fields), tuple(field for field in fields if letters(field) not in found), ())
    unplaced = (
        tr("Your Word file has no place for this change, so make it there by hand: {change}.", change=change)
        for change in file.unplaced
    )
    return Rendered(data, text, (*unplaced, *check.warnings), check)


def _printed(resume: Resume) -> Resume:
    """What is visible, without a heading whose content is all hidden."""
    shown = resume.visible()
    emptied = {s.id for s in resume.sections if s.entries} - {
        s.id for s in shown.sections if any(e.bullets or e.label or e.detail for e in s.entries)
    }
    return shown.replace(sections=tuple(section for section in shown.sections if section.id not in emptied))


def _box_warnings(data: bytes, before: Package) -> Iterator[str]:
    """A text box does not push what follows it down, so more text may be cut off or run into the next box."""

    def boxes(package: Package) -> list[str]:
        path = "//w:txbxContent[not(ancestor::mc:Fallback)]"
        return ["".join(find(box, ".//w:t/text()")) for part in package.parts for box in find(part, path)]

    for old, new in zip(boxes(before), boxes(Package(data)), strict=False):
        if len(new) > len(old):
            yield tr("The text box that begins “{text}” has more text now. Check that it still fits.", text=new[:20])
