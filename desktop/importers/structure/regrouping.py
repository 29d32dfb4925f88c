"""A section's entries, after undated groups that only go on from the one above are joined to it."""

from desktop.domain.resume import SectionKind
from desktop.importers.fragment import Line
from desktop.importers.phrases import LABEL, is_degree, is_organization, is_school, title_score
from desktop.importers.structure.grouping import Group, Grouper, line_look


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
    return groups


def _awaits_title(group: Group) -> bool:
    """Forms put facts such as "Hours per week: 40" between an employer and the title."""
    titled = any(title_score(cell.text) for head in group.heads for cell in head.cells)
    return not titled and bool(group.body) and all(LABEL.match(line.text) and not line.bullet for line in group.body)


def _belongs_above(group: Group, kind: SectionKind) -> bool:
    """Of an undated group under a dated one: a remark on a school, or a subheading among a job's bullets."""
    if kind == "education":
        return not any(
            is_school(h.text) or (is_degree(h.text) and h.text[0].isalpha()) or line_look(h).bold for h in group.heads
        )
    if kind != "work" or len(group.heads) != 1 or not (group.body and group.body[0].bullet):
        return False
    line = group.heads[0]
    return len(line.cells) == 1 and not (title_score(line.text) or is_organization(line.text) or "," in line.text)
