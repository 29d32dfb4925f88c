"""The importers' front door. Readers are imported when needed, since each brings a large library."""

from dataclasses import replace

from desktop.importers import limits
from desktop.importers.day_order import settle_day_order
from desktop.importers.formats import detect, open_archive, text_of
from desktop.importers.fragment import Sheets
from desktop.importers.layout.plain import plain_text
from desktop.importers.passes import run_passes
from desktop.importers.readers.text import read_text
from desktop.importers.result import Format, Imported
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress, no_progress


def read_resume(
    data: bytes, name: str, cancel: CancelToken | None = None, progress: Progress = no_progress
) -> Imported:
    kind = detect(data, name)
    if kind == "json":
        from desktop.importers.readers.json_resume import read_json_resume

        imported = read_json_resume(text_of(data))
    elif kind == "linkedin":
        from desktop.importers.readers.linkedin import read_linkedin

        with open_archive(data) as archive:
            imported = read_linkedin(archive)
    else:
        imported = _understood(_sheets(data, kind, cancel or CancelToken(), progress), kind)
    contact = imported.resume.contact
    if not (imported.resume.sections or contact.email or contact.phone):
        raise UserError(
            tr("No resume was found in this: it has no contact details and no sections. Choose another file.")
        )
    printed = text_of(data) if kind == "json" else "\n".join(fragment.text for fragment in imported.fragments)
    resume, sources = settle_day_order(imported.resume, imported.sources, printed)
    if kind == "pdf":
        from desktop.importers.pdf_look import pdf_look

        resume = resume.replace(design=pdf_look(imported, data))
    return replace(imported, resume=resume, sources=sources, format=kind, name=name)


def read_plain_text(data: bytes, name: str, cancel: CancelToken | None = None, progress: Progress = no_progress) -> str:
    """Any document as text with one paragraph a line, such as a job posting."""
    kind = detect(data, name)
    if kind == "linkedin":
        raise UserError(tr("This is a LinkedIn data export, not a document. Use a PDF, DOCX, HTML or text file."))
    if kind in {"text", "markdown", "json"}:
        text = text_of(data)
    elif kind == "html":
        from desktop.importers.readers.job_page import job_page_text

        text = job_page_text(text_of(data))
    else:
        text = plain_text(_sheets(data, kind, cancel or CancelToken(), progress))
    limits.check_characters(len(text))
    return text


def _sheets(data: bytes, kind: Format, cancel: CancelToken, progress: Progress) -> Sheets:
    if kind == "pdf":
        from desktop.importers.readers.pdf import read_pdf

        sheets = read_pdf(data, cancel, progress)
    elif kind == "docx":
        from desktop.importers.readers.word.document import read_docx

        with open_archive(data) as archive:
            sheets = read_docx(archive)
    elif kind == "image":
        from desktop.importers.readers.picture import read_picture

        sheets = read_picture(data, cancel, progress)
    else:
        sheets = read_text(_as_text(data, kind), is_markdown=kind != "text")
    if not sheets.fragments:
        raise UserError(tr("The file has no text in it. Choose another file, or paste the text."))
    limits.check_characters(sum(len(fragment.text) for fragment in sheets.fragments))
    return sheets


def _as_text(data: bytes, kind: Format) -> str:
    if kind in {"text", "markdown"}:
        return text_of(data)
    from desktop.importers.readers import office
    from desktop.importers.readers.html import html_to_text

    if kind == "rtf":
        return office.rtf_as_markdown(data)
    if kind == "odt":
        with open_archive(data) as archive:
            return html_to_text(office.odt_as_html(archive), marks=True)
    return html_to_text(office.doc_as_html(data) if kind == "doc" else text_of(data), marks=True)


def _understood(sheets: Sheets, kind: Format) -> Imported:
    document = run_passes(sheets)
    warnings = []
    if sheets.scans:
        warnings.append(tr("The text was recognised from a picture. Check names and numbers."))
    if kind in {"doc", "rtf", "odt"}:
        warnings.append(
            tr("Text boxes in this format lose their places. If the file has any, import it as DOCX or PDF.")
        )
    if sheets.repaired:
        warnings.append(tr("Some characters were recognised from the picture of the page. Check names and numbers."))
    if sheets.hidden:
        warnings.append(tr("The file holds hidden text (white, tiny or invisible), which was left out."))
    return Imported(
        document.resume,
        document.ledger.sources,
        tuple(document.ledger.leftovers),
        tuple(warnings),
        tuple(sheets.sizes),
        tuple(sheets.fragments),
        sheets.scans,
    )
