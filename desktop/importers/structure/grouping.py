"""A section's lines into entries: which lines head an entry, and where the next one begins."""

import re
from collections import Counter
from dataclasses import dataclass, field

from desktop.domain.resume import SectionKind
from desktop.importers import vocabulary
from desktop.importers.characters import width_in_ems
from desktop.importers.dates import is_duration
from desktop.importers.fragment import Line, Style
from desktop.importers.phrases import (
    LABEL,
    is_date,
    is_date_cell,
    is_degree,
    is_organization,
    is_place,
    is_school,
    is_sentence,
    period_of,
    title_score,
)
from desktop.importers.structure.parts import split_heading
from desktop.importers.vocabulary import WORDS
from desktop.text.contacts import LINK
from desktop.text.language import has_han

_FIELD_LABELS = {"organization", "title", "team", "date", "location", "link"}
_WIDER_GAP = 0.35


@dataclass
class Group:
    heads: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)

    @property
    def dated(self) -> bool:
        return any(map(is_dated, self.heads))


def is_dated(line: Line) -> bool:
    return any(period_of(cell) for cell in line.cells)


def line_look(line: Line) -> Style:
    cell = next((cell for cell in line.cells if not is_date_cell(cell)), line.cells[0])
    style = cell.styles[0]
    return style._replace(size=0) if cell.confidence < 1 else style


def _is_aside(line: Line) -> bool:
    """A date, place or address: part of a heading, but never a name."""
    return all(is_date_cell(c) or is_place(c.text) or is_duration(c.text) or LINK.fullmatch(c.text) for c in line.cells)


def _labels_text(text: str) -> bool:
    """True of "Achievements:" and "Tools: Git", and false of "Employer: Acme"."""
    label = LABEL.match(text)
    if label is None:
        return False
    return label.end() == len(text) or vocabulary.field_of_label(label[1]) not in _FIELD_LABELS


class Grouper:
    def __init__(self, lines: list[Line], kind: SectionKind) -> None:
        self._lines, self._kind = lines, kind
        self._has_ranges = any((p := period_of(c)) and p.is_range for line in lines for c in line.cells)
        self._prose = [self._is_prose(line) for line in lines]
        self._dated = [is_dated(line) and not prose for line, prose in zip(lines, self._prose, strict=True)]
        looks = Counter(line.cells[-1].style for line, prose in zip(lines, self._prose, strict=True) if prose)
        self._body_look = looks.most_common(1)[0][0] if looks else None
        # How many lines the first entry has above its date is the pattern for the rest.
        first_date = self._dated.index(True) if any(self._dated) else 0
        self._lines_before_date = 0 if any(self._prose[:first_date]) else min(first_date, 3)

    def groups(self) -> list[Group]:
        groups = [Group()]
        for index, line in enumerate(self._lines):
            group = groups[-1]
            if self._prose[index] or not self._is_head(index, group):
                group.body.append(line)
                continue
            if self._begins_entry(index, group):
                carried = self._carried(group, line) if self._dated[index] and not group.body else []
                del group.heads[len(group.heads) - len(carried) :]
                groups.append(Group(carried))
            groups[-1].heads.append(line)
        return groups

    def _is_prose(self, line: Line) -> bool:
        first = line.cells[0]
        period = next((period for cell in line.cells if (period := period_of(cell))), None)
        subheading = self._kind == "education" and vocabulary.heading_kind(line.text) == "custom"
        announces = line is not self._lines[0] and line.text[-1] in ":：" and not period and not title_score(line.text)
        if subheading or (announces and not is_organization(line.text)) or vocabulary.is_bare_label(line.text):
            return True
        if line.bullet:
            if self._kind == "education" and self._lines[0].bullet and is_degree(first.text[:24]):
                return False
            set_apart = first.styles[0].bold or len(line.cells) > 1 or is_date(first.text)
            if period:
                return not (
                    set_apart
                    or (
                        period.is_range
                        and self._kind in {"work", "education"}
                        and (self._lines[0].bullet or not period.span[0])
                    )
                    or (line is self._lines[0] and self._kind != "custom")
                )
            opens = (
                line is self._lines[0]
                and self._kind in {"work", "education", "projects"}
                and not is_sentence(first.text)
            )
            like_first = self._lines[0].bullet and line_look(line) == line_look(self._lines[0]) and first.style.bold
            return not (opens or (like_first and not is_sentence(first.text)))
        if period or line.in_gutter:
            return period is not None and not period.is_range and self._mentions_date(line)
        lead_in = (
            first.styles[0].bold and not first.style.bold and self._kind == "projects" and not LABEL.match(first.text)
        )
        graded = self._kind == "education" and WORDS.finder("grades").search(first.text[:12]) and len(line.text) < 40
        if (
            lead_in
            or graded
            or (self._kind == "education" and is_degree(first.text[:12]) and not LABEL.match(first.text))
        ):
            return False
        return (any(is_sentence(cell.text) for cell in line.cells) and not self._styled_as_first(line)) or (
            _labels_text(first.text) and not self._styled_as_first(line)
        )

    def _mentions_date(self, line: Line) -> bool:
        """True of "Employee of the Month, May 2019" among jobs that each have a range of dates."""
        plain = len(line.cells) == 1 and not line.cells[0].styles[0].bold and line is not self._lines[0]
        headed_otherwise = self._has_ranges or (self._kind == "projects" and line_look(self._lines[0]).bold)
        if not plain or self._kind == "custom" or not headed_otherwise:
            return False
        names = [name.text for name in split_heading([line], self._kind).names]
        wordy = sum(width_in_ems(name) / 2 if has_han(name) else len(name.split()) for name in names) > 3
        if self._kind == "education":
            return wordy and not any(is_school(name) or is_degree(name) for name in names)
        return wordy and not any(title_score(name) or is_organization(name) for name in names)

    def _styled_as_first(self, line: Line) -> bool:
        first = self._lines[0]
        bold = all(style.bold for style in line.cells[0].styles) and not line.text.endswith((":", "：", ".", "。"))
        return bold and not first.bullet and line_look(line) == line_look(first)

    def _is_head(self, index: int, group: Group) -> bool:
        line = self._lines[index]
        if self._dated[index] or line.in_gutter or index == 0 or self._date_follows(index, self._lines_before_date):
            return True
        styled = self._body_look is not None and line_look(line) != self._body_look and line.cells[0].confidence == 1
        if group.heads and not group.body:
            names = sum(len(split_heading([head], self._kind).names) for head in group.heads)
            wanted = 1 if self._kind in {"projects", "custom"} else 2
            schooling = self._kind == "education" and (
                is_degree(line.text) or is_school(line.text) or self._is_grade(line)
            )
            short = (
                width_in_ems(line.text) < (40 if self._kind == "projects" else 20)
                and self._prose[index + 1 : index + 2] == [True]
                and self._lines[index + 1].bullet
            )
            titled = any(title_score(cell.text) for head in group.heads for cell in head.cells)
            short = short or ((names < 2 or not titled) and title_score(line.text) == 1)
            short = short or (LABEL.match(line.text) is not None and not _labels_text(line.text))
            return _is_aside(line) or names < wanted or styled or schooling or short or self._opens_like_first(index)
        return self._opens_like_first(index) or (styled and self._date_follows(index, 2))

    def _is_grade(self, line: Line) -> bool:
        return WORDS.finder("grades").search(line.text) is not None

    def _date_follows(self, index: int, reach: int) -> bool:
        for ahead in range(index + 1, min(index + reach + 1, len(self._lines))):
            if self._prose[ahead]:
                return False
            if self._dated[ahead]:
                return not self._lines[ahead].in_gutter
        return False

    def _opens_like_first(self, index: int) -> bool:
        """Whether an undated line looks like the start of an entry."""
        line, first = self._lines[index], self._lines[0]
        if self._kind == "education" and (is_school(line.text) or is_degree(line.text)) and not LABEL.match(line.text):
            return True
        if line_look(line) != line_look(first) or vocabulary.heading_kind(line.text):
            return self._kind == "work" and title_score(line.text) == 1 and self._date_follows(index, 2)
        if line_look(line).bold or (self._body_look is not None and line_look(line).size > self._body_look.size):
            return True
        after = self._lines[index + 1 : index + 3]
        over_bullets = any(other.bullet for other in after) and self._lines[index - 1].bullet
        named = title_score(line.text) == 1 or is_organization(line.text) or self._kind != "work"
        spaced = line.gap > min(other.gap for other in self._lines[1:]) + _WIDER_GAP
        return over_bullets or (named and spaced and bool(after))

    def _begins_entry(self, index: int, group: Group) -> bool:
        line = self._lines[index]
        if group.body:
            trails = _is_aside(line) and group.heads and not (self._dated[index] and group.dated) and not line.in_gutter
            return not trails
        if not group.heads:
            return False
        if (self._dated[index] and group.dated) or (line.in_gutter and group.heads[-1].in_gutter):
            return True
        if _is_aside(line):
            return False
        if self._kind == "education":
            return self._repeats_schooling(line, group)
        first, previous = group.heads[0], group.heads[-1]
        if line_look(line) != line_look(first) or is_date(first.text):
            return False
        if line_look(previous) != line_look(first):
            return line_look(first).bold or line_look(first).size > line_look(previous).size or not _is_aside(previous)
        return not any(self._dated) and self._kind != "work"

    def _repeats_schooling(self, line: Line, group: Group) -> bool:
        school = any(is_school(head.text) for head in group.heads)
        degree = any(is_degree(head.text) for head in group.heads)
        # A line that brings the missing degree may name its faculty too.
        repeated = degree if is_degree(line.text) and not is_dated(line) else school and is_school(line.text)
        repeated = repeated or (degree and is_degree(line.text))
        like_first = line_look(line) == line_look(group.heads[0]) and not re.match(r"(?i)major|minor", line.text)
        complete = (school and degree) or group.dated or (len(group.heads) == 1 and not self._lines_before_date)
        return like_first and (
            (repeated and complete) or (line_look(group.heads[-1]) != line_look(line) and line_look(line).bold)
        )

    def _carried(self, group: Group, dated: Line) -> list[Line]:
        """The lines after one entry's date that really head the next."""
        if not group.dated:
            return []
        after = group.heads[max(i for i, head in enumerate(group.heads) if is_dated(head)) + 1 :]
        while after and _is_aside(after[0]):
            after = after[1:]
        widest = max(after, key=lambda line: line.gap, default=dated)
        if widest.gap > dated.gap + _WIDER_GAP:
            return after[after.index(widest) :]
        return after[-self._lines_before_date :] if self._lines_before_date else []
