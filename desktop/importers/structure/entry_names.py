"""An entry's names, completed where a line break or a bullet has cut one off."""

import re
from itertools import pairwise

from desktop.domain.resume import SectionKind
from desktop.importers.fragment import Fragment
from desktop.importers.line import Line
from desktop.importers.phrases import (
    LABEL,
    is_bare_title,
    is_degree,
    is_organization,
    is_place,
    is_school,
    may_be_place,
    opens_with_degree,
    title_score,
)
from desktop.importers.structure.asides import Heading
from desktop.importers.structure.employers import EntryParts
from desktop.importers.structure.grouping import Group
from desktop.importers.structure.splitting import EDGE_MARKS, split_at
from desktop.text.language import has_han

_END_OF_DEGREE = re.compile(r"(?<=[a-z]{3})\. |; |[；。]|,? (?=GPA)")
_LONGEST_DEGREE, _SHORTEST_FULL_LINE = 100, 25  # characters
_MOST_END_WORDS = 3
_NEXT_LINE = 2.4  # type sizes down


def complete_names(group: Group, heading: Heading, kind: SectionKind) -> None:
    heading.names = _rejoined(heading.names, kind)
    if kind == "work":
        _take_name_from_place(group, heading)
    if len(heading.names) == 1 and group.body and "title" not in heading.labelled:
        _take_name_from_body(group, heading, kind)


def part_towns(entries: list[EntryParts]) -> None:
    """Where one employer has a known town after its comma, "Pinecrest Grocers, Eugene" has one too."""
    pairs = ((e.roles.organization, e.heading.labelled.get("location")) for e in entries)
    if not any(name and place and name[0].is_beside(place[0]) and _adjoins(name[0], place[0]) for name, place in pairs):
        return
    for entry in entries:
        # The two are still one part, which was taken for an employer or for a place.
        both = entry.roles.organization + entry.heading.labelled.get("location", [])
        part = str.rpartition if entry.roles.organization else str.partition
        name, _, town = part(both[0].text, ", ") if len(both) == 1 else ("", "", "")
        if name and may_be_place(town) and not is_place(name) and not (town.isupper() and len(town) == 2):
            entry.heading.labelled["location"] = [both[0].part(len(name) + 2)]
            entry.roles = entry.roles._replace(organization=[both[0].part(0, len(name))])


def _adjoins(name: Fragment, place: Fragment) -> bool:
    return 0 < place.box.left - name.box.right < 2 * name.size


def _take_name_from_place(group: Group, heading: Heading) -> None:
    """No job begins with its place, so "Pinecrest Grocers, Oregon" above a title begins with the employer."""
    place = heading.labelled.get("location", [None])[0]
    if place and len(heading.names) < 2 and group.heads[0].text.startswith(place.text) and "," in place.text:
        cut = place.text.index(",")
        heading.names.insert(0, place.part(0, cut))
        heading.labelled["location"] = [place.part(cut, None, EDGE_MARKS)]


def _take_name_from_body(group: Group, heading: Heading, kind: SectionKind) -> None:
    """A degree or a title may be set as a bullet, or as a sentence."""
    name, first = heading.names[0].text, group.body[0].whole
    if kind == "education" and not is_degree(name) and opens_with_degree(first.text) and not LABEL.match(first.text):
        degree, *rest = split_at(first, _END_OF_DEGREE, " ")
        if len(degree.text) < _LONGEST_DEGREE:
            heading.names.append(degree)
            group.body[:1] = [Line([first.part(first.text.index(rest[0].text))])] if rest else []
    elif kind == "work" and not title_score(name) and is_bare_title(first.text):
        heading.names.append(group.body.pop(0).whole)


def _rejoined(names: list[Fragment], kind: SectionKind) -> list[Fragment]:
    """A name too long for its column, where that leaves more names than an entry has."""
    spare = len(names) > 2 and len({name.style for name in names}) > 1
    for index, (above, below) in enumerate(pairwise(names)):
        stacked = above.style == below.style and 0 < below.box.top - above.box.top < _NEXT_LINE * above.size
        opens_line = not (index and names[index - 1].box.top == above.box.top)
        broken = above.text.rsplit(" ", 1)[-1] in {"and", "of", "in", "for", "&"}
        if stacked and opens_line and (broken or (spare and _ends_name(above, below.text, kind))):
            return [*names[:index], above.joined(below, "" if has_han(above.text) else " "), *names[index + 2 :]]
    return names


def _ends_name(above: Fragment, end: str, kind: SectionKind) -> bool:
    incomplete = title_score(above.text) < 1 and not is_degree(above.text) and len(end.split()) <= _MOST_END_WORDS
    if kind != "education":
        return incomplete and bool(is_organization(end) or title_score(end))
    subject = above.style.bold and len(above.text) >= _SHORTEST_FULL_LINE and not is_degree(end)
    return not is_school(above.text) and (incomplete if is_school(end) else subject)
