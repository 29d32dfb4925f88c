"""From positioned text to a resume: a list of passes over one document."""

from collections.abc import Callable

from desktop.importers.checks import mark_doubts, report_lost_words
from desktop.importers.document import Document
from desktop.importers.fragment import Sheets
from desktop.importers.layout.arranging import arrange_lines
from desktop.importers.layout.blocks import find_regions, gather_blocks
from desktop.importers.layout.date_slots import mark_date_slots
from desktop.importers.layout.heading_lines import mend_heading_lines
from desktop.importers.layout.kinds import settle_kinds
from desktop.importers.layout.margins import set_margins_aside
from desktop.importers.layout.name import find_name
from desktop.importers.layout.paragraphs import join_paragraphs
from desktop.importers.layout.unknown_sections import split_off_unknown_sections
from desktop.importers.structure.contact import read_contact
from desktop.importers.structure.sections import read_sections

PASSES: tuple[Callable[[Document], None], ...] = (
    # Layout: what belongs together, and in which order it is read.
    set_margins_aside,
    find_name,
    mend_heading_lines,
    find_regions,
    gather_blocks,
    join_paragraphs,
    split_off_unknown_sections,
    settle_kinds,
    mark_date_slots,
    arrange_lines,
    # Structure: which field each piece of text is.
    read_contact,
    read_sections,
    # Checks: what the user should look at.
    mark_doubts,
    report_lost_words,
)


def run_passes(sheets: Sheets) -> Document:
    document = Document(sheets, sheets.fragments)
    for run in PASSES:
        if document.fragments:
            run(document)
    return document
