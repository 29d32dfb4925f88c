"""An entry's names, completed where a line break or a bullet has cut one off."""

import re
from itertools import pairwise

from desktop.domain.resume import SectionKind
from desktop.importers.fragment import Fragment, Line
from desktop.importers.phrases import LABEL, is_bare_title, is_degree, is_organization, is_school, title_score
from desktop.importers.structure.grouping import Group
from desktop.importers.structure.parts import Heading
from desktop.importers.structure.splitting import split_at
from desktop.text.language import has_han

_END_OF_DEGREE = re.compile(r"(?<=[a-z]{3})\. |; |[；。]|,? (?=GPA)")


def take_name_from_body(group: Group, heading: Heading, kind: SectionKind) -> None:
    """A degree or a title may be set as a bullet, or as a sentence."""
    name, first = heading.names[0].text, group.body[0].whole
    if kind == "education" and not is_degree(name) and is_degree(first.text[:24]) and not LABEL.match(first.text):
        degree, *rest = split_at(first, _END_OF_DEGREE, " ")
        if len(degree.text) < 100:
            heading.names.append(degree)
            group.body[:1] = [Line([first.part(first.text.index(rest[0].text))])] if rest else []
    elif kind == "work" and not title_score(name) and is_bare_title(first.text):
        heading.names.append(group.body.pop(0).whole)


def rejoined(names: list[Fragment], kind: SectionKind) -> list[Fragment]:
    """A name too long for its column, where that leaves more names than an entry has."""
    for index, (above, below) in enumerate(pairwise(names)):
        stacked = above.style == below.style and 0 < below.box.top - above.box.top < 2.4 * above.size
        stacked = stacked and not (index and names[index - 1].box.top == above.box.top)
        ends_alike = (
            is_school(below.text) if kind == "education" else is_organization(below.text) or title_score(below.text)
        )
        complete = (
            title_score(above.text) == 1 or is_degree(above.text) or (kind == "education" and is_school(above.text))
        )
        differs = any(name.style != above.style for name in names)
        broken = above.text.rsplit(" ", 1)[-1] in {"and", "of", "in", "for", "&"}
        subject = (
            kind == "education"
            and above.style.bold
            and len(above.text) > 24
            and not (is_school(below.text) or is_degree(below.text) or is_school(above.text))
        )
        if stacked and (
            broken
            or (
                len(names) > 2
                and differs
                and (subject or (ends_alike and not complete and len(below.text.split()) < 4))
            )
        ):
            return [*names[:index], above.joined(below, "" if has_han(above.text) else " "), *names[index + 2 :]]
    return names
