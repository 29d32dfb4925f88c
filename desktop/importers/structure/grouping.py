"""A section's lines into entries: which lines head an entry, and where the next one begins."""

import re
from collections import Counter
from dataclasses import dataclass, field

from desktop.domain.resume import SectionKind
from desktop.importers import vocabulary
from desktop.importers.characters import width_in_ems
from desktop.importers.line import Line
from desktop.importers.phrases import LABEL, is_date, is_degree, is_organization, is_school, title_score
from desktop.importers.structure.parts import split_heading
from desktop.importers.structure.prose import find_prose, labels_text
from desktop.importers.vocabulary import WORDS

WIDER_GAP = 0.35  # in lines
_MOST_LINES_BEFORE_DATE = 3
_MOST_HEAD_LINES = 10
_LONGEST_SUBTITLE, _LONGEST_PROJECT_SUBTITLE = 20, 40  # in ems


@dataclass
class Group:
    heads: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)

    @property
    def dated(self) -> bool:
        return any(line.period for line in self.heads)


class Grouper:
    def __init__(self, lines: list[Line], kind: SectionKind) -> None:
        self._lines, self._kind, self._first = lines, kind, lines[0]
        self._prose = find_prose(lines, kind)
        self._dated = [bool(line.period) and not prose for line, prose in zip(lines, self._prose, strict=True)]
        looks = Counter(line.cells[-1].style for line, prose in zip(lines, self._prose, strict=True) if prose)
        self._body_look = looks.most_common(1)[0][0] if looks else None
        self._least_gap = min((line.gap for line in lines[1:]), default=0.0)
        self._has_dates = any(self._dated)
        # How many lines the first entry has above its date is the pattern for the rest.
        first_date = self._dated.index(True) if self._has_dates else 0
        self._lines_before_date = 0 if any(self._prose[:first_date]) else min(first_date, _MOST_LINES_BEFORE_DATE)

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

    def _is_head(self, index: int, group: Group) -> bool:
        line = self._lines[index]
        if self._dated[index] or line.leads or index == 0 or self._date_follows(index, self._lines_before_date):
            return True
        styled = self._body_look is not None and line.look != self._body_look and not line.cells[0].scanned
        if group.heads and not group.body:
            goes_on = line.is_aside or styled or self._completes_heading(index, group)
            return (goes_on and len(group.heads) < _MOST_HEAD_LINES) or self._opens_like_first(index)
        return self._opens_like_first(index) or (styled and self._date_follows(index, 2)) or self._names_job(index)

    def _completes_heading(self, index: int, group: Group) -> bool:
        line, kind = self._lines[index], self._kind
        names = sum(len(split_heading([head], kind).names) for head in group.heads)
        if names < (1 if kind in {"projects", "custom"} else 2):
            return True
        if kind == "education" and (_is_schooling(line) or WORDS.finder("grades").search(line.text)):
            return True
        longest = _LONGEST_PROJECT_SUBTITLE if kind == "projects" else _LONGEST_SUBTITLE
        over_bullet = any(self._prose[index + 1 : index + 2]) and self._lines[index + 1].bullet
        titled = names > 1 and any(title_score(cell.text) for head in group.heads for cell in head.cells)
        return (
            (over_bullet and width_in_ems(line.text) < longest)
            or (not titled and title_score(line.text) == 1)
            or (LABEL.match(line.text) is not None and not labels_text(line.text))
        )

    def _names_job(self, index: int) -> bool:
        """An employer above a dated title, or an undated "Clerk, Pinecrest Grocers" after a list of bullets."""
        if self._kind != "work":
            return False
        heading = split_heading([self._lines[index]], "work")
        if self._date_follows(index, 1):
            return "location" in heading.labelled or any(is_organization(name.text) for name in heading.names)
        titles = [name for name in heading.names if title_score(name.text) == 1]
        return self._lines[index - 1].bullet and 0 < len(titles) < len(heading.names)

    def _date_follows(self, index: int, reach: int) -> bool:
        for ahead in range(index + 1, min(index + reach + 1, len(self._lines))):
            if self._prose[ahead]:
                return False
            if self._dated[ahead]:
                return not self._lines[ahead].leads
        return False

    def _opens_like_first(self, index: int) -> bool:
        """Whether an undated line looks like the start of an entry."""
        line = self._lines[index]
        if self._kind == "education" and _is_schooling(line) and not LABEL.match(line.text):
            return True
        if line.look != self._first.look or vocabulary.heading_kind(line.text):
            return self._kind == "work" and title_score(line.text) == 1 and self._date_follows(index, 2)
        if line.look.bold or (self._body_look is not None and line.look.size > self._body_look.size):
            return True
        after = self._lines[index + 1 : index + 3]
        over_bullets = any(other.bullet for other in after) and self._lines[index - 1].bullet
        named = title_score(line.text) == 1 or is_organization(line.text) or self._kind != "work"
        return over_bullets or (named and line.gap > self._least_gap + WIDER_GAP and bool(after))

    def _begins_entry(self, index: int, group: Group) -> bool:
        line = self._lines[index]
        if not group.heads:
            return bool(group.body)
        if (self._dated[index] and group.dated) or (line.leads and (group.body or group.heads[-1].leads)):
            return True
        if line.is_aside:
            return self._is_employer_with_place(index, group)
        if group.body:
            return True
        if line.cells[0].scanned and self._kind == "projects" and any(self._prose[index + 1 : index + 2]):
            return False  # a subtitle, whose type the scan does not show
        return self._repeats_schooling(line, group) if self._kind == "education" else self._repeats_look(line, group)

    def _is_employer_with_place(self, index: int, group: Group) -> bool:
        """ "Pinecrest Grocers, Eugene, OR" reads like a place, but stands as entries begin, above a title."""
        line, following = self._lines[index], self._lines[index + 1 : index + 2]
        if not following or self._prose[index + 1] or self._dated[index] or "," not in line.text:
            return False
        like_first = line.look == self._first.look and not is_date(self._first.text)
        apart = line.gap > following[0].gap + WIDER_GAP
        return like_first and (apart or (bool(group.body) and line.gap >= following[0].gap - WIDER_GAP))

    def _repeats_look(self, line: Line, group: Group) -> bool:
        first, previous = group.heads[0], group.heads[-1]
        if is_date(first.text) or (first.period and not split_heading([first], self._kind).names):
            return False
        if line.look != first.look:
            # The next employer, after a role that stood under the last one's name.
            stronger = (line.look.size, line.look.bold) > (first.look.size, first.look.bold)
            return group.dated and line.look == self._first.look and stronger
        if previous.look != first.look:
            return first.look.bold or first.look.size > previous.look.size or not previous.is_aside
        return not self._has_dates and self._kind != "work"

    def _repeats_schooling(self, line: Line, group: Group) -> bool:
        if line.look != group.heads[0].look or re.match(r"(?i)major|minor", line.text):
            return False
        school = any(is_school(head.text) for head in group.heads)
        degree = any(is_degree(head.text) for head in group.heads)
        # A line that brings the missing degree may name its faculty too.
        brings_degree = is_degree(line.text) and not line.period
        repeated = (degree and is_degree(line.text)) or (school and is_school(line.text) and not brings_degree)
        complete = (school and degree) or group.dated or (len(group.heads) == 1 and not self._lines_before_date)
        return (repeated and complete) or (group.heads[-1].look != line.look and line.look.bold)

    def _carried(self, group: Group, dated: Line) -> list[Line]:
        """The lines after one entry's date that really head the next."""
        if not group.dated:
            return []
        after = group.heads[max(i for i, head in enumerate(group.heads) if head.period) + 1 :]
        while after and after[0].is_aside:
            after = after[1:]
        widest = max(after, key=lambda line: line.gap, default=dated)
        if widest.gap > dated.gap + WIDER_GAP:
            return after[after.index(widest) :]
        return after[-self._lines_before_date :] if self._lines_before_date else []


def _is_schooling(line: Line) -> bool:
    return is_school(line.text) or is_degree(line.text)
