"""A section's entries, after groups that only go on are joined, and headings that were set as bullets are lifted."""

from desktop.domain.resume import SectionKind
from desktop.importers.line import Line
from desktop.importers.phrases import (
    LABEL,
    is_degree,
    is_name,
    is_organization,
    is_school,
    opens_with_degree,
    title_score,
)
from desktop.importers.structure.grouping import Group, Grouper
from desktop.importers.structure.parts import split_heading


def group_entries(lines: list[Line], kind: SectionKind) -> list[Group]:
    groups: list[Group] = []
    for group in Grouper(lines, kind).groups() if lines else []:
        follows = bool(groups) and groups[-1].dated and not group.dated
        if follows and kind == "work" and _awaits_title(groups[-1]) and title_score(group.heads[0].text) == 1:
            groups[-1] = Group(groups[-1].heads + group.heads, groups[-1].body + group.body)
        elif follows and _belongs_above(group, kind):
            groups[-1].body += group.heads + group.body
        else:
            groups.append(group)
    for group in groups:
        _lift_heading(group, kind)
    return [part for group in groups for part in _one_for_each_degree(group)] if kind == "education" else groups


def _lift_heading(group: Group, kind: SectionKind) -> None:
    """Under a date that stands alone, the first bullets may be the title and the employer."""
    if kind not in {"work", "education"} or not group.dated or not all(head.is_aside for head in group.heads):
        return
    while group.body and is_name(group.body[0].text) and len(split_heading(group.heads, kind).names) < 2:
        group.heads.append(group.body.pop(0))


def _one_for_each_degree(group: Group) -> list[Group]:
    """A school may have its degrees listed under it."""
    degrees = [line for line in group.body if opens_with_degree(line.text) and is_name(line.text)]
    if len(degrees) < 2 or any(is_degree(head.text) for head in group.heads):
        return [group]
    groups = [Group(group.heads)]
    for line in group.body:
        if line in degrees:
            groups.append(Group([line]))
        else:
            groups[-1].body.append(line)
    return groups


def _awaits_title(group: Group) -> bool:
    """Forms put facts such as "Hours per week: 40" between an employer and the title."""
    titled = any(title_score(cell.text) for head in group.heads for cell in head.cells)
    return not titled and bool(group.body) and all(LABEL.match(line.text) and not line.bullet for line in group.body)


def _belongs_above(group: Group, kind: SectionKind) -> bool:
    """Of an undated group under a dated one: a remark on a school, or a subheading among a job's bullets."""
    if kind == "education":
        return not any(
            is_school(h.text) or (is_degree(h.text) and h.text[0].isalpha()) or h.look.bold for h in group.heads
        )
    if kind != "work" or len(group.heads) != 1 or not (group.body and group.body[0].bullet):
        return False
    line = group.heads[0]
    return len(line.cells) == 1 and not (
        line.leads or title_score(line.text) or is_organization(line.text) or "," in line.text
    )
