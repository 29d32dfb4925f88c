"""From a file's positioned text to a resume."""

import re

from desktop.domain.resume import DEFAULT_TITLES, Entry, Resume, Section, SectionKind
from desktop.importers.fragment import Fragment, Line, Sheets
from desktop.importers.layout.blocks import Block, find_blocks
from desktop.importers.layout.date_slots import mark_date_slots
from desktop.importers.layout.gutters import entry_lines, skill_lines
from desktop.importers.layout.headings import body_size
from desktop.importers.layout.margins import margin_text
from desktop.importers.layout.rows import group_rows
from desktop.importers.phrases import heading_period, is_school, is_sentence
from desktop.importers.result import GUESSED, LIKELY, SURE, Ledger
from desktop.importers.structure.bullets import make_bullet
from desktop.importers.structure.certificates import read_certificates
from desktop.importers.structure.contact import ContactReader
from desktop.importers.structure.entries import read_entries
from desktop.importers.structure.grouping import is_dated
from desktop.importers.structure.kinds import settle_kinds
from desktop.importers.structure.name import find_name
from desktop.importers.structure.skills import read_skills
from desktop.importers.structure.unknown_sections import split_off_unknown_sections
from desktop.importers.vocabulary import SECTION_NUMBER, heading_kind, is_column_head
from desktop.text.language import Language, has_han, language_of

_ORNAMENTS = re.compile(r"^[^\w<\[【(]+|[ :：|/#*=_-]+$")


def build_resume(sheets: Sheets) -> tuple[Resume, Ledger]:
    ledger = Ledger()
    for fragment in sheets.hidden:
        ledger.leave(fragment, "hidden")
    margins = margin_text(sheets)
    fragments = [fragment for fragment in sheets.fragments if fragment not in margins]
    for fragment in sheets.fragments:
        if fragment in margins:
            ledger.leave(fragment, "margin")
    if not fragments:
        return Resume(), ledger
    language = language_of(" ".join(fragment.text for fragment in fragments))
    name = find_name(fragments)
    blocks = find_blocks(sheets, fragments, name)
    blocks = settle_kinds(split_off_unknown_sections(blocks) if sheets.in_order else blocks)
    mark_date_slots(blocks)

    reader = ContactReader(ledger, chinese=language == "zh")
    left = reader.read_name(name)
    untitled: list[Block] = []
    for block in (block for block in blocks if block.kind == "contact"):
        rows, entries = _split_off_entries(block.rows)
        untitled += entries
        left += [fragment for row in rows for fragment in reader.read_row(row)]
    reader.look_elsewhere(sheets.footer + [f for f in sheets.fragments if f.box.page == 0 or f in margins])

    prose = [fragment for fragment in left if is_sentence(fragment.text)]
    for fragment in left:
        if fragment not in prose:
            ledger.leave(fragment)
    opening = [Block("summary", None, [prose])] if prose else []
    sections = [_section(block, language, ledger) for block in opening + untitled + blocks if block.kind != "contact"]
    return Resume(language=language, contact=reader.contact(sheets.photo), sections=_merged(sections)), ledger


def _split_off_entries(rows: list[list[Fragment]]) -> tuple[list[list[Fragment]], list[Block]]:
    """A job or a school that has no heading of its own: it begins at its date, or just above."""
    for index, row in enumerate(rows):
        if any((period := heading_period(cell.text)) and period.is_range for cell in row):
            start = index - 1 if index and len(row) == 1 and len(row[0].text) < 26 else index
            kind: SectionKind = (
                "education" if any(is_school(cell.text) for r in rows[start : index + 1] for cell in r) else "work"
            )
            return rows[:start], [Block(kind, None, [[cell for row in rows[start:] for cell in row]])]
    return rows, []


def _section(block: Block, language: Language, ledger: Ledger) -> Section:
    kind: SectionKind = "custom" if block.kind == "contact" else block.kind
    title = _title(block.heading.text) if block.heading else DEFAULT_TITLES[language][kind]
    section = Section(kind=kind, title=title, entries=tuple(_entries(block, kind, ledger)))
    if block.heading:
        ledger.note(section.id, "title", [block.heading], SURE if heading_kind(block.heading.text) else LIKELY)
    elif kind != "summary":
        ledger.note(section.id, "title", block.parts[0][:1], GUESSED)
    return section


def _title(heading: str) -> str:
    """Without its colon, ornaments and letter spacing. Capitals are the template's business."""
    title = re.sub(r"^[<\[【](.*)[>\]】]$", r"\1", _ORNAMENTS.sub("", SECTION_NUMBER.sub("", heading))).strip()
    if all(len(word) == 1 for word in title.split()):
        title = title.replace(" ", "")
    if title.isupper() and not has_han(title):
        small = {"and", "of", "in", "for", "the"}
        title = " ".join(
            w if w in {"IT", "AI"} else w.lower() if w.lower() in small else w.title() for w in title.split()
        )
    return title


def _entries(block: Block, kind: SectionKind, ledger: Ledger) -> list[Entry]:
    if kind == "skills":
        return read_skills([line for part in block.parts for line in skill_lines(part)], ledger)
    if kind == "summary":
        return _paragraphs([Line([cell]) for row in block.rows for cell in row], ledger)
    parts = [_without_column_heads(part, ledger) for part in block.parts]
    if kind == "projects":
        parts = [_without_subheadings(part, ledger) for part in parts]
    lines = [line for part in parts for line in entry_lines(part)]
    if kind == "certificates":
        return read_certificates(lines, ledger)
    if kind == "custom" and not any(_heads_entry(line) for line in lines):
        return _paragraphs(lines, ledger)
    return read_entries(lines, kind, ledger)


def _without_column_heads(part: list[Fragment], ledger: Ledger) -> list[Fragment]:
    """Such as "Degree", "Institute" and "Year" at the top of a table."""
    first = group_rows(part)[0]
    if len(first) < 2 or len(first) == len(part) or not all(is_column_head(cell.text) for cell in first):
        return part
    for cell in first:
        ledger.leave(cell, "label")
    return [cell for cell in part if cell not in first]


def _without_subheadings(part: list[Fragment], ledger: Ledger) -> list[Fragment]:
    """Such as "Research projects" and "Personal projects", where larger type divides one section."""
    alone = (row[0] for row in group_rows(part)[:-1] if len(row) == 1)
    body = body_size(part)
    labels = [c for c in alone if c.size > 1.05 * body and heading_kind(c.text) == "projects"]
    if len(labels) < 2:
        return part
    for cell in labels:
        ledger.leave(cell, "label")
    return [cell for cell in part if cell not in labels]


def _heads_entry(line: Line) -> bool:
    first = line.cells[0]
    return not line.bullet and (
        is_dated(line) or (first.styles[0].bold and ":" not in first.text and "：" not in first.text)
    )


def _paragraphs(lines: list[Line], ledger: Ledger) -> list[Entry]:
    return [Entry(bullets=tuple(make_bullet(line.whole, ledger) for line in lines))] if lines else []


def _merged(sections: list[Section]) -> tuple[Section, ...]:
    """A heading that is printed again on the next page opens no new section."""
    by_title: dict[tuple[str, str], Section] = {}
    for section in sections:
        key = (section.kind, section.title.casefold())
        earlier = by_title.get(key)
        by_title[key] = earlier.replace(entries=earlier.entries + section.entries) if earlier else section
    return tuple(by_title.values())
