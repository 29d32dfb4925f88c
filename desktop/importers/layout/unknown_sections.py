"""Sections of a plain text whose heading is in unknown words. With no type to go by, the entries below give it away."""

from desktop.domain.resume import SectionKind
from desktop.importers.document import Block, Document
from desktop.importers.fragment import Fragment
from desktop.importers.layout.headings import worded_as_heading
from desktop.importers.line import Line
from desktop.importers.phrases import (
    heading_period,
    is_degree,
    is_organization,
    is_place,
    is_school,
    is_sentence,
    title_score,
)
from desktop.importers.rows import as_lines, gap_between
from desktop.importers.vocabulary import HEADINGS

_BLANK_LINE = 1.0
_MOST_HEAD_LINES = 5

Paragraph = list[Line]


def split_off_unknown_sections(document: Document) -> None:
    blocks = document.blocks if document.sheets.in_order else []
    for index, block in enumerate(blocks):  # it also visits the blocks that it adds
        if section := _take_section(block, {other.kind for other in blocks}):
            blocks.insert(index + 1, section)


def _take_section(block: Block, present: set[str]) -> Block | None:
    paragraphs = _paragraphs(block)
    for index, paragraph in enumerate(paragraphs[1:], start=1):
        kind = _entry_kind(paragraph)
        if kind is None or block.kind == "contact":
            continue
        lone = index > 1 and _is_lone_heading(paragraphs[index - 1])
        first = paragraphs[index - lone][0]
        if HEADINGS.pattern("experience").search(first.text) and first.text.istitle() and not title_score(first.text):
            return _cut(block, first, "custom", headed=True)
        # Jobs under a heading such as "Career Summary" are where they belong.
        missing = kind not in present and kind != _entry_kind(paragraphs[0])
        if lone and (missing or _sets_headings_apart(block, paragraphs)):
            return _cut(block, first, kind if missing else "custom", headed=True)
        if missing and block.kind not in {"projects", "custom"}:
            headed = _opens_with_heading(paragraph, paragraphs[index + 1 :])
            if headed or block.kind == "skills":
                return _cut(block, paragraph[0], kind, headed)
    return None


def _paragraphs(block: Block) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    for line in as_lines(block.rows):
        if not paragraphs or line.gap > _BLANK_LINE:
            paragraphs.append([])
        paragraphs[-1].append(line)
    return paragraphs


def _entry_kind(paragraph: Paragraph) -> SectionKind | None:
    heads = [cell.text for line in paragraph[:_MOST_HEAD_LINES] if not line.bullet for cell in line.cells]
    periods = [period for text in heads if (period := heading_period(text))]
    if periods and any(map(is_degree, heads)) and any(map(is_school, heads)):
        return "education"
    described = any(map(title_score, heads)) or (is_sentence(paragraph[-1].text) and not any(map(is_degree, heads)))
    described = described or (paragraph[-1].bullet and not any(map(is_school, heads)))
    return "work" if described and any(period.is_range for period in periods) else None


def _names_nothing(line: Line) -> bool:
    """It could be a heading, being no part of an entry."""
    named = any(test(line.text) for test in (title_score, is_organization, is_school, is_degree, is_place))
    return len(line.cells) == 1 and not line.bullet and not named and worded_as_heading(line.text)


def _is_lone_heading(paragraph: Paragraph) -> bool:
    return len(paragraph) == 1 and _names_nothing(paragraph[0])


def _sets_headings_apart(block: Block, paragraphs: list[Paragraph]) -> bool:
    """Whether a blank line follows the known heading, and not the first line of its first entry."""
    first = paragraphs[0]
    return block.heading is not None and gap_between(block.heading, first[0].cells[0]) > _BLANK_LINE and len(first) > 1


def _opens_with_heading(paragraph: Paragraph, later: list[Paragraph]) -> bool:
    """Whether it has a line above its date that the next entry lacks, or that a lone entry has no use for."""
    kind = _entry_kind(paragraph)
    usual = next((_lines_above_date(other) for other in later if _entry_kind(other) == kind), None)
    above = _lines_above_date(paragraph)
    if usual is None:
        named = " ".join(line.text for line in paragraph[1 : above + 1])
        spare = (is_degree(named) and is_school(named)) or (bool(title_score(named)) and is_organization(named))
        return above > 0 and spare and _names_nothing(paragraph[0])
    return above > usual and _names_nothing(paragraph[0])


def _lines_above_date(paragraph: Paragraph) -> int:
    return next(index for index, line in enumerate(paragraph) if any(heading_period(c.text) for c in line.cells))


def _cut(block: Block, first: Line, kind: SectionKind, headed: bool) -> Block:
    """Takes that line and all below it out of the block."""
    cells: list[Fragment] = [cell for row in block.rows for cell in row]
    at = cells.index(first.cells[0])
    block.parts = [cells[:at]]
    return Block(kind, cells[at] if headed else None, [cells[at + headed :]])
