"""Which of a section's lines describe an entry, and so can head none."""

from desktop.domain.resume import SectionKind
from desktop.importers import vocabulary
from desktop.importers.characters import width_in_ems
from desktop.importers.line import Line
from desktop.importers.phrases import (
    LABEL,
    has_range,
    is_date,
    is_degree,
    is_organization,
    is_school,
    is_sentence,
    opens_with_degree,
    title_score,
)
from desktop.importers.structure.parts import split_heading
from desktop.importers.vocabulary import WORDS
from desktop.text.language import has_han

_FIELD_LABELS = {"organization", "title", "team", "date", "location", "link"}
_OPENING = 12  # characters
_LONGEST_GRADE = 40
_MOST_NAME_WORDS = 3


def find_prose(lines: list[Line], kind: SectionKind) -> list[bool]:
    first = lines[0]
    has_ranges = any(has_range(cell) for line in lines for cell in line.cells)
    dates_head = kind != "custom" and (has_ranges or (kind == "projects" and first.look.bold))

    def is_prose(line: Line, following: Line) -> bool:
        if _is_subheading(line, first, kind):
            return True
        if line.bullet:
            return not _bullet_heads(line, first, kind)
        if line.period:
            return dates_head and not line.period.is_range and line is not first and _mentions_date(line, kind)
        if line.leads or _opens_with_name(line, kind) or _is_styled_like(line, first):
            return False
        labelled = labels_text(line.cells[0].text) and not _is_job_with_colon(line, following, kind)
        return labelled or any(is_sentence(cell.text) for cell in line.cells)

    return list(map(is_prose, lines, [*lines[1:], lines[-1]]))


def labels_text(text: str) -> bool:
    """True of "Achievements:" and "Tools: Git", and false of "Employer: Acme"."""
    label = LABEL.match(text)
    return label is not None and (label.end() == len(text) or vocabulary.field_of_label(label[1]) not in _FIELD_LABELS)


def _is_job_with_colon(line: Line, following: Line, kind: SectionKind) -> bool:
    """As "Fernhill Hospital: Charge Nurse" is, above its dates."""
    return kind == "work" and bool(title_score(line.text) and following.period and following.is_aside)


def _is_subheading(line: Line, first: Line, kind: SectionKind) -> bool:
    if vocabulary.is_bare_label(line.text) or (kind == "education" and vocabulary.heading_kind(line.text) == "custom"):
        return True
    announces = line is not first and line.text[-1] in ":："
    return announces and not (line.period or title_score(line.text) or is_organization(line.text))


def _bullet_heads(line: Line, first: Line, kind: SectionKind) -> bool:
    """Some lists have a bullet before each entry."""
    cell, is_career = line.cells[0], kind in {"work", "education"}
    if kind == "education" and first.bullet and opens_with_degree(cell.text):
        return True
    if period := line.period:
        set_apart = cell.styles[0].bold or len(line.cells) > 1 or is_date(cell.text)
        listed = period.is_range and is_career and (first.bullet or not period.span[0])
        return set_apart or listed or (line is first and kind != "custom")
    opens = line is first and (is_career or kind == "projects")
    return (opens or (first.bullet and line.look == first.look and cell.style.bold)) and not is_sentence(cell.text)


def _opens_with_name(line: Line, kind: SectionKind) -> bool:
    """A project's name in bold, a degree or a grade, whatever follows it."""
    cell = line.cells[0]
    if kind == "projects":
        return cell.styles[0].bold and not cell.style.bold and not LABEL.match(cell.text)
    if kind != "education":
        return False
    graded = len(line.text) < _LONGEST_GRADE and WORDS.finder("grades").search(cell.text[:_OPENING])
    return bool(graded) or (is_degree(cell.text[:_OPENING]) and not LABEL.match(cell.text))


def _mentions_date(line: Line, kind: SectionKind) -> bool:
    """True of "Employee of the Month, May 2019"."""
    if len(line.cells) > 1 or line.cells[0].styles[0].bold:
        return False
    names = [name.text for name in split_heading([line], kind).names]
    words = sum(width_in_ems(name) / 2 if has_han(name) else len(name.split()) for name in names)
    tests = (
        (is_school, is_degree) if kind == "education" else (title_score, is_organization, vocabulary.is_career_break)
    )
    return words > _MOST_NAME_WORDS and not any(test(name) for test in tests for name in names)


def _is_styled_like(line: Line, first: Line) -> bool:
    bold = all(style.bold for style in line.cells[0].styles) and not line.text.endswith((":", "：", ".", "。"))
    return bold and not first.bullet and line.look == first.look
